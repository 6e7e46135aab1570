#include "input/meter.h"

#include <math.h>

static const float LEAST_SECONDS_PAST = 0.05F; /* from the mark to the top, and with all the room */
static const float MOST_SECONDS_PAST = 0.85F;
static const float SPEED_AT_MARK = 0.25F; /* as a share of the needle's mean speed */

float meter_mark(float target) {
    return METER_MARK_WIDTH / 2 + target * (1 - METER_MARK_WIDTH);
}

/* The share of the way from the mark to an end, after a share of the time. */
static float gather_speed(float time) {
    return time * (SPEED_AT_MARK + (1 - SPEED_AT_MARK) * time);
}

MeterReading meter_read(float target, float seconds) {
    float half_mark = METER_MARK_SECONDS / 2;
    float before = METER_TIME_TO_MARK - half_mark;
    float past = LEAST_SECONDS_PAST + (MOST_SECONDS_PAST - LEAST_SECONDS_PAST) * sqrtf(1 - target);
    float sweep = before + METER_MARK_SECONDS + past;
    float from_mark = sweep - fabsf(fmodf(seconds, 2 * sweep) - sweep) - METER_TIME_TO_MARK;

    float off_mark = fabsf(from_mark) - half_mark;
    if (off_mark <= 0) {
        float needle = meter_mark(target) + METER_MARK_WIDTH * from_mark / METER_MARK_SECONDS;
        return (MeterReading){needle, target, 0};
    }
    int side = from_mark < 0 ? -1 : 1;
    float power = side < 0 ? target * (1 - gather_speed(off_mark / before))
                           : target + (1 - target) * gather_speed(off_mark / past);
    return (MeterReading){meter_mark(power) + (float)side * METER_MARK_WIDTH / 2, power, side};
}

#include "sim/command.h"

#include "base/vector.h"

int16_t turn_from_angle(float angle) {
    float turns = angle / TAU;
    int steps = (int)floorf((turns - floorf(turns)) * TURN_FULL + 0.5F);
    return (int16_t)(steps >= TURN_FULL / 2 ? steps - TURN_FULL : steps);
}

float turn_to_angle(int turn) {
    return (float)turn * (TAU / TURN_FULL);
}

static int16_t nearest_within(float value, int least, int most) {
    return (int16_t)int_clamp((int)floorf(value + 0.5F), least, most);
}

int16_t throw_angle_from_degrees(float degrees, int most) {
    return nearest_within(degrees * ANGLE_PER_DEGREE, -most, most);
}

int16_t throw_power_from_share(float share, int least, int most) {
    return nearest_within(share * POWER_FULL, least, most);
}

int8_t stick_from_share(float share) {
    return (int8_t)nearest_within(share * STICK_FULL, -STICK_FULL, STICK_FULL);
}

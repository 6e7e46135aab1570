/* The power meter. Its needle takes the same time to reach the mark whatever the target, crawls
 * across it, and swings back and forth for as long as the button is held. Any release on the mark
 * has exactly the target power, and one just off it is only a little out. */
#pragma once

#define METER_TIME_TO_MARK 1.0F /* s, to its middle */
#define METER_MARK_SECONDS 0.26F
#define METER_MARK_WIDTH 0.09F /* of the meter's length */

typedef struct MeterReading {
    float needle; /* 0 to 1 along the meter */
    float power;  /* 0 to 1 of the span of powers */
    int side;     /* -1 short of the mark, 0 on it, 1 past it */
} MeterReading;

/* Where the middle of the mark is, for a target from 0 to 1 of the span. */
float meter_mark(float target);

/* After the button has been held for a time. */
MeterReading meter_read(float target, float seconds);

/* The player's hands: actions become commands, by way of looking, aiming and the meter. It moves in
 * beats of a tick's length on the wall clock, so that aiming keeps its speed when time is slowed.
 */
#pragma once

#include "input/aim.h"
#include "input/axis_filter.h"
#include "input/input.h"
#include "input/meter.h"

/* A zeroed one is ready. */
typedef struct Pilot {
    float turn; /* radians to the right of the world's heading, yet to be sent */
    float tilt; /* radians that the camera looks up */
    bool overview;
    bool aiming, charging;
    Aim aim;
    float charge_seconds;
    MeterReading meter;  /* while charging, and afterwards as it was released */
    float released_mark; /* where the mark was then */
    bool tapped;         /* the last press was too short to be a throw */
    float giving_up;     /* 0 to 1, while the button is held */

    vec2s stick;
    uint8_t buttons; /* for the next command */
    AxisFilter filter;
    vec2s look_speed;                 /* radians a second, from the keys or the stick */
    float look_seconds, trim_seconds; /* for which each has been held */
    float aim_seconds;                /* for which the button that began aiming has been held */
    bool aimed_first;                 /* the charge did not begin the aiming */
    bool still_running;               /* the stick has not been let go since aiming began */
} Pilot;

void pilot_beat(Pilot *pilot, const Actions *actions, const InputSettings *settings,
                const World *world, const Course *course);

/* Ticks to the beat: under 1 while aiming in a jump. */
float pilot_time_rate(const Pilot *pilot, const World *world);

/* The next tick's command. */
Command pilot_command(Pilot *pilot);

/* Drops a charge without throwing, for a pause. */
void pilot_interrupt(Pilot *pilot);

/* What the next beat will add to the turn and the tilt, a time after the last, so that looking is
 * smooth and has no lag at any frame rate. */
vec2s pilot_look_ahead(const Pilot *pilot, const Input *input, float seconds);

#include "input/axis_filter.h"

#include <stdlib.h>

enum {
    HOLD_TICKS = 4,
    STICK_NOISE = 5, /* of STICK_FULL: a smaller move of a stick that is off centre is ignored */
    TURN_NOISE = 16, /* likewise a change in the rate of turning of less than one part in this */
};

static void filter_stick(AxisFilter *filter, vec2s stick) {
    Command *held = &filter->held;
    if (filter->stick_wait > 0 && --filter->stick_wait > 0) return;
    int right = (int)lroundf(stick.x * STICK_FULL), forward = (int)lroundf(stick.y * STICK_FULL);
    int moved = int_max(abs(right - held->right), abs(forward - held->forward));
    bool centred = right == 0 && forward == 0;
    if (moved <= (centred ? 0 : STICK_NOISE)) return;
    held->right = (int8_t)right;
    held->forward = (int8_t)forward;
    filter->stick_wait = HOLD_TICKS;
}

static void filter_turn(AxisFilter *filter, float turn) {
    if (filter->turn_wait > 0 && --filter->turn_wait > 0) return;
    int rate = turn_from_angle(turn) / HOLD_TICKS;
    if (abs(rate - filter->held.turn) <= abs(rate) / TURN_NOISE && (rate || !filter->held.turn)) {
        filter->turn_wait = rate ? HOLD_TICKS : 0;
        return;
    }
    filter->held.turn = (int16_t)rate;
    filter->turn_wait = HOLD_TICKS;
}

Command axis_filter_step(AxisFilter *filter, vec2s stick, float *turn) {
    filter_stick(filter, stick);
    filter_turn(filter, *turn);
    *turn -= turn_to_angle(filter->held.turn);
    return filter->held;
}

Command axis_filter_flush(AxisFilter *filter, vec2s stick, float *turn) {
    filter_stick(filter, stick);
    Command command = filter->held;
    command.turn = turn_from_angle(*turn);
    filter->held.turn = 0;
    filter->turn_wait = 0;
    *turn = 0;
    return command;
}

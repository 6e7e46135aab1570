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

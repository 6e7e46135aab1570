#include "solver/fumble.h"

/* The standard deviations of an unsteady hand. */
static const float TURN_ERROR = 2.5F;  /* degrees */
static const float PITCH_ERROR = 2.0F; /* degrees */
static const float HYZER_ERROR = 3.0F; /* degrees */
static const float POWER_ERROR = 0.04F;
static const float TIMING_ERROR = 8.0F; /* ticks */

static const float LEAST_GAIN = 0.02F; /* strokes, for a shift to be kept */
static const float FAIR_CHANCE = 0.9F; /* strokes left on average, by a shot that may fairly drop */
enum { FEW_FUMBLES = 4, MANY_FUMBLES = 16, MOST_SHIFTS = 3 };

/* Bell-shaped, with a standard deviation of 1. */
static float wobble(Random *random) {
    float sum = 0;
    for (int i = 0; i < 3; i++) sum += random_between(random, -1, 1);
    return sum;
}

Shot shot_fumbled(Shot shot, Random *random) {
    Throw *throw = &shot.throw;
    shot.turn = turn_from_angle(turn_to_angle(shot.turn) + wobble(random) * TURN_ERROR * DEGREE);
    throw->pitch = (int16_t)(throw->pitch + (int)(wobble(random) * PITCH_ERROR * ANGLE_PER_DEGREE));
    throw->hyzer = (int16_t)(throw->hyzer + (int)(wobble(random) * HYZER_ERROR * ANGLE_PER_DEGREE));
    throw->power = (int16_t)((float) throw->power * (1 + wobble(random) * POWER_ERROR));
    int late = (int)(wobble(random) * TIMING_ERROR);
    if (shot.wait_ticks > 0) shot.wait_ticks = (int16_t)int_max(shot.wait_ticks + late, 0);
    return shot;
}

/* The opposite fumble. Pairs of them cancel out, so that few give a fair average. */
static Shot mirrored(Shot fumble, Shot meant) {
    meant.turn = (int16_t)(2 * meant.turn - fumble.turn);
    meant.throw.power = (int16_t)(2 * meant.throw.power - fumble.throw.power);
    meant.throw.pitch = (int16_t)(2 * meant.throw.pitch - fumble.throw.pitch);
    meant.throw.hyzer = (int16_t)(2 * meant.throw.hyzer - fumble.throw.hyzer);
    return meant;
}

typedef struct Fumbles {
    Shot shots[MANY_FUMBLES];
    float strokes[MANY_FUMBLES];
    float average;
} Fumbles;

static Fumbles play_fumbles(Judge *judge, Shot shot, int count) {
    /* Every shot meets the same fumbles, so that luck does not choose between them. */
    Random random = {judge->quest->seed + (uint64_t)count};
    Fumbles fumbles = {.average = 0};
    for (int i = 0; i < count; i++) {
        fumbles.shots[i] =
            i % 2 ? mirrored(fumbles.shots[i - 1], shot) : shot_fumbled(shot, &random);
        fumbles.strokes[i] = judge_shot(judge, fumbles.shots[i]).strokes;
        fumbles.average += fumbles.strokes[i] / (float)count;
    }
    return fumbles;
}

float fumble_screen(Judge *judge, Shot shot) {
    return play_fumbles(judge, shot, FEW_FUMBLES).average;
}

/* The mean of the fumbles that did better than the average. */
static Shot shifted(Shot shot, const Fumbles *fumbles) {
    int count = 0, turn = 0, power = 0, pitch = 0, hyzer = 0;
    for (int i = 0; i < MANY_FUMBLES; i++) {
        const Shot *fumble = &fumbles->shots[i];
        if (fumbles->strokes[i] >= fumbles->average) continue;
        count++;
        turn += (int16_t)(fumble->turn - shot.turn);
        power += int_min(fumble->throw.power, POWER_FULL);
        pitch += fumble->throw.pitch;
        hyzer += fumble->throw.hyzer;
    }
    if (count == 0) return shot;
    shot.turn = (int16_t)(shot.turn + turn / count);
    shot.throw.power = (int16_t)(power / count);
    shot.throw.pitch = (int16_t)int_clamp(pitch / count, -MAX_PITCH, MAX_PITCH);
    shot.throw.hyzer = (int16_t)int_clamp(hyzer / count, -MAX_HYZER, MAX_HYZER);
    return shot;
}

Trial fumble_refine(Judge *judge, Trial trial) {
    Fumbles best = play_fumbles(judge, trial.shot, MANY_FUMBLES);
    for (int i = 0; i < MOST_SHIFTS; i++) {
        Trial next = judge_shot(judge, shifted(trial.shot, &best));
        if (next.result == RESULT_WASTED) break;
        Fumbles fumbles = play_fumbles(judge, next.shot, MANY_FUMBLES);
        if (fumbles.average > best.average - LEAST_GAIN) break;
        best = fumbles;
        trial = next;
    }
    trial.strokes = best.average;
    return trial;
}

void fumble_fluke(Judge *judge, Trial *trial) {
    if (trial->result != RESULT_HOLED || trial->strokes <= FAIR_CHANCE) return;
    Random random = {judge->quest->seed};
    for (int i = 0; i < MANY_FUMBLES; i++) {
        Trial fumble = judge_shot(judge, shot_fumbled(trial->shot, &random));
        if (fumble.result != RESULT_LIE) continue;
        fumble.strokes = trial->strokes;
        *trial = fumble;
        return;
    }
}

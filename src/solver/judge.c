#include "solver/judge.h"

static const float CATCHABLE_SPEED = 9.0F; /* m/s */
static const float MISS_PER_SPEED = 0.04F; /* m for each m/s over that */

/* In strokes. */
static const float WASTE = 1.2F;       /* a penalty, and the annoyance */
static const float UNFETCHABLE = 0.6F; /* when in doubt of the chart */
static const float DEAD_END = 2.0F;
static const float FLOURISH = 0.02F; /* a step, a jump, or a second of waiting */

static const float DEAD_END_RANGE = 3.5F; /* m */

float miss_at_speed(float distance, vec3s velocity) {
    return distance + MISS_PER_SPEED * glm_max(glms_vec3_norm(velocity) - CATCHABLE_SPEED, 0);
}

/* Follows the disc until it stops, with the player held still, which halves the work. Returns how
 * near it flew to a point. */
static float follow_disc(Playout *playout, vec3s target) {
    World *world = &playout->world;
    float nearest = INFINITY;
    vec3s velocity = VEC3_ZERO;
    for (int i = 0; i < MAX_THROW_TICKS && disc_in_motion(world->disc.state); i++) {
        vec3s position = world->disc.flight.position;
        if (glms_vec3_distance2(position, target) < nearest) {
            nearest = glms_vec3_distance2(position, target);
            velocity = world->disc.flight.velocity;
        }
        playout_step_disc(playout);
    }
    return miss_at_speed(sqrtf(nearest), velocity);
}

static void consult_atlas(Judge *judge, uint32_t switches) {
    if (judge->guide && switches == judge->switches) return;
    Atlas *atlas = judge->quest->atlas;
    judge->switches = switches;
    judge->guide = atlas_guide(atlas, switches);
    judge->trodden_guide = atlas_guide(atlas, atlas_after_treading(atlas, switches));
}

static float strokes_by(const Judge *judge, const Field *guide, const Errand *lie) {
    bool fetchable = guide_reaches(guide, lie);
    if (!fetchable && !judge->quest->doubting) return INFINITY;
    return guide_strokes_riding(guide, lie->position, lie->index) + (fetchable ? 0 : UNFETCHABLE);
}

static void waste(const Judge *judge, Trial *trial) {
    trial->result = RESULT_WASTED;
    trial->strokes = judge->strokes + WASTE;
}

void judge_lie(Judge *judge, Trial *trial) {
    const Quest *quest = judge->quest;
    consult_atlas(judge, trial->switches);
    trial->result = RESULT_LIE;
    trial->strokes = strokes_by(judge, judge->guide, &trial->lie);
    if (judge->trodden_guide != judge->guide) {
        trial->strokes =
            glm_min(trial->strokes, strokes_by(judge, judge->trodden_guide, &trial->lie));
    }
    if (trial->strokes == INFINITY) waste(judge, trial);
    for (int i = 0; i < quest->dead_end_count; i++) {
        if (glms_vec3_distance(quest->dead_ends[i], trial->lie.position) < DEAD_END_RANGE) {
            trial->strokes += DEAD_END;
            break;
        }
    }
}

Judge judge_make(const Quest *quest, const World *stance, vec3s target) {
    Judge judge = {quest, stance, target};
    consult_atlas(&judge, switches_on(quest->course, &stance->moment));
    vec3s lie = stance->disc.flight.position;
    judge.strokes =
        glm_min(guide_strokes(judge.guide, lie), guide_strokes(judge.trodden_guide, lie));
    return judge;
}

Trial judge_shot(Judge *judge, Shot shot) {
    const Course *course = judge->quest->course;
    Playout playout = playout_from(course, judge->stance);
    const World *world = &playout.world;
    Trial trial = {shot, .miss = INFINITY};
    bool thrown = shot_play(&playout, shot);
    if (thrown) trial.miss = follow_disc(&playout, judge->target);
    trial.lie = errand_to_disc(world);
    trial.switches = switches_on(course, &world->moment);
    trial.clock = world->score.clock;
    judge->quest->crew->throws++;

    if (world_holed(world) && !(judge->quest->stars && stars_missing(course, world))) {
        trial.result = RESULT_HOLED;
    } else if (thrown && world->disc.state == DISC_RESTING &&
               !playout_saw(&playout, EVENT_PENALTY)) {
        judge_lie(judge, &trial);
    } else {
        waste(judge, &trial);
    }
    trial.strokes += STROKES_PER_TICK * (float)(trial.clock - judge->stance->score.clock);
    trial.strokes += FLOURISH * ((float)(shot.jumps + (shot.right || shot.forward)) +
                                 (float)shot.wait_ticks * TICK_SECONDS);
    return trial;
}

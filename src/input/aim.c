#include "input/aim.h"

static const float POWER_SPEED = 0.6F;        /* of the meter's span, a second */
static const float HYZER_SPEED = 70 * DEGREE; /* a second */
static const float LEAST_POWER = 0.03F;       /* of the disc's top speed */
static const float SLIP = 1.5F * DEGREE;      /* less may be only a hand on the mouse */
static const float STALE_DISTANCE = 0.03F;    /* m */
enum { OFFER_TICKS = TICKS_PER_SECOND / 5 };  /* between offers, which are slow to work out */

static const float ANGLE_STEP = DEGREE / ANGLE_PER_DEGREE;

/* A backhand fades to the left, so that is the way that hyzer banks it. */
static float hyzer_side(const Aim *aim) {
    return aim->hand == HAND_BACKHAND ? -1 : 1;
}

float aim_offer(Aim *aim, const World *world, const Course *course) {
    Offer offer = offer_throw(world, course, aim->disc_chosen ? aim->disc : NONE, aim->hand);
    aim->offered = true;
    aim->putting = offer.putting;
    aim->offered_from = world->player.position;
    aim->offered_tick = world->moment.tick;
    aim->strayed = glms_vec2_zero();
    aim->disc = offer.throw.disc;
    aim->power = (float)offer.throw.power / POWER_FULL;
    aim->least = (float)offer.least_power / POWER_FULL;
    aim->most = (float)offer.most_power / POWER_FULL;
    aim->pitch = (float)offer.throw.pitch * ANGLE_STEP;
    aim->hyzer = (float)offer.throw.hyzer * ANGLE_STEP;
    assert(aim->least < aim->most);
    return turn_to_angle(offer.turn);
}

bool aim_is_stale(const Aim *aim, const World *world) {
    return !aim->adjusted && world->moment.tick >= aim->offered_tick + OFFER_TICKS &&
           glms_vec3_distance(world->player.position, aim->offered_from) > STALE_DISTANCE;
}

void aim_forget(Aim *aim) {
    *aim = (Aim){.hand = aim->hand, .disc = aim->disc};
}

void aim_look(Aim *aim, vec2s look) {
    float steepest = MAX_PITCH * ANGLE_STEP;
    aim->pitch = glm_clamp(aim->pitch + look.y, -steepest, steepest);
    aim->strayed = glms_vec2_add(aim->strayed, look);
    aim->adjusted |= glms_vec2_norm(aim->strayed) > SLIP;
}

void aim_trim(Aim *aim, vec2s change) {
    if (change.x == 0 && change.y == 0) return;
    aim->adjusted = true;
    float most_hyzer = MAX_HYZER * ANGLE_STEP;
    aim->hyzer =
        glm_clamp(aim->hyzer + change.x * HYZER_SPEED * hyzer_side(aim), -most_hyzer, most_hyzer);
    float span = aim->most - aim->least;
    aim->power =
        glm_clamp(aim->power + change.y * POWER_SPEED * span, fminf(LEAST_POWER, aim->power), 1);
    /* A putt's narrow span slides along, so that any throw can still be made from near by. */
    aim->least = glm_clamp(aim->least, aim->power - span, aim->power);
    aim->most = fminf(aim->least + span, 1);
}

float aim_target(const Aim *aim) {
    return glm_percentc(aim->least, aim->most, aim->power);
}

Throw aim_throw(const Aim *aim, float power) {
    return (Throw){
        .disc = (uint8_t)aim->disc,
        .hand = (uint8_t)aim->hand,
        .power = (int16_t)lroundf(glm_lerp(aim->least, aim->most, power) * POWER_FULL),
        .pitch = (int16_t)lroundf(aim->pitch / ANGLE_STEP),
        .hyzer = (int16_t)lroundf(aim->hyzer / ANGLE_STEP),
    };
}

float aim_bank(const Aim *aim) {
    return aim->hyzer * hyzer_side(aim);
}

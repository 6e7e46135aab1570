#include "replay/steering.h"

#include "course/query.h"

#include <stdlib.h>

#define PROGRESS 0.02F     /* m nearer than ever before */
#define SLOWING_RANGE 1.0F /* m over the ground */
#define TURNING_RANGE 0.3F /* m; any nearer, turning to the target would spin the player */
#define DIVING_RANGE 4.0F  /* m over the ground */
#define POLE_RANGE (PLAYER_RADIUS + 0.1F) /* m */
#define CLIMBING_RANGE 2.5F /* m over the ground, from which to jump for what is overhead */

enum {
    LEAST_TURN = TURN_FULL / 720,             /* correcting less would only make a replay noisy */
    MOST_TURN = TURN_FULL / TICKS_PER_SECOND, /* in a tick, so that the camera can be watched */
    BLOCKED_TICKS = TICKS_PER_SECOND / 6,
    STUCK_TICKS = 6 * TICKS_PER_SECOND,
    HOP_TICKS = TICKS_PER_SECOND / 2, /* holding the button so long gives a full jump */
};

static void note_progress(Steering *steering, float distance) {
    bool nearer = steering->ticks++ == 0 || distance < steering->nearest - PROGRESS;
    if (nearer) steering->nearest = distance;
    steering->stalled_ticks = nearer ? 0 : steering->stalled_ticks + 1;
}

/* The button goes up between hops, since a jump needs a new press. */
static bool hold_jump(Steering *steering, bool wanted) {
    if (steering->hop_ticks > 0) return --steering->hop_ticks > 0;
    if (wanted) steering->hop_ticks = HOP_TICKS;
    return wanted;
}

static uint8_t choose_buttons(Steering *steering, const Player *player, float range, float rise) {
    bool swimming = player->stance == STANCE_SWIMMING;
    if (swimming && rise < 0 && range < DIVING_RANGE && player->water != NONE) return BUTTON_DIVE;
    bool blocked = steering->stalled_ticks > BLOCKED_TICKS && range > SLOWING_RANGE / 2;
    bool overhead = rise > PLAYER_HEIGHT && range < CLIMBING_RANGE;
    return hold_jump(steering, player_steady(player) && (blocked || overhead)) ? BUTTON_JUMP : 0;
}

/* The turn from the heading that leads round a trunk or the basket, if one is in the way. Hopping
 * would end on top of the basket, out of reach of a disc under it. */
static float angle_round_poles(const World *world, const Course *course, vec3s heading,
                               float angle) {
    const Player *player = &world->player;
    vec3s middle = player_waist(player);
    Contact pole;
    if (!course_nearest(course, &world->moment, middle, POLE_RANGE, ROLE_BASKET | ROLE_TRUNK,
                        &pole) ||
        pole.solid == NONE) {
        return angle;
    }
    vec3s way = vec3_turn(heading, player->up, -angle);
    if (glms_vec3_dot(way, pole.normal) >= 0) return angle;
    return vec3_angle_about(vec3_tangent(way, pole.normal), heading, player->up);
}

Command steering_command(Steering *steering, const World *world, const Course *course,
                         vec3s target) {
    const Player *player = &world->player;
    const Planet *planet = &course->planets[player->planet];
    vec3s offset = glms_vec3_sub(target, player->position);
    note_progress(steering, glms_vec3_norm(offset));

    float rise = planet_altitude(planet, target) - planet_altitude(planet, player->position);
    float range = glms_vec3_norm(vec3_step(offset, planet_up(planet, target), -rise));
    Command command = {.buttons = choose_buttons(steering, player, range, rise)};
    int wanted = world_turn_towards(world, course, target);
    if (abs(wanted) < LEAST_TURN) wanted = 0;
    if (range > TURNING_RANGE) command.turn = (int16_t)int_clamp(wanted, -MOST_TURN, MOST_TURN);
    /* The stick makes up for what the heading has yet to turn. */
    float angle = turn_to_angle(wanted - command.turn), push = glm_min(range / SLOWING_RANGE, 1);
    angle = angle_round_poles(world, course, player_turned_heading(player, command.turn), angle);
    command.right = stick_from_share(push * exact_sin(angle));
    command.forward = stick_from_share(push * exact_cos(angle));
    return command;
}

bool steering_stuck(const Steering *steering) {
    return steering->stalled_ticks > STUCK_TICKS;
}

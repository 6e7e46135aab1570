#include "solver/maneuver.h"

#include "solver/sight.h"

static const float TURN_SHARE = 0.07F;           /* of what is left to turn, in each tick */
static const float FASTEST_TURN = 2.5F * DEGREE; /* in a tick */
static const float NO_TURN_RANGE = 1.5F;         /* m: nearer targets swing about too much */
static const float BRAKING_RANGE = 1.3F;         /* m */
static const float OVERRUN = 12.0F;              /* m past the target, when not braking */
static const float PLATFORM_MARGIN = 0.8F;       /* m in from the edge of a moving platform */
static const float HAZARD_LOOKAHEAD = 0.05F;     /* s */
static const float LEVEL_BAND = 0.3F;            /* m: a swimmer this near a height is at it */
static const float RELEASE_SPEED = 2.0F;         /* m/s downwards, at which jump is let go */

enum { LONGEST_RUN_UP = 72, LONGEST_MANEUVER = 30 * TICKS_PER_SECOND };

static vec3s place_on_platform(const World *world, const Course *course, int solid) {
    Body body;
    course_body(course, &world->moment, solid, &body);
    vec3s local = pose_local_point(&body.pose, world->player.position);
    bool round = body.shape == SOLID_CYLINDER;
    float x = glm_max(body.half.x - PLATFORM_MARGIN, 0) * (round ? 0.7F : 1);
    float y = round ? x : glm_max(body.half.y - PLATFORM_MARGIN, 0);
    vec3s place = body_top(&body, glm_clamp(local.x, -x, x), glm_clamp(local.y, -y, y));
    vec3s velocity = course_solid_velocity(course, &world->moment, solid, place);
    return vec3_step(place, glms_vec3_sub(velocity, world->player.boost),
                     BRAKING_RANGE / RUN_SPEED);
}

/* The stick goes straight for the target, and the heading eases round after it. */
static Command steer(const World *world, const Course *course, vec3s target, bool brakes) {
    const Player *player = &world->player;
    vec3s offset = glms_vec3_sub(target, player->position);
    float distance = glms_vec3_norm(vec3_flatten(offset, player->up));
    float angle = turn_to_angle(world_turn_towards(world, course, target));
    float share = TURN_SHARE * glm_clamp_zo(distance / NO_TURN_RANGE - 0.5F);
    float turn = glm_clamp(angle * share, -FASTEST_TURN, FASTEST_TURN);
    float throttle = brakes ? glm_min(distance / BRAKING_RANGE, 1) : 1;
    return (Command){.right = stick_from_share(throttle * exact_sin(angle - turn)),
                     .forward = stick_from_share(throttle * exact_cos(angle - turn)),
                     .turn = turn_from_angle(turn)};
}

static uint8_t swimming_buttons(const World *world, const Course *course, vec3s target) {
    const Player *player = &world->player;
    const Planet *planet = &course->planets[player->planet];
    if (player->depth < FLOAT_DEPTH - LEVEL_BAND) return 0;
    float rise = planet_altitude(planet, target) - planet_altitude(planet, player->position);
    /* A stroke once begun is kept up a little longer, so that the buttons do not flutter. */
    float band = player->buttons & (BUTTON_JUMP | BUTTON_DIVE) ? 0 : LEVEL_BAND;
    if (rise < -band) return BUTTON_DIVE;
    bool deep = player->depth > FLOAT_DEPTH + LEVEL_BAND;
    return rise > band && (deep || player->at_wall) ? BUTTON_JUMP : 0;
}

static bool at_take_off(const World *world, const Course *course) {
    const Player *player = &world->player;
    if (player->stance == STANCE_AIRBORNE || player->at_wall) return true;
    vec3s ahead = vec3_step(player->position, player->velocity, HAZARD_LOOKAHEAD);
    if (player->solid == NONE) ahead = planet_ground(&course->planets[player->planet], ahead).point;
    int water = course_water_at(course, &world->moment, ahead).water;
    return course_is_hazard(course, water);
}

/* Where the player can think again. */
static bool at_pause(const Playout *playout) {
    const Player *player = &playout->world.player;
    if (player_steady(player)) return true;
    if (player->stance == STANCE_LAUNCHED) return false;
    vec3s wind = course_zone_wind(playout->course, player_waist(player));
    return glms_vec3_dot(wind, player->up) > LIFTING_DRAUGHT;
}

static vec3s overrun(const Player *player, vec3s target) {
    vec3s level = vec3_flatten(glms_vec3_sub(target, player->position), player->up);
    return vec3_step(target, vec3_unit_or(level, player->heading), OVERRUN);
}

typedef struct Pilot {
    Maneuver maneuver;
    vec3s aim;
    bool to_jump; /* and has not yet */
    bool holding; /* jump */
} Pilot;

static Command pilot_command(Pilot *pilot, const World *world, const Course *course) {
    const Maneuver *maneuver = &pilot->maneuver;
    const Player *player = &world->player;
    if (maneuver->kind == MANEUVER_WAIT || maneuver->kind == MANEUVER_WATCH) return (Command){0};
    if (maneuver->solid != NONE) pilot->aim = place_on_platform(world, course, maneuver->solid);
    Command command = steer(world, course, pilot->aim, maneuver->brakes);
    if (player->stance == STANCE_LAUNCHED) return (Command){.turn = command.turn};

    if (glms_vec3_dot(player->velocity, player->up) < -RELEASE_SPEED) pilot->holding = false;
    if (pilot->to_jump && !(player->buttons & BUTTON_JUMP) &&
        (maneuver->kind == MANEUVER_JUMP || at_take_off(world, course))) {
        pilot->to_jump = false;
        pilot->holding = true;
    }
    command.buttons = pilot->holding   ? BUTTON_JUMP
                      : pilot->to_jump ? 0
                                       : swimming_buttons(world, course, maneuver->target);
    return command;
}

bool maneuver_play(Playout *playout, Maneuver maneuver, const Errand *errand) {
    const World *world = &playout->world;
    const Course *course = playout->course;
    Pilot pilot = {maneuver,
                   maneuver.brakes ? maneuver.target : overrun(&world->player, maneuver.target),
                   .to_jump = maneuver.kind == MANEUVER_JUMP || maneuver.kind == MANEUVER_LEAP};
    bool was_done = errand_done(errand, world, course);
    playout->happened = 0;
    for (int ticks = 1; ticks <= LONGEST_MANEUVER; ticks++) {
        playout_step(playout, pilot_command(&pilot, world, course));
        if (playout_saw(playout, EVENT_PENALTY) || world_holed(world)) return false;
        if (playout_saw(playout, EVENT_RESCUE)) return true;
        if (playout_saw(playout, EVENT_PAD) && world->player.rise == RISE_THROWN &&
            world->player.pad == NONE) {
            return true;
        }
        if (pilot.to_jump && ticks > LONGEST_RUN_UP) return false;
        if (!was_done && player_steady(&world->player) && errand_done(errand, world, course)) {
            return true;
        }
        if (maneuver.kind == MANEUVER_WATCH && disc_in_motion(world->disc.state)) continue;
        if (ticks >= MANEUVER_TICKS && !pilot.to_jump && at_pause(playout)) return true;
    }
    return false;
}

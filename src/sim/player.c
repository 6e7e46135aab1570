/* One tick of the player: it senses, lets the gait or a pad set its velocity, moves, and takes
 * stock. */
#include "sim/player.h"

#include "course/query.h"
#include "sim/gait.h"
#include "sim/mover.h"

enum {
    LEDGE_TICKS = 14, /* 0.12 s */
    JUMP_TICKS = 12,  /* 0.10 s */
    BOOST_TICKS = 12,
    SAFE_TICKS = 36, /* between notes of safe ground, so that a rescue is not to the very brink */
};

static const float UP_TURN = 300 * DEGREE * TICK_SECONDS;
static const float PLANET_LOYALTY = 1.15F; /* times stronger that another's claim must be */
static const float MASS = 30.0F;           /* kg, for the size of splashes */
static const float STRIDE_LENGTH = 2.0F;   /* m between footfalls */
static const float STROKE_LENGTH = 0.9F;   /* m between the rings of a wake */
static const float WAKE_SHARE = 0.3F;      /* of the momentum */
static const float LEAST_LANDING = 2.0F;   /* m/s, for a landing to be heard of */
static const float DRYING_DEPTH = 0.2F; /* m; a little under wading, so that bobbing is no splash */
static const float SOLE = 0.02F;        /* m over the feet, where water is felt for */
static const float HEADROOM = 8.0F;     /* m over safe ground in which nothing moves */
static const float LAUNCH_SPEED = 26.0F; /* m/s along a pad's arc */
static const float LAUNCH_HANG = 0.7F;   /* s added to that */
static const float OFF_THE_ARC = 0.6F;   /* m: pushed this far aside, a launch is over */

#define FIELD(member, type) STATE_FIELD(Player, member, type)
const StateField PLAYER_FIELDS[] = {
    FIELD(position, STATE_FLOAT),     FIELD(velocity, STATE_FLOAT),      FIELD(up, STATE_FLOAT),
    FIELD(heading, STATE_FLOAT),      FIELD(stance, STATE_INT),          FIELD(planet, STATE_INT),
    FIELD(buttons, STATE_INT),        FIELD(solid, STATE_INT),           FIELD(surface, STATE_INT),
    FIELD(floor_normal, STATE_FLOAT), FIELD(pace, STATE_FLOAT),          FIELD(stride, STATE_FLOAT),
    FIELD(water, STATE_INT),          FIELD(depth, STATE_FLOAT),         FIELD(rise, STATE_INT),
    FIELD(ledge_ticks, STATE_INT),    FIELD(jump_ticks, STATE_INT),      FIELD(at_wall, STATE_BOOL),
    FIELD(boost, STATE_FLOAT),        FIELD(boost_ticks, STATE_INT),     FIELD(pad, STATE_INT),
    FIELD(launch_ticks, STATE_INT),   FIELD(launch_offset, STATE_FLOAT), FIELD(safe, STATE_FLOAT),
    FIELD(next_safe, STATE_FLOAT),    FIELD(safe_ticks, STATE_INT),      {0},
};

/* What one tick's helpers share. */
typedef struct Tick {
    Player *player;
    const Course *course;
    const Moment *moment;
    Events *events;
    vec3s up; /* the planet's */
} Tick;

vec3s player_turned_heading(const Player *player, int16_t turn) {
    if (turn == 0) return player->heading;
    return vec3_tangent(vec3_turn(player->heading, player->up, -turn_to_angle(turn)), player->up);
}

float player_distance(const Player *player, vec3s point) {
    vec3s head = vec3_step(player->position, player->up, PLAYER_HEIGHT);
    return glms_vec3_distance(point, vec3_nearest_on_segment(player->position, head, point));
}

/* The water round the body, with its depth taken from the feet. */
static Immersion feel_water(const Course *course, const Moment *moment, vec3s feet, vec3s up) {
    /* The chest is felt too, for a body that jumps into the bottom of a hanging volume. */
    const float heights[] = {SOLE, FLOAT_DEPTH};
    Immersion found = {.water = NONE};
    for (int i = 0; i < COUNT_OF(heights) && found.water == NONE; i++) {
        found = course_water_at(course, moment, vec3_step(feet, up, heights[i]));
        if (found.water != NONE) found.depth += heights[i];
    }
    return found;
}

/* Stands the player at a position, at rest. False if there is no room there, or a hazard. */
static bool set_down(Player *player, const Course *course, const Moment *moment, vec3s position) {
    int planet = course_planet_at(course, position);
    vec3s up = planet_up(&course->planets[planet], position);
    Move move = {
        .position = position, .up = up, .planet = planet, .grounded = true, .floor_normal = up};
    mover_move(&move, course, moment, VEC3_ZERO);
    Immersion immersion = feel_water(course, moment, move.position, up);
    *player = (Player){.position = move.position,
                       .up = up,
                       .heading = vec3_tangent(vec3_carry(player->heading, player->up, up), up),
                       .stance = move.grounded ? STANCE_GROUNDED : STANCE_AIRBORNE,
                       .planet = planet,
                       .buttons = player->buttons,
                       .solid = move.solid,
                       .surface = move.surface,
                       .floor_normal = move.floor_normal,
                       .pace = 1,
                       .water = immersion.depth >= WADING_DEPTH ? immersion.water : NONE,
                       .depth = immersion.depth,
                       .pad = NONE,
                       .safe = position,
                       .next_safe = position};
    return !move.crushed && !course_is_hazard(course, immersion.water);
}

Player player_start(const Course *course, const Moment *moment, Pose pose) {
    Player player = {.up = pose.up, .heading = pose.forward};
    set_down(&player, course, moment, pose.position);
    return player;
}

void player_rescue(Player *player, const Course *course, const Moment *moment, vec3s position,
                   Events *events) {
    if (!set_down(player, course, moment, position))
        set_down(player, course, moment, course->tee.position);
    events_add(events, (Event){EVENT_RESCUE, player->position});
}

static void ride_platform(const Tick *tick) {
    Player *player = tick->player;
    if (player->stance != STANCE_GROUNDED) return;
    vec3s carried = course_carry(tick->course, tick->moment, player->solid, player->position);
    vec3s velocity = glms_vec3_scale(glms_vec3_sub(carried, player->position), TICKS_PER_SECOND);
    player->position = carried;
    /* A jump just after a platform has slowed still gets the speed that it had. */
    if (--player->boost_ticks <= 0 || glms_vec3_norm2(velocity) >= glms_vec3_norm2(player->boost)) {
        player->boost = velocity;
        player->boost_ticks = BOOST_TICKS;
    }
}

static float stick_share(int8_t axis) {
    return (float)int_max(axis, -STICK_FULL) / STICK_FULL;
}

static Conditions sense(const Tick *tick, Command command, Favours favours) {
    const Player *player = tick->player;
    vec3s forward = vec3_carry(player->heading, player->up, tick->up);
    vec3s stick = vec3_step(glms_vec3_scale(forward, stick_share(command.forward)),
                            glms_vec3_cross(forward, tick->up), stick_share(command.right));
    vec3s middle = vec3_step(player->position, tick->up, WAIST_HEIGHT);
    Conditions conditions = {.up = tick->up,
                             .gravity = gait_gravity(&tick->course->planets[player->planet]),
                             .stick = vec3_limit(stick, 1),
                             .buttons = command.buttons,
                             .on_trail = favours.on_trail,
                             .density = 1,
                             .wind = course_zone_wind(tick->course, middle)};
    if (player->depth > 0) {
        Immersion immersion = feel_water(tick->course, tick->moment, player->position, tick->up);
        if (immersion.water != NONE)
            conditions.density = tick->course->waters[immersion.water].spec->density;
        bool treading = favours.at_lie && command.right == 0 && command.forward == 0;
        if (!treading) conditions.current = immersion.current;
    }
    return conditions;
}

static void land(const Tick *tick, const Move *move, float speed) {
    Player *player = tick->player;
    player->stance = STANCE_GROUNDED;
    player->rise = RISE_NONE;
    player->boost = course_solid_velocity(tick->course, tick->moment, move->solid, move->position);
    player->velocity = glms_vec3_sub(player->velocity, vec3_flatten(player->boost, tick->up));
    if (speed > LEAST_LANDING) {
        events_add(tick->events, (Event){EVENT_LAND, move->position, speed, (int)move->surface});
    }
}

/* Moves by the velocity. False if the player is crushed. */
static bool travel(const Tick *tick) {
    Player *player = tick->player;
    bool was_grounded = player->stance == STANCE_GROUNDED;
    vec3s step = glms_vec3_scale(player->velocity, TICK_SECONDS);
    if (was_grounded) { /* the speed is along the slope, not over the map */
        float slope = glms_vec3_dot(vec3_unit_or(step, VEC3_ZERO), player->floor_normal) /
                      glm_max(glms_vec3_dot(tick->up, player->floor_normal), WALKABLE_COSINE);
        step = glms_vec3_scale(step, 1 / sqrtf(1 + slope * slope));
    }
    Move move = {player->position, player->velocity, tick->up,        player->planet,
                 was_grounded,     player->solid,    player->surface, player->floor_normal};
    mover_move(&move, tick->course, tick->moment, step);

    float falling = -glms_vec3_dot(player->velocity, tick->up);
    player->position = move.position;
    player->velocity = move.velocity;
    player->solid = move.solid;
    player->surface = move.surface;
    player->floor_normal = move.floor_normal;
    player->at_wall = move.at_wall;
    if (move.grounded && !was_grounded) land(tick, &move, falling);
    if (!move.grounded && was_grounded) gait_take_off(player, tick->up);
    player->ledge_ticks =
        move.grounded || move.wedged ? LEDGE_TICKS : int_max(0, player->ledge_ticks - 1);
    return !move.crushed;
}

/* Follows a launch pad's arc, until its end or something in the way. False if crushed. */
static bool fly_arc(const Tick *tick) {
    Player *player = tick->player;
    const Arc *arc = &tick->course->pads[player->pad].arc;
    int duration = ticks_in(LAUNCH_HANG + (arc_span(arc) + arc->height) / LAUNCH_SPEED);
    float t = (float)++player->launch_ticks / (float)duration;
    vec3s goal = vec3_step(arc_point(arc, t), player->launch_offset, 1 - t);
    player->velocity = glms_vec3_scale(glms_vec3_sub(goal, player->position), TICKS_PER_SECOND);
    bool whole = travel(tick);

    bool blocked = glms_vec3_distance(player->position, goal) > OFF_THE_ARC;
    if (t < 1 && !blocked) {
        player->stance = STANCE_LAUNCHED; /* even if it brushed a slope */
        player->ledge_ticks = 0;
        return whole;
    }
    /* It drops onto the target, however small that is. */
    player->velocity =
        glms_vec3_scale(tick->up, glm_min(0, glms_vec3_dot(player->velocity, tick->up)));
    if (player->stance == STANCE_LAUNCHED) player->stance = STANCE_AIRBORNE;
    player->pad = NONE;
    return whole;
}

static void try_pad(const Tick *tick) {
    Player *player = tick->player;
    if (player->stance != STANCE_GROUNDED) return;
    int index = course_pad_at(tick->course, player->position);
    if (index == NONE) return;

    const Pad *pad = &tick->course->pads[index];
    float speed = LAUNCH_SPEED;
    gait_take_off(player, tick->up);
    player->rise = RISE_THROWN;
    player->ledge_ticks = 0;
    if (pad->kind == PAD_BOUNCE) {
        speed = sqrtf(2 * gait_gravity(&tick->course->planets[player->planet]) * pad->height);
        player->velocity = vec3_step(player->velocity, tick->up, speed);
    } else {
        player->stance = STANCE_LAUNCHED;
        player->pad = index;
        player->launch_ticks = 0;
        player->launch_offset = glms_vec3_sub(player->position, pad->arc.from);
    }
    events_add(tick->events, (Event){EVENT_PAD, pad->pose.position, speed, index});
}

static int choose_planet(const Tick *tick) {
    const Player *player = tick->player;
    const Course *course = tick->course;
    if (course->planet_count == 1 || player->stance == STANCE_GROUNDED) return player->planet;
    vec3s middle = vec3_step(player->position, tick->up, WAIST_HEIGHT);
    int rival = course_planet_at(course, middle);
    bool won = course_claim(course, rival, middle) >
               PLANET_LOYALTY * course_claim(course, player->planet, middle);
    return won ? rival : player->planet;
}

/* Carries everything by the shortest rotation to the new up. No fixed axis takes part, so there are
 * no poles, and a runner's speed bends round the planet instead of flinging them off it. */
static void follow_planet(Tick *tick) {
    Player *player = tick->player;
    int planet = choose_planet(tick);
    vec3s up = planet_up(&tick->course->planets[planet], player->position);
    if (planet == player->planet) {
        player->velocity = vec3_carry(player->velocity, tick->up, up);
        player->boost = vec3_carry(player->boost, tick->up, up);
    } else {
        player->planet = planet;
        player->rise = RISE_NONE;
        player->ledge_ticks = 0;
    }
    tick->up = up;

    vec3s body_up = vec3_turn_towards(player->up, up, UP_TURN);
    player->heading = vec3_tangent(vec3_carry(player->heading, player->up, body_up), body_up);
    player->up = body_up;
}

static void add_water_event(const Tick *tick, EventKind kind, int water, float share) {
    const Player *player = tick->player;
    vec3s where = vec3_step(player->position, tick->up, glm_min(player->depth, PLAYER_HEIGHT));
    events_add(tick->events,
               (Event){kind, where, share * MASS * glms_vec3_norm(player->velocity), water});
}

/* Works out afresh how wet the player is. False in a hazard. */
static bool take_in_water(const Tick *tick) {
    Player *player = tick->player;
    Immersion immersion = feel_water(tick->course, tick->moment, player->position, tick->up);
    int before = player->water;
    bool hazard = course_is_hazard(tick->course, immersion.water);
    bool wet = hazard || immersion.depth >= (before == NONE ? WADING_DEPTH : DRYING_DEPTH);
    player->depth = immersion.depth;
    player->water = wet ? immersion.water : NONE;
    if (wet && before == NONE) add_water_event(tick, EVENT_SPLASH, immersion.topmost, 1);
    if (!wet && before != NONE) add_water_event(tick, EVENT_EMERGE, before, 1);

    if (player->stance == STANCE_AIRBORNE || player->stance == STANCE_SWIMMING) {
        player->stance = player->depth >= SWIMMING_DEPTH ? STANCE_SWIMMING : STANCE_AIRBORNE;
    }
    if (player->stance == STANCE_SWIMMING) {
        player->boost = VEC3_ZERO;
        player->ledge_ticks = 0;
    }
    return !hazard;
}

static void count_strides(const Tick *tick) {
    Player *player = tick->player;
    bool at_surface = player->water != NONE && player->depth < PLAYER_HEIGHT;
    if (!at_surface && player->stance != STANCE_GROUNDED) {
        if (player->water != NONE) player->stride = STROKE_LENGTH; /* surfacing makes a ring */
        return;
    }
    float speed = glms_vec3_norm(player->velocity);
    player->stride += speed * TICK_SECONDS;
    if (player->stride < (at_surface ? STROKE_LENGTH : STRIDE_LENGTH)) return;
    player->stride = 0;
    if (at_surface) {
        add_water_event(tick, EVENT_WAKE, player->water, WAKE_SHARE);
    } else {
        events_add(tick->events,
                   (Event){EVENT_STEP, player->position, speed, (int)player->surface});
    }
}

static bool under_a_moving_platform(const Tick *tick) {
    vec3s head = vec3_step(tick->player->position, tick->up, PLAYER_HEIGHT);
    Hit hit;
    return course_sweep(tick->course, tick->moment, head, vec3_step(head, tick->up, HEADROOM),
                        PLAYER_RADIUS, ROLE_PLATFORM, &hit) &&
           hit.contact.solid != NONE && tick->course->solids[hit.contact.solid].moves;
}

static void note_safe_ground(const Tick *tick) {
    Player *player = tick->player;
    if (player->stance != STANCE_GROUNDED || player->depth > 0) return;
    const Solid *solid = player->solid == NONE ? NULL : &tick->course->solids[player->solid];
    if (solid && (solid->moves || solid->role == ROLE_GATE)) return;
    if (++player->safe_ticks < SAFE_TICKS) return;
    player->safe_ticks = 0;
    if (under_a_moving_platform(tick)) return;
    player->safe = player->next_safe;
    player->next_safe = player->position;
}

void player_step(Player *player, const Course *course, const Moment *moment, Command command,
                 Favours favours, Events *events) {
    Tick tick = {player, course, moment, events,
                 planet_up(&course->planets[player->planet], player->position)};
    bool jump_pressed = command.buttons & ~player->buttons & BUTTON_JUMP;
    player->jump_ticks = jump_pressed ? JUMP_TICKS + 1 : int_max(0, player->jump_ticks - 1);
    player->buttons = command.buttons & ~BUTTON_THROW; /* a throw is not held down */

    bool whole;
    if (player->stance == STANCE_LAUNCHED) {
        whole = fly_arc(&tick);
    } else {
        ride_platform(&tick);
        Conditions conditions = sense(&tick, command, favours);
        gait_accelerate(player, &conditions, events);
        whole = travel(&tick);
    }
    follow_planet(&tick);
    if (!take_in_water(&tick) || !whole) {
        player_rescue(player, course, moment, player->safe, events);
        return;
    }
    try_pad(&tick);
    count_strides(&tick);
    note_safe_ground(&tick);
}

#include "sim/gait.h"

/* On land. */
static const float RUN_ACCELERATION = 60.0F; /* m/s²: full speed in 0.14 s */
static const float ICE_GRIP = 0.14F;         /* of that */
static const float TRAIL_PACE = 1.35F;       /* times the running speed */
static const float PACE_CHANGE = 1.5F;       /* 1/s */
static const float WIND_ON_FOOT = 0.3F;      /* the share of a zone's wind that moves a runner */

/* In the air. */
static const float GRAVITY_SCALE = 2.8F;
static const float AIR_CONTROL = 0.65F;  /* of the acceleration on land */
static const float JUMP_SPEED = 10.8F;   /* m/s: 2.2 m high on an ordinary planet */
static const float HIGHEST_JUMP = 7.0F;  /* m, however weak the gravity */
static const float APEX_SPEED = 1.8F;    /* m/s; slower than this, a held jump has half gravity */
static const float CUT_GRAVITY = 2.6F;   /* times as much, once jump is let go */
static const float FASTEST_FALL = 40.0F; /* m/s */
static const float WIND_IN_AIR = 0.7F;
static const float FULL_DRAUGHT = 6.0F; /* m/s up or down, at which a zone's wind outdoes gravity */
static const float DRAUGHT_GRIP = 4.0F; /* 1/s */

/* In water. */
static const float WATER_GRAVITY = 0.2F;      /* times as much */
static const float SWIM_ACCELERATION = 26.0F; /* m/s² */
static const float SWIM_CLIMB = 4.5F;         /* m/s, up or down */
static const float FASTEST_IN_WATER = 5.5F;   /* m/s, up or down */
static const float BUOYANT_BAND = 0.3F;  /* m about the floating depth, over which lift builds */
static const float MOST_BUOYANCY = 0.9F; /* of the gravity in water */
static const float WATER_DRAG = 3.0F;    /* 1/s */
static const float WATER_JUMP = 0.46F;   /* of the speed on land */
static const float HOP_HEIGHT = 1.3F;    /* m over the surface, for the feet, at a ledge */
static const float HOP_DEPTH = FLOAT_DEPTH + 0.3F; /* m; any deeper, jump only swims up */

float gait_gravity(const Planet *planet) {
    return GRAVITY_SCALE * planet->gravity;
}

void gait_take_off(Player *player, vec3s up) {
    float rising = glms_vec3_dot(player->boost, up);
    player->boost = vec3_flatten(player->boost, up);
    player->velocity =
        vec3_step(glms_vec3_add(player->velocity, player->boost), up, glm_max(0, rising));
    player->stance = STANCE_AIRBORNE;
    player->solid = NONE;
}

/* 0 on dry land, and 1 from a depth on. */
static float wetness(const Player *player, float full_depth) {
    return glm_min(player->depth / full_depth, 1);
}

static void leap(Player *player, const Conditions *conditions, float speed, Rise rise,
                 Events *events) {
    vec3s up = conditions->up;
    player->velocity = vec3_step(vec3_flatten(player->velocity, up), up, speed);
    if (player->stance == STANCE_GROUNDED) gait_take_off(player, up);
    player->rise = rise;
    player->jump_ticks = player->ledge_ticks = 0;
    events_add(events, (Event){EVENT_JUMP, player->position, speed});
}

static void try_jump(Player *player, const Conditions *conditions, Events *events) {
    bool pressed = player->jump_ticks > 0, held = conditions->buttons & BUTTON_JUMP;
    bool afloat = player->depth >= SWIMMING_DEPTH && player->depth < HOP_DEPTH;
    if (afloat && player->at_wall && (pressed || held) && player->rise != RISE_THROWN) {
        float speed = sqrtf(2 * conditions->gravity * (player->depth + HOP_HEIGHT));
        leap(player, conditions, speed, RISE_THROWN, events);
    } else if (pressed && (player->ledge_ticks > 0 || (afloat && player->rise == RISE_NONE))) {
        float speed = glm_min(JUMP_SPEED, sqrtf(2 * conditions->gravity * HIGHEST_JUMP)) *
                      glm_lerp(1, WATER_JUMP, wetness(player, SWIMMING_DEPTH));
        leap(player, conditions, speed, RISE_JUMP, events);
    }
}

static vec3s steer(Player *player, const Conditions *conditions, vec3s level) {
    bool grounded = player->stance == STANCE_GROUNDED;
    float wet = wetness(player, WADING_DEPTH);
    if (grounded || wet > 0) {
        float pace = conditions->on_trail && wet == 0 ? TRAIL_PACE : 1;
        player->pace = float_approach(player->pace, pace, PACE_CHANGE * TICK_SECONDS);
    }
    float speed = RUN_SPEED * glm_lerp(player->pace, 1 / conditions->density, wet);
    vec3s push = glms_vec3_scale(conditions->wind, grounded ? WIND_ON_FOOT : WIND_IN_AIR);
    if (!grounded) push = glms_vec3_add(push, player->boost);
    push = vec3_flatten(glms_vec3_lerp(push, conditions->current, wet), conditions->up);

    float grip = !grounded ? AIR_CONTROL : player->surface == SURFACE_ICE ? ICE_GRIP : 1;
    float acceleration = glm_lerp(RUN_ACCELERATION * grip, SWIM_ACCELERATION, wet);
    return vec3_approach(level, vec3_step(push, conditions->stick, speed),
                         acceleration * TICK_SECONDS);
}

static float fall(const Player *player, const Conditions *conditions, float rising) {
    float gravity = conditions->gravity;
    if (player->rise != RISE_THROWN)
        gravity *= glm_lerp(1, WATER_GRAVITY, wetness(player, SWIMMING_DEPTH));
    if (player->rise == RISE_JUMP && player->depth == 0) {
        bool held = conditions->buttons & BUTTON_JUMP;
        if (held && fabsf(rising) < APEX_SPEED) gravity /= 2;
        if (!held && rising > 0) gravity *= CUT_GRAVITY;
    }
    float draught = glms_vec3_dot(conditions->wind, conditions->up);
    float acceleration = glm_lerp(-gravity, (draught - rising) * DRAUGHT_GRIP,
                                  glm_min(fabsf(draught) / FULL_DRAUGHT, 1));
    return glm_max(rising + acceleration * TICK_SECONDS, -FASTEST_FALL);
}

static float swim(const Player *player, const Conditions *conditions, float rising) {
    float current = glms_vec3_dot(conditions->current, conditions->up);
    float through = rising - current; /* the water */
    bool climbing = (conditions->buttons & BUTTON_JUMP) && player->depth > HOP_DEPTH;
    bool diving = conditions->buttons & BUTTON_DIVE;
    if (climbing != diving) {
        through = float_approach(through, climbing ? SWIM_CLIMB : -SWIM_CLIMB,
                                 SWIM_ACCELERATION * TICK_SECONDS);
    } else {
        float lift = glm_clamp((player->depth - FLOAT_DEPTH) / BUOYANT_BAND, -1, MOST_BUOYANCY);
        through +=
            (lift * WATER_GRAVITY * conditions->gravity - WATER_DRAG * through) * TICK_SECONDS;
    }
    return current + glm_clamp(through, -FASTEST_IN_WATER, FASTEST_IN_WATER);
}

void gait_accelerate(Player *player, const Conditions *conditions, Events *events) {
    try_jump(player, conditions, events);

    vec3s up = conditions->up;
    float rising = glms_vec3_dot(player->velocity, up);
    vec3s level = steer(player, conditions, vec3_step(player->velocity, up, -rising));
    if (rising < -APEX_SPEED || (rising <= 0 && player->depth > 0)) player->rise = RISE_NONE;
    bool swimming = player->depth >= SWIMMING_DEPTH && player->rise != RISE_THROWN;
    bool grounded = player->stance == STANCE_GROUNDED;
    if (grounded) rising = 0;
    rising = swimming ? swim(player, conditions, rising) : fall(player, conditions, rising);

    /* Only water or an updraught makes a standing body rise. */
    player->velocity = grounded && rising <= 0 ? level : vec3_step(level, up, rising);
    if (grounded && rising > 0) gait_take_off(player, up);
}

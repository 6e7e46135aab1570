#include "sim/mover.h"

#include "course/query.h"
#include "sim/player.h"

static const float LONGEST_STRIDE = 0.15F; /* m: well under the capsule's radius */
static const float SNAP_DEPTH = 0.3F;      /* m that a grounded body follows the floor down */
static const float TOE_REACH = 0.25F;      /* m that the feet may hang over a ledge */
static const float TOE_LIFT = 0.16F;       /* m that the toes find a ledge above the feet */
static const float SKIN = 0.001F;          /* m kept from walls */
static const float CRUSH_DEPTH = 0.12F;    /* m of overlap that the capsule cannot bear */
static const float LEAST_WALL_SINE = 0.3F; /* flatter than this, a surface is a roof */
static const float CAPSULE_HEIGHTS[] = {STEP_HEIGHT + PLAYER_RADIUS + 0.02F,
                                        PLAYER_HEIGHT - PLAYER_RADIUS};
static const float OVERHANG_GAP = 0.1F; /* m kept from a cliff */
enum { OVERHANG_SAMPLES = 4, ROUNDS = 4, MAX_OBSTACLES = 16 };

typedef struct Obstacle {
    Body body;
    int solid;
    float distance; /* m from the body's middle */
} Obstacle;

/* The solids within reach of one move, found once. */
typedef struct Surroundings {
    const Course *course;
    const Planet *planet;
    Obstacle obstacles[MAX_OBSTACLES];
    int count;
} Surroundings;

/* In a heap of solids, the nearest are the ones that matter. */
static void keep_nearest(Surroundings *around, const Obstacle *obstacle) {
    if (around->count < MAX_OBSTACLES) {
        around->obstacles[around->count++] = *obstacle;
        return;
    }
    Obstacle *furthest = around->obstacles;
    for (int i = 1; i < MAX_OBSTACLES; i++) {
        if (around->obstacles[i].distance > furthest->distance) furthest = &around->obstacles[i];
    }
    if (obstacle->distance < furthest->distance) *furthest = *obstacle;
}

static void look_around(Surroundings *around, const Course *course, const Moment *moment,
                        const Move *move, float distance) {
    around->course = course;
    around->planet = &course->planets[move->planet];
    around->count = 0;
    vec3s middle = vec3_step(move->position, move->up, WAIST_HEIGHT);
    float reach = WAIST_HEIGHT + STEP_HEIGHT + distance;
    for (Nearby near = nearby(&course->solid_tree, bounds_round(middle, reach));
         nearby_next(&near);) {
        Obstacle obstacle = {.solid = near.item};
        if (!(course->solids[near.item].role & BLOCKS_PLAYER)) continue;
        if (!course_body(course, moment, near.item, &obstacle.body)) continue;
        obstacle.distance = body_gap(&obstacle.body, middle).distance;
        if (obstacle.distance < reach) keep_nearest(around, &obstacle);
    }
}

static void lose_speed_into(Move *move, vec3s normal) {
    float into = glms_vec3_dot(move->velocity, normal);
    if (into < 0) move->velocity = vec3_step(move->velocity, normal, -into);
}

/* Leaves a slope that is too steep without gaining height on it, or it could be climbed. */
static void push_level(Move *move, vec3s normal, float depth) {
    vec3s level = vec3_flatten(normal, move->up);
    float sine = glm_max(glms_vec3_norm(level), LEAST_WALL_SINE);
    level = vec3_tangent(level, move->up);
    move->position = vec3_step(move->position, level, (depth + SKIN) / sine);
    move->at_wall = true;
    lose_speed_into(move, level);
}

static void push_capsule(Move *move, vec3s normal, float depth) {
    float cosine = glms_vec3_dot(normal, move->up);
    bool wall = 1 - cosine * cosine > LEAST_WALL_SINE * LEAST_WALL_SINE;
    if (wall && (move->grounded || cosine >= 0)) {
        push_level(move, normal, depth);
        return;
    }
    move->position = vec3_step(move->position, normal, depth + SKIN);
    lose_speed_into(move, normal);
}

/* False if it was in a solid, and has been pushed out. */
static bool clear_capsule(Move *move, const Surroundings *around) {
    bool clear = true;
    for (int i = 0; i < around->count; i++) {
        for (int ball = 0; ball < COUNT_OF(CAPSULE_HEIGHTS); ball++) {
            vec3s center = vec3_step(move->position, move->up, CAPSULE_HEIGHTS[ball]);
            Gap gap = body_gap(&around->obstacles[i].body, center);
            float depth = PLAYER_RADIUS - gap.distance;
            if (depth > 0) push_capsule(move, gap.normal, depth);
            clear &= depth <= 0;
        }
    }
    return clear;
}

/* Cliffs stand along lines from the planet's centre. On a cube that is not up, so they can
 * overhang, and meet more than the feet. False if the body was in one, and has been pushed off it.
 */
static bool clear_overhangs(Move *move, const Planet *planet) {
    bool clear = true;
    for (int i = 0; i <= OVERHANG_SAMPLES && planet->core > 0; i++) {
        float height = PLAYER_HEIGHT * (float)i / OVERHANG_SAMPLES;
        Ground ground = planet_ground(planet, vec3_step(move->position, move->up, height));
        float depth = (i > 0 ? OVERHANG_GAP : -SKIN) - ground.height;
        if (depth <= 0 || glms_vec3_dot(ground.normal, move->up) >= WALKABLE_COSINE) continue;
        push_level(move, ground.normal, depth + SKIN);
        clear = false;
    }
    return clear;
}

typedef struct Floor {
    float height; /* m over the feet */
    vec3s normal;
    int solid;
    Surface surface;
} Floor;

/* Of a slope's angle, kept above zero so that heights over a sheer cliff stay finite. */
static float cosine_of(vec3s normal, vec3s up) {
    return glm_max(glms_vec3_dot(normal, up), 0.05F);
}

static bool is_walkable(const Floor *floor, vec3s up) {
    return glms_vec3_dot(floor->normal, up) >= WALKABLE_COSINE;
}

/* Raises `floor` to the highest top of a solid from `above` over a point to `below` under it. */
static void probe_solids(const Surroundings *around, vec3s point, vec3s up, float above,
                         float below, Floor *floor) {
    vec3s start = vec3_step(point, up, above), travel = glms_vec3_scale(up, -(above + below));
    for (int i = 0; i < around->count; i++) {
        const Obstacle *obstacle = &around->obstacles[i];
        float fraction;
        Gap gap;
        if (!body_sweep(&obstacle->body, start, travel, 0, &fraction, &gap) || gap.distance < 0)
            continue;
        float height = above - fraction * (above + below);
        if (height > floor->height) {
            Surface surface = around->course->solids[obstacle->solid].surface;
            *floor = (Floor){height, gap.normal, obstacle->solid, surface};
        }
    }
}

static Floor floor_under(const Move *move, const Surroundings *around, float below) {
    Ground ground = planet_ground(around->planet, move->position);
    Floor floor = {-ground.height / cosine_of(ground.normal, move->up), ground.normal, NONE,
                   ground.surface};
    probe_solids(around, move->position, move->up, CAPSULE_HEIGHTS[0], below, &floor);
    return floor;
}

/* Raises `floor` to a ledge that the middle of the feet has missed, but their edge has not. */
static bool floor_under_toes(const Move *move, const Surroundings *around, float below,
                             Floor *floor) {
    for (int i = 0; i < around->count; i++) {
        Gap gap = body_gap(&around->obstacles[i].body, move->position);
        if (gap.distance > TOE_REACH + below) continue;
        vec3s toe = vec3_step(move->position, vec3_tangent(gap.normal, move->up), -TOE_REACH);
        Floor ledge = *floor;
        probe_solids(around, toe, move->up, TOE_LIFT, below, &ledge);
        if (ledge.height > floor->height && is_walkable(&ledge, move->up)) {
            *floor = ledge;
            return true;
        }
    }
    return false;
}

static void stand_on(Move *move, const Floor *floor) {
    move->position = vec3_step(move->position, move->up, floor->height);
    float rising = glms_vec3_dot(move->velocity, move->up);
    if (rising > 0 && !move->grounded) return; /* a jump brushes over it, and goes on up */
    move->velocity = vec3_step(move->velocity, move->up, -rising);
    move->grounded = true;
    move->solid = floor->solid;
    move->surface = floor->surface;
    move->floor_normal = floor->normal;
}

/* Settles the feet. False if they were in a steep slope, and have been pushed off it. */
static bool settle_feet(Move *move, const Surroundings *around, bool last_round) {
    float below = move->grounded ? SNAP_DEPTH : 0;
    Floor floor = floor_under(move, around, below);
    bool walkable = is_walkable(&floor, move->up);
    if (floor.height > 0 && !walkable && !last_round) {
        push_level(move, floor.normal, floor.height * cosine_of(floor.normal, move->up));
        return false;
    }
    /* Still in a slope after every round: this is the bottom of a crease, and is stood in. */
    if (floor.height > 0 || (walkable && floor.height >= -below) ||
        floor_under_toes(move, around, below, &floor)) {
        stand_on(move, &floor);
    } else {
        move->grounded = false;
    }
    return true;
}

/* Finds room for the body where it is. False if there is none. */
static bool make_room(Move *move, const Surroundings *around) {
    for (int round = 1; round <= ROUNDS; round++) {
        bool clear = clear_overhangs(move, around->planet);
        clear &= clear_capsule(move, around);
        vec3s before = move->position;
        bool settled = settle_feet(move, around, round == ROUNDS);
        bool lifted = (around->count > 0 || around->planet->core > 0) &&
                      glms_vec3_distance2(before, move->position) > SKIN * SKIN;
        if (clear && settled && !lifted) return true;
    }
    Move trial = *move;
    if (!clear_overhangs(&trial, around->planet)) return false;
    for (int i = 0; i < around->count; i++) {
        const Body *body = &around->obstacles[i].body;
        if (body_gap(body, move->position).distance < -SKIN) return false;
        for (int ball = 0; ball < COUNT_OF(CAPSULE_HEIGHTS); ball++) {
            vec3s center = vec3_step(move->position, move->up, CAPSULE_HEIGHTS[ball]);
            if (body_gap(body, center).distance < PLAYER_RADIUS - CRUSH_DEPTH) return false;
        }
    }
    return true;
}

/* A stride that leads nowhere is taken back. */
static void stride(Move *move, const Surroundings *around, vec3s travel) {
    Move before = *move;
    move->position = glms_vec3_add(move->position, travel);
    if (make_room(move, around)) return;

    *move = before;
    move->velocity = VEC3_ZERO;
    move->at_wall = true;
    move->wedged = glms_vec3_dot(travel, move->up) < 0;
    move->crushed = !make_room(move, around);
}

void mover_move(Move *move, const Course *course, const Moment *moment, vec3s travel) {
    float distance = glms_vec3_norm(travel);
    Surroundings around;
    look_around(&around, course, moment, move, distance);

    int strides = 1 + (int)(distance / LONGEST_STRIDE);
    vec3s each = glms_vec3_scale(travel, 1 / (float)strides);
    for (int i = 0; i < strides && !move->crushed; i++) stride(move, &around, each);
    if (!move->grounded) move->solid = NONE;
}

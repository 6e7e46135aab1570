/* Builds the platforms, gates, trees and rocks. */
#include "course/build.h"

#include "course/basket.h"
#include "course/query.h"

static const float FOOTING_MARGIN = 0.3F; /* m into the ground */
enum { FOOTING_SAMPLES = 2 };             /* from the middle to each side */
enum { PATH_SAMPLES = 32 };

/* A tree's and a rock's measurements, as shares of its height. */
static const float TRUNK_RADIUS = 0.055F, CROWN_RADIUS = 0.33F, ROCK_RADIUS = 0.7F;

/* How far the ground is below a point of a body's base. */
static float drop_to_ground(const Planet *planet, const Body *body, float x, float y) {
    vec3s ground = planet_ground(planet, pose_point(&body->pose, VEC3(x, y, 0))).point;
    return -pose_local_point(&body->pose, ground).z;
}

float footing_under(const Planet *planet, const Body *body) {
    float deepest = 0;
    for (int i = -FOOTING_SAMPLES; i <= FOOTING_SAMPLES; i++) {
        for (int j = -FOOTING_SAMPLES; j <= FOOTING_SAMPLES; j++) {
            float x = body->half.x * (float)i / FOOTING_SAMPLES;
            float y = body->half.y * (float)j / FOOTING_SAMPLES;
            deepest = glm_max(deepest, drop_to_ground(planet, body, x, y));
        }
    }
    return deepest + FOOTING_MARGIN;
}

static bool platform_moves(const LevelObject *object) {
    const MoveSpec *move = &object->platform.move;
    return object->kind == OBJECT_PLATFORM &&
           (move->distance != 0 || move->rise != 0 || move->spin != 0);
}

Body platform_body(const Course *course, int object) {
    const LevelObject *source = &course->level->objects[object];
    const PlatformSpec *spec = &source->platform;
    const Site *site = &course->sites[object];
    Body body = {.shape = spec->shape == PLATFORM_RAMP ? SOLID_RAMP : SOLID_BOX,
                 .pose = site->pose,
                 .half = {spec->size.x / 2, spec->size.y / 2},
                 .height = spec->size.z};
    if (spec->shape == PLATFORM_CYLINDER) {
        body = (Body){SOLID_CYLINDER, site->pose, {spec->radius, spec->radius}, spec->height};
    }
    if (!place_is_grounded(&source->place) || platform_moves(source)) return body;

    const Planet *planet = &course->planets[site->planet];
    if (body.shape == SOLID_RAMP) { /* its low end comes down to meet the ground */
        float drop = glm_max(0, drop_to_ground(planet, &body, 0, -body.half.y));
        body.pose.position = vec3_step(body.pose.position, body.pose.up, -drop);
        body.height += drop;
    }
    body.footing = footing_under(planet, &body);
    return body;
}

static Solid make_platform(const Course *course, Solid solid) {
    const LevelObject *object = &course->level->objects[solid.object];
    solid.body = platform_body(course, solid.object);
    solid.role = object->kind == OBJECT_GATE ? ROLE_GATE : ROLE_PLATFORM;
    solid.surface = object->platform.surface;
    solid.moves = platform_moves(object);
    solid.move_axis = site_axis(&course->sites[solid.object], object->platform.move.bearing);
    solid.switches = switches_of(course, solid.object);
    return solid;
}

static void add_part(Arena *arena, Course *course, Solid solid, SolidRole role, Body body) {
    solid.role = role;
    solid.body = body;
    *ARENA_PUSH(arena, course->solids, course->solid_count) = solid;
}

/* A ball whose top is at a height over a pose. */
static Body ball_up_to(Pose pose, float height, float radius) {
    pose.position = vec3_step(pose.position, pose.up, height - radius);
    return (Body){SOLID_BALL, pose, {radius, radius}};
}

void add_prop(Arena *arena, Course *course, PropKind kind, Solid base, Pose pose, float height) {
    if (kind == PROP_ROCK) {
        add_part(arena, course, base, ROLE_ROCK, ball_up_to(pose, height, ROCK_RADIUS * height));
        return;
    }
    float radius = TRUNK_RADIUS * height;
    Body trunk = {SOLID_CYLINDER, pose, {radius, radius}, (1 - CROWN_RADIUS) * height, 2 * radius};
    add_part(arena, course, base, ROLE_TRUNK, trunk);
    add_part(arena, course, base, ROLE_FOLIAGE, ball_up_to(pose, height, CROWN_RADIUS * height));
}

static void add_solids(Arena *arena, Course *course, int index) {
    const LevelObject *object = &course->level->objects[index];
    Site *site = &course->sites[index];
    Solid base = {
        .surface = SURFACE_ROCK, .object = index, .planet = site->planet, .seed = (uint32_t)index};
    int first = course->solid_count;
    if (object->kind == OBJECT_PLATFORM || object->kind == OBJECT_GATE) {
        Solid platform = make_platform(course, base);
        *ARENA_PUSH(arena, course->solids, course->solid_count) = platform;
    } else if (object->kind == OBJECT_TREE || object->kind == OBJECT_ROCK) {
        PropKind kind = object->kind == OBJECT_TREE ? PROP_TREE : PROP_ROCK;
        add_prop(arena, course, kind, base, site->pose, object->prop.height);
    } else if (object->kind == OBJECT_BASKET) {
        Body cage = {
            SOLID_CYLINDER, site->pose, {BASKET_TRAY_RADIUS, BASKET_TRAY_RADIUS}, BASKET_TOP};
        add_part(arena, course, base, ROLE_BASKET, cage);
    }
    if (course->solid_count > first) site->part = first;
}

static Bounds room_for(const Course *course, const Solid *solid) {
    const Body *body = &solid->body;
    if (!solid->moves) return body_bounds(body);
    float radius = glms_vec3_norm(VEC3(body->half.x, body->half.y, body->height));
    Bounds room = bounds_round(body->pose.position, radius);
    vec3s last = body->pose.position;
    for (int i = 1; i <= PATH_SAMPLES; i++) {
        vec3s position = platform_pose(course, solid, (float)i / PATH_SAMPLES).position;
        room =
            bounds_join(room, bounds_round(position, radius + glms_vec3_distance(last, position)));
        last = position;
    }
    return room;
}

static void index_solids(Arena *arena, Course *course) {
    Bounds *bounds = ARENA_NEW(arena, Bounds, course->solid_count);
    for (int i = 0; i < course->solid_count; i++) bounds[i] = room_for(course, &course->solids[i]);
    course->solid_tree = bounds_tree_build(arena, bounds, course->solid_count);
}

void build_solids(Arena *arena, Course *course) {
    for (int i = 0; i < course->level->object_count; i++) add_solids(arena, course, i);
    index_solids(arena, course);
    int placed = course->solid_count;
    add_scatters(arena, course);
    if (course->solid_count > placed) index_solids(arena, course);
}

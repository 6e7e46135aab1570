/* Strews trees and rocks at random, where they are in nothing's way. */
#include "course/build.h"

#include "base/random.h"
#include "course/query.h"

static const float USUAL_HEIGHT[] = {[PROP_TREE] = 5.0F, [PROP_ROCK] = 1.1F}; /* m */
static const float HEIGHT_SPREAD = 0.3F;    /* either way, as a share */
static const float STEEPEST_COSINE = 0.85F; /* about 32° */
static const float SHORE_HEIGHT = 0.2F;     /* m over any water */
static const float SOLID_CLEARANCE = 1.5F;  /* m */
enum { TRIES_PER_PROP = 24 };

/* The open ground that each kind of object keeps round it, in metres. */
static const float CLEARING[OBJECT_KIND_COUNT] = {
    [OBJECT_TEE] = 8,  [OBJECT_BASKET] = 8, [OBJECT_PAD] = 4,    [OBJECT_SWITCH] = 4,
    [OBJECT_STAR] = 2, [OBJECT_HINT] = 3,   [OBJECT_MARKER] = 4,
};

typedef struct Clearings {
    BoundsTree tree;
    int *objects;
} Clearings;

static Clearings find_clearings(Arena *arena, const Course *course) {
    const Level *level = course->level;
    Bounds *bounds = ARENA_NEW(arena, Bounds, level->object_count);
    int *objects = ARENA_NEW(arena, int, level->object_count), count = 0;
    for (int i = 0; i < level->object_count; i++) {
        float radius = CLEARING[level->objects[i].kind];
        if (radius == 0) continue;
        bounds[count] = bounds_round(course->sites[i].pose.position, radius);
        objects[count++] = i;
    }
    return (Clearings){bounds_tree_build(arena, bounds, count), objects};
}

static bool in_a_clearing(const Course *course, const Clearings *clearings, vec3s point) {
    for (Nearby near = nearby(&clearings->tree, bounds_round(point, 0)); nearby_next(&near);) {
        int object = clearings->objects[near.item];
        float distance = glms_vec3_distance(point, course->sites[object].pose.position);
        if (distance < CLEARING[course->level->objects[object].kind]) return true;
    }
    return false;
}

static bool near_a_solid(const Course *course, vec3s point) {
    Bounds reach = bounds_round(point, SOLID_CLEARANCE);
    for (Nearby near = nearby(&course->solid_tree, reach); nearby_next(&near);) {
        const Solid *solid = &course->solids[near.item];
        if (solid->moves || body_gap(&solid->body, point).distance < SOLID_CLEARANCE) return true;
    }
    return false;
}

static bool is_open(const Course *course, const Clearings *clearings, Ground ground, vec3s up) {
    vec3s just_under = vec3_step(ground.point, up, -SHORE_HEIGHT);
    return glms_vec3_dot(ground.normal, up) > STEEPEST_COSINE && ground.surface != SURFACE_ICE &&
           !course_is_wet(course, &(Moment){0}, ground.point) &&
           !course_is_wet(course, &(Moment){0}, just_under) &&
           !in_a_clearing(course, clearings, ground.point) && !near_a_solid(course, ground.point);
}

/* Every direction within an angle of the site is as likely as another. */
static vec3s direction_near(Random *random, const Site *site, float angle) {
    float cosine = random_between(random, exact_cos(angle), 1);
    vec3s outward = site_heading(site, random_between(random, 0, 360));
    return vec3_step(glms_vec3_scale(site->direction, cosine), outward,
                     sqrtf(glm_max(0, 1 - cosine * cosine)));
}

static void add_scatter(Arena *arena, Course *course, const Clearings *clearings, int object) {
    const ScatterSpec *spec = &course->level->objects[object].scatter;
    const Site *site = &course->sites[object];
    const Planet *planet = &course->planets[site->planet];
    float angle = spec->radius.given ? glm_min(spec->radius.value / planet->radius, PI) : PI;
    float height = spec->height > 0 ? spec->height : USUAL_HEIGHT[spec->what];

    for (int prop = 0; prop < spec->count; prop++) {
        /* Each prop has its own numbers, so that moving one object does not shuffle a whole wood.
         */
        Random random = {(uint64_t)(uint32_t)spec->seed << 32 | (uint64_t)spec->what << 31 |
                         (uint64_t)prop};
        Solid base = {.surface = SURFACE_ROCK, .object = object, .planet = site->planet};
        base.seed = random_bits(&random);
        float scale = random_between(&random, 1 - HEIGHT_SPREAD, 1 + HEIGHT_SPREAD);
        for (int try = 0; try < TRIES_PER_PROP; try++) {
            vec3s direction = direction_near(&random, site, angle);
            Ground ground = planet_ground_along(planet, direction);
            vec3s up = planet_up(planet, ground.point);
            if (!is_open(course, clearings, ground, up)) continue;
            Pose pose = pose_make(ground.point, up, random_direction(&random));
            add_prop(arena, course, spec->what, base, pose, height * scale);
            break;
        }
    }
}

void add_scatters(Arena *arena, Course *course) {
    Arena scratch = {0};
    Clearings clearings = find_clearings(&scratch, course);
    for (int i = 0; i < course->level->object_count; i++) {
        if (course->level->objects[i].kind == OBJECT_SCATTER)
            add_scatter(arena, course, &clearings, i);
    }
    arena_free(&scratch);
}

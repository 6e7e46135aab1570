/* Builds the water volumes, and finds which of them share a surface. */
#include "course/build.h"

static const float WIDEST_ANGLE = 85 * DEGREE; /* from an outline's middle to its edge */
static const float SAME_LEVEL = 0.05F;         /* m */

static float spread_of(const Planet *planet, float half_width) {
    return exact_tan(glm_min(half_width / planet->radius, WIDEST_ANGLE));
}

static Water make_water(const Course *course, int object) {
    const LevelObject *source = &course->level->objects[object];
    const WaterSpec *spec = &source->water;
    const Site *site = &course->sites[object];
    const Planet *planet = &course->planets[site->planet];
    Water water = {
        .spec = spec,
        .object = object,
        .planet = site->planet,
        .surface = NONE,
        .switches = switches_of(course, object),
        .bottom = glm_min(planet->terrain.lowest, site->altitude),
        .top = site->altitude + site->height,
        .axes =
            pose_make(planet->center, site->direction, site_heading(site, source->place.facing)),
        .current_axis = site_axis(site, spec->current.bearing),
    };
    if (spec->shape == WATER_POND) {
        water.spread.x = water.spread.y = spread_of(planet, pond_reach(planet, spec));
    } else if (spec->shape == WATER_BOX) {
        water.spread.x = spread_of(planet, spec->size.x / 2);
        water.spread.y = spread_of(planet, spec->size.y / 2);
        if (!place_is_grounded(&source->place)) water.bottom = site->altitude;
    }
    return water;
}

/* The angle from the outline's middle to its furthest point. */
static float outline_angle(const Water *water) {
    if (water->spec->shape == WATER_SEA) return PI;
    float across = water->spread.x, along = water->spec->shape == WATER_BOX ? water->spread.y : 0;
    return exact_atan2(sqrtf(across * across + along * along), 1);
}

static Bounds room_for(const Planet *planet, const Water *water) {
    float top = water->top + glm_max(0, water->spec->rise);
    /* A cube's corner is further from its centre than its radius, by up to (√3 - 1) × its core. */
    float furthest = planet->radius + top + 0.74F * planet->core + WATER_TOLERANCE;
    float nearest = glm_max(0, planet->radius + water->bottom - WATER_TOLERANCE);
    float angle = outline_angle(water) + 2 * WATER_TOLERANCE / planet->radius;
    if (angle >= PI / 2) return bounds_round(planet->center, furthest);
    float half = furthest * exact_sin(angle);
    return body_bounds(
        &(Body){SOLID_BOX, water->axes, {half, half}, furthest, -nearest * exact_cos(angle)});
}

static bool can_share_surface(const Course *course, const Water *a, const Water *b) {
    if (a->planet != b->planet || fabsf(a->top - b->top) > SAME_LEVEL) return false;
    if (a->switches != b->switches || a->spec->rise != b->spec->rise) return false;
    if (!b->spec->surface || a->spec->hazard != b->spec->hazard) return false;
    float apart = vec3_angle(a->axes.up, b->axes.up) - outline_angle(a) - outline_angle(b);
    return apart * course->planets[a->planet].radius <= 2 * WATER_TOLERANCE;
}

/* Gives a new surface to a volume and to all that it touches, directly or through others. */
static void spread_surface(Course *course, const Bounds *rooms, int *pending, int first) {
    int count = 0;
    course->waters[first].surface = course->surface_count++;
    pending[count++] = first;
    while (count > 0) {
        int index = pending[--count];
        const Water *water = &course->waters[index];
        for (Nearby near = nearby(&course->water_tree, rooms[index]); nearby_next(&near);) {
            Water *other = &course->waters[near.item];
            if (other->surface != NONE || !can_share_surface(course, water, other)) continue;
            other->surface = water->surface;
            other->top = water->top;
            pending[count++] = near.item;
        }
    }
}

void build_waters(Arena *arena, Course *course) {
    for (int i = 0; i < course->level->object_count; i++) {
        if (course->level->objects[i].kind != OBJECT_WATER) continue;
        course->sites[i].part = course->water_count;
        *ARENA_PUSH(arena, course->waters, course->water_count) = make_water(course, i);
    }

    Bounds *rooms = ARENA_NEW(arena, Bounds, course->water_count);
    for (int i = 0; i < course->water_count; i++) {
        rooms[i] = room_for(&course->planets[course->waters[i].planet], &course->waters[i]);
    }
    course->water_tree = bounds_tree_build(arena, rooms, course->water_count);

    int *pending = ARENA_NEW(arena, int, course->water_count);
    for (int i = 0; i < course->water_count; i++) {
        const Water *water = &course->waters[i];
        if (water->spec->surface && water->surface == NONE)
            spread_surface(course, rooms, pending, i);
    }
}

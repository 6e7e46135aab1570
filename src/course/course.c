#include "course/course.h"

#include "course/build.h"

static const float LEAST_ROUNDING = 3.0F; /* m: the radius of a cube's edges, for runners */

static void start_planets(Arena *arena, Course *course) {
    course->planet_count = course->level->planet_count;
    course->planets = ARENA_NEW(arena, Planet, course->planet_count);
    for (int i = 0; i < course->planet_count; i++) {
        const PlanetSpec *spec = &course->level->objects[i].planet;
        course->planets[i] =
            (Planet){.radius = spec->radius,
                     .core = (1 - spec->roundness) * (spec->radius - LEAST_ROUNDING),
                     .gravity = spec->gravity};
    }
}

static void build_bag(Arena *arena, Course *course) {
    course->bag_count = course->level->bag_count;
    course->bag = ARENA_NEW(arena, Disc, course->bag_count);
    for (int i = 0; i < course->bag_count; i++) disc_build(&course->bag[i], &course->level->bag[i]);
}

const Course *course_build(Arena *arena, const Level *level) {
    Course *course = ARENA_NEW(arena, Course, 1);
    course->level = level;
    course->sites = ARENA_NEW(arena, Site, level->object_count);
    start_planets(arena, course);
    build_directions(course);
    for (int i = 0; i < course->planet_count; i++) build_terrain(arena, course, i);
    build_sites(course);

    course->tee = course->sites[level->tee].pose;
    course->basket = course->sites[level->basket].pose;
    course->wind_axis = site_axis(&course->sites[level->tee], level->wind.bearing);
    build_fixtures(arena, course);
    build_waters(arena, course);
    build_solids(arena, course);
    build_bag(arena, course);
    return course;
}

const Course *course_load(Arena *arena, LevelSource source, Diagnostics *diagnostics) {
    *diagnostics = (Diagnostics){.arena = arena, .path = source.path, .text = source.text};
    const Level *level = level_parse(arena, source, diagnostics);
    return level ? course_build(arena, level) : NULL;
}

#include "editor/pick.h"

#include "course/query.h"
#include "editor/pins.h"

static const float PIN_REACH = 14;       /* units */
static const float SIGHT = 6000;         /* m */
static const float SIGHT_RADIUS = 0.02F; /* m */
static const float WADING_DEPTH = 0.1F;  /* m over the ground at which water is looked for */
enum { DESCENT_STEPS = 48 };

static const Moment START = {0};

/* A line of sight, cut short at the first thing that it has met. */
typedef struct Sight {
    vec3s from, to;
    bool hit;
    int object; /* NONE for the ground */
} Sight;

static Sight look_at_ground(const Overlay *overlay, vec2s point) {
    vec3s eye = overlay->view.viewpoint.eye;
    Sight sight = {eye, vec3_step(eye, overlay_ray(overlay, point), SIGHT), .object = NONE};
    Hit hit;
    sight.hit = course_sweep(overlay->course, &START, sight.from, sight.to, SIGHT_RADIUS, 0, &hit);
    if (sight.hit) sight.to = hit.center;
    return sight;
}

static bool meets(const Course *course, const Sight *sight, int solid, vec3s *point) {
    Body body;
    float fraction;
    Gap gap;
    vec3s travel = glms_vec3_sub(sight->to, sight->from);
    if (!course_body(course, &START, solid, &body) ||
        !body_sweep(&body, sight->from, travel, SIGHT_RADIUS, &fraction, &gap)) {
        return false;
    }
    *point = vec3_step(sight->from, travel, fraction);
    return true;
}

static int nearest_pin(const Overlay *overlay, vec2s point) {
    int nearest = NONE;
    float least = PIN_REACH;
    for (int i = 0; i < overlay->course->level->object_count; i++) {
        vec2s pin;
        if (!pin_shows(overlay, i, &pin) || glms_vec2_distance(pin, point) > least) continue;
        least = glms_vec2_distance(pin, point);
        nearest = i;
    }
    return nearest;
}

int pick_next_pin(const Overlay *overlay, vec2s point, int object) {
    int count = overlay->course->level->object_count;
    for (int step = 1; step < count; step++) {
        vec2s pin;
        int other = (object + step) % count;
        if (pin_shows(overlay, other, &pin) && glms_vec2_distance(pin, point) < PIN_REACH)
            return other;
    }
    return object;
}

/* A star, pad or switch has no solid, but is larger than its pin from near by. */
static int fixture_in_sight(const Course *course, const Sight *sight) {
    for (int i = 0; i < course->level->object_count; i++) {
        const LevelObject *object = &course->level->objects[i];
        int part = course->sites[i].part;
        float radius = object->kind == OBJECT_STAR     ? STAR_RADIUS
                       : object->kind == OBJECT_PAD    ? object->pad.radius
                       : object->kind == OBJECT_SWITCH ? course->switches[part].radius
                                                       : 0;
        if (radius == 0) continue;
        vec3s center = course_object_position(course, &START, i);
        if (glms_vec3_distance(vec3_nearest_on_segment(sight->from, sight->to, center), center) <
            radius)
            return i;
    }
    return NONE;
}

/* A sea is left out: it would leave nowhere to take hold of the planet. */
static int water_in_sight(const Overlay *overlay, vec2s point, const Sight *sight) {
    const Course *course = overlay->course;
    for (int i = 0; i < course->water_count; i++) {
        const Water *water = &course->waters[i];
        const Planet *planet = &course->planets[water->planet];
        if (water->spec->shape == WATER_SEA) continue;
        vec3s direction = pick_at_altitude(overlay, point, water->planet, water->top);
        vec3s top = planet_point(planet, direction, water->top);
        bool in_front =
            glms_vec3_distance(sight->from, top) < glms_vec3_distance(sight->from, sight->to);
        if (in_front && water_covers(water, planet, direction, 0)) return water->object;
    }
    int water = course_water_at(course, &START,
                                vec3_step(sight->to, course_up(course, sight->to), WADING_DEPTH))
                    .water;
    return water != NONE && course->waters[water].spec->shape != WATER_SEA
               ? course->waters[water].object
               : NONE;
}

int pick_object(const Overlay *overlay, vec2s point) {
    const Course *course = overlay->course;
    int object = nearest_pin(overlay, point);
    if (object != NONE) return object;

    Sight sight = look_at_ground(overlay, point);
    for (int i = 0; i < course->solid_count; i++) {
        if (meets(course, &sight, i, &sight.to)) sight.object = course->solids[i].object;
    }
    object = fixture_in_sight(course, &sight);
    if (object == NONE) object = sight.object;
    return object != NONE ? object : water_in_sight(overlay, point, &sight);
}

static bool moves_with(const Level *level, int object, int carried) {
    while (object != NONE && object != carried) object = object_anchor(&level->objects[object]);
    return object != NONE;
}

bool pick_footing(const Overlay *overlay, vec2s point, bool on_platforms, int carried,
                  Footing *footing) {
    const Course *course = overlay->course;
    Sight sight = look_at_ground(overlay, point);
    for (int i = 0; i < course->solid_count && on_platforms; i++) {
        const Solid *solid = &course->solids[i];
        vec3s contact;
        if (solid->role == ROLE_PLATFORM && meets(course, &sight, i, &contact) &&
            !moves_with(course->level, solid->object, carried)) {
            sight = (Sight){sight.from, contact, true, solid->object};
        }
    }
    int planet = sight.object == NONE ? course_planet_at(course, sight.to)
                                      : course->sites[sight.object].planet;
    *footing = (Footing){
        {planet, planet_direction(&course->planets[planet], sight.to), sight.object}, sight.to};
    return sight.hit;
}

vec3s pick_at_altitude(const Overlay *overlay, vec2s point, int planet, float altitude) {
    const Planet *below = &overlay->course->planets[planet];
    vec3s position = overlay->view.viewpoint.eye, ray = overlay_ray(overlay, point);
    /* Altitude is a distance from the bare planet, so a step of that length never goes too far. */
    for (int i = 0; i < DESCENT_STEPS && glms_vec3_dot(ray, planet_up(below, position)) < 0; i++) {
        position = vec3_step(position, ray, fmaxf(planet_altitude(below, position) - altitude, 0));
    }
    return planet_direction(below, position);
}

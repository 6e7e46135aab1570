#include "course/check.h"

#include "course/basket.h"
#include "course/query.h"
#include "level/format.h"

/* m over a tee or a basket, at which it must be in the open. */
static const float PROBE_HEIGHTS[] = {0.75F, 0.15F, 1.35F};
static const float LEAST_HOLE_LENGTH = 0.9F; /* m */

/* A planet is out of reach only if it is so by a wide margin. */
static const float THROWING_HEIGHT = 6.0F; /* m over the highest foothold, with a jump */
static const float HIGHEST_THROW = 200.0F; /* m: drag stops a disc by then in any gravity */

static const Moment START = {0};

static const char *noun_of(const LevelObject *object) {
    return OBJECT_SCHEMAS[object->kind].noun;
}

/* What a point is inside, of the things that will still be there when it is needed; or NONE. */
static int obstacle_at(const Course *course, vec3s point, bool from_the_start) {
    for (Nearby near = nearby(&course->solid_tree, bounds_round(point, 0)); nearby_next(&near);) {
        const Solid *solid = &course->solids[near.item];
        bool stays = from_the_start || !(solid->switches || solid->moves);
        Body body;
        if (stays && solid->role & (BLOCKS_VIEW | ROLE_TRUNK) &&
            course_body(course, &START, near.item, &body) && body_gap(&body, point).distance < 0) {
            return solid->object;
        }
    }
    int index = course_water_at(course, &START, point).water;
    if (index == NONE) return NONE;
    const Water *water = &course->waters[index];
    return water->spec->hazard && (from_the_start || !water->switches) ? water->object : NONE;
}

/* False if it had to add a fault. */
static bool check_point(const Course *course, int index, vec3s point, Diagnostics *diagnostics) {
    const LevelObject *object = &course->level->objects[index];
    int obstacle = obstacle_at(course, point, object->kind == OBJECT_TEE);
    if (obstacle == NONE || course->level->objects[obstacle].faulty) return true;
    const LevelObject *other = &course->level->objects[obstacle];
    diagnostics_add(diagnostics, object->mark,
                    "the %s is inside a %s: the %s on line %d; move one of them, or put it on top "
                    "with 'on'",
                    noun_of(object), other->kind == OBJECT_WATER ? "hazard" : "solid",
                    noun_of(other), other->mark.line);
    return false;
}

static void check_in_the_open(const Course *course, int index, Diagnostics *diagnostics) {
    const LevelObject *object = &course->level->objects[index];
    const Site *site = &course->sites[index];
    bool star = object->kind == OBJECT_STAR;
    vec3s middle = star ? course->stars[site->part].center
                        : pose_point(&site->pose, VEC3(0, 0, PROBE_HEIGHTS[0]));
    float height = planet_ground(&course->planets[site->planet], middle).height;
    if (height < 0) {
        diagnostics_add(diagnostics, object->mark,
                        "the %s is under the ground; without altitude and lift it stands on it",
                        noun_of(object));
        return;
    }
    bool open = check_point(course, index, middle, diagnostics);
    for (int i = 1; open && !star && i < COUNT_OF(PROBE_HEIGHTS); i++) {
        open = check_point(course, index, pose_point(&site->pose, VEC3(0, 0, PROBE_HEIGHTS[i])),
                           diagnostics);
    }
}

static void check_basket(const Course *course, Diagnostics *diagnostics) {
    const Level *level = course->level;
    float length = glms_vec3_distance(course->tee.position, course->basket.position);
    if (length < LEAST_HOLE_LENGTH && !level->objects[level->tee].faulty) {
        diagnostics_add(diagnostics, level->objects[level->basket].mark,
                        "the basket stands on the tee; move it at least a metre away");
    }
    int water =
        course_water_at(course, &START, pose_point(&course->basket, VEC3(0, 0, BASKET_CHAIN_TOP)))
            .water;
    if (water != NONE && !course->waters[water].switches && !course->waters[water].spec->hazard) {
        diagnostics_warn(diagnostics, level->objects[level->basket].mark,
                         "the basket is under water, and discs float; raise it, or let a switch "
                         "drain the water");
    }
}

static void check_switch(const Course *course, const SwitchSpec *spec, Diagnostics *diagnostics) {
    for (const Reference *target = spec->targets; target < spec->targets + spec->target_count;
         target++) {
        const LevelObject *object = &course->level->objects[target->object];
        int part = course->sites[target->object].part;
        const char *missing = NULL;
        if (object->kind == OBJECT_WATER && object->water.rise == 0) missing = "rise";
        if (object->kind == OBJECT_PLATFORM && !course->solids[part].moves) missing = "move";
        if (missing && !object->faulty) {
            diagnostics_add(diagnostics, target->mark,
                            "the switch would do nothing to '%s'; give that %s a '%s'",
                            target->name, noun_of(object), missing);
        }
    }
}

static void check_footing(const Course *course, const LevelObject *object,
                          Diagnostics *diagnostics) {
    const Reference *on = &object->place.on;
    if (!on->name || course->level->objects[on->object].kind != OBJECT_PLATFORM) return;
    if (!course->solids[course->sites[on->object].part].moves) return;
    diagnostics_add(diagnostics, on->mark,
                    "'%s' moves, and would leave the %s in the air; put it on something still",
                    on->name, noun_of(object));
}

static bool any_is_faulty(const Level *level, ObjectKind kind) {
    for (int i = 0; i < level->object_count; i++) {
        if (level->objects[i].kind == kind && level->objects[i].faulty) return true;
    }
    return false;
}

static void check_worked(const Course *course, int index, Diagnostics *diagnostics) {
    const LevelObject *object = &course->level->objects[index];
    int part = course->sites[index].part;
    if (object->kind == OBJECT_GATE && !course->solids[part].switches) {
        diagnostics_add(
            diagnostics, object->mark,
            "no switch opens this gate; name it as a switch's target, or make it a platform");
    } else if (object->kind == OBJECT_WATER && object->water.rise != 0 &&
               !course->waters[part].switches) {
        diagnostics_add(diagnostics, object->mark,
                        "no switch works this water's 'rise'; name it as a switch's target");
    }
}

static bool reaches_into(const Planet *planet, const Planet *other) {
    if (planet_altitude(other, planet->center) < 0) return true;
    return planet_ground(other, planet_ground(planet, other->center).point).height < 0;
}

static void check_overlaps(const Course *course, int index, Diagnostics *diagnostics) {
    const LevelObject *objects = course->level->objects;
    const Planet *planet = &course->planets[index];
    for (int other = 0; other < index; other++) {
        if (objects[other].faulty) continue;
        if (reaches_into(planet, &course->planets[other]) ||
            reaches_into(&course->planets[other], planet)) {
            diagnostics_add(diagnostics, objects[index].mark,
                            "this planet overlaps the one on line %d; move its center, or use "
                            "'above' and a 'gap'",
                            objects[other].mark.line);
        }
    }
}

/* The altitude that an object can take a player or a disc to. */
static float top_of(const Course *course, int index) {
    const LevelObject *object = &course->level->objects[index];
    const Site *site = &course->sites[index];
    float top = site->altitude + site->height;
    switch (object->kind) {
    case OBJECT_PLATFORM: return top + glm_max(0, object->platform.move.rise);
    case OBJECT_WATER: return top + glm_max(0, object->water.rise);
    case OBJECT_PAD:
        return top + course->pads[site->part].height + course->pads[site->part].arc.height;
    case OBJECT_WIND_ZONE: return top + glm_max(0, object->wind_zone.wind.rise);
    case OBJECT_TEE: return top;
    default: return 0;
    }
}

/* The altitude that the fastest disc would climb to if there were no air. */
static float ceiling_of(const Course *course, int index) {
    const Level *level = course->level;
    const Planet *planet = &course->planets[index];
    float start = planet->terrain.highest, speed = 0;
    for (int i = level->planet_count; i < level->object_count; i++) {
        if (course->sites[i].planet == index) start = glm_max(start, top_of(course, i));
    }
    for (int i = 0; i < level->bag_count; i++) speed = glm_max(speed, level->bag[i].top_speed);
    start = glm_max(start, 0) + THROWING_HEIGHT;

    float radius = planet->radius;
    float inverse = 1 / (radius + start) - speed * speed / (2 * planet->gravity * radius * radius);
    float highest = start + HIGHEST_THROW;
    return inverse > 1 / (radius + highest) ? 1 / inverse - radius : highest;
}

/* A bit for each planet that a pad or a throw leads to from this one. */
static unsigned ways_from(const Course *course, int index) {
    const Planet *planet = &course->planets[index];
    float ceiling = ceiling_of(course, index);
    unsigned ways = 0;
    for (int i = 0; i < course->planet_count; i++) {
        const Planet *other = &course->planets[i];
        vec3s top = planet_point(planet, planet_direction(planet, other->center), ceiling);
        bool reached = planet_altitude(planet, other->center) - other->radius < ceiling ||
                       planet_pull(other, top) > planet_pull(planet, top);
        ways |= (unsigned)reached << i;
    }
    for (int i = 0; i < course->pad_count; i++) {
        const Pad *pad = &course->pads[i];
        if (pad->kind == PAD_LAUNCH && pad->arc.start == planet)
            ways |= 1U << (pad->arc.end - course->planets);
    }
    return ways;
}

static unsigned reachable_planets(const Course *course) {
    unsigned reached = 1U << course->sites[course->level->tee].planet, left = 0;
    while (left != reached) {
        int next = __builtin_ctz(reached & ~left);
        left |= 1U << next;
        reached |= ways_from(course, next);
    }
    return reached;
}

/* A planet with nothing to fetch from it is scenery, and may be anywhere. */
static void check_reach(const Course *course, Diagnostics *diagnostics) {
    const Level *level = course->level;
    if (any_is_faulty(level, OBJECT_PLANET) || any_is_faulty(level, OBJECT_TEE) ||
        any_is_faulty(level, OBJECT_PAD))
        return;
    unsigned excused = reachable_planets(course);
    for (int i = level->planet_count; i < level->object_count; i++) {
        const LevelObject *object = &level->objects[i];
        int planet = course->sites[i].planet;
        bool needed =
            i == level->basket || object->kind == OBJECT_STAR || object->kind == OBJECT_SWITCH;
        if (!needed || object->faulty || excused >> planet & 1) continue;
        excused |= 1U << planet;
        diagnostics_add(diagnostics, level->objects[planet].mark,
                        "this planet is unreachable from the tee, but the %s on line %d is on it; "
                        "bring it nearer, or add a launch pad with a target there",
                        noun_of(object), object->mark.line);
    }
}

void course_check(const Course *course, Diagnostics *diagnostics) {
    const Level *level = course->level;
    bool switches_sound = !any_is_faulty(level, OBJECT_SWITCH);
    for (int i = 0; i < level->object_count; i++) {
        const LevelObject *object = &level->objects[i];
        ObjectKind kind = object->kind;
        if (object->faulty) continue;
        if (kind == OBJECT_PLANET) check_overlaps(course, i, diagnostics);
        if (kind == OBJECT_TEE || kind == OBJECT_BASKET || kind == OBJECT_STAR)
            check_in_the_open(course, i, diagnostics);
        if (kind == OBJECT_BASKET) check_basket(course, diagnostics);
        if (kind == OBJECT_SWITCH) check_switch(course, &object->switch_, diagnostics);
        if (kind == OBJECT_BASKET || kind == OBJECT_PAD || kind == OBJECT_SWITCH)
            check_footing(course, object, diagnostics);
        if (switches_sound) check_worked(course, i, diagnostics);
    }
    check_reach(course, diagnostics);
}

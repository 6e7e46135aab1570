/* Builds what is set off by touch, or only shown: pads, wind zones, stars, switches and hints. */
#include "course/build.h"

#include "course/query.h"

static const float BOUNCE_HEIGHT = 6.0F;    /* m, unless the level says */
static const float LEAST_ARC_HEIGHT = 3.0F; /* m, likewise */
static const float STAR_HEIGHT = 1.0F;      /* m over its place */
static const float BUTTON_RADIUS = 0.9F;    /* m */
static const float TARGET_RADIUS = 0.9F;    /* m */
static const float TARGET_HEIGHT = 2.0F;    /* m */

static Arc arc_to(const Course *course, const Site *site, int target, Optional height) {
    const Site *goal = &course->sites[target];
    const Planet *start = &course->planets[site->planet], *end = &course->planets[goal->planet];
    vec3s to = vec3_step(goal->pose.position, goal->pose.up, goal->height);
    if (course->level->objects[target].kind == OBJECT_PLANET) {
        to = planet_ground(end, site->pose.position).point;
    }
    Arc arc = arc_make(start, site->pose.position, end, to, height.value);
    if (!height.given) {
        /* High enough to come down on a raised target, and not meet its side. */
        float climb = start == end ? fabsf(planet_altitude(end, to) - site->altitude) : 0;
        float by_distance = course->level->guideline.height_by_distance * arc_span(&arc);
        arc.height = glm_max(by_distance, LEAST_ARC_HEIGHT + climb / 2);
    }
    return arc;
}

static Pad make_pad(const Course *course, int object) {
    const PadSpec *spec = &course->level->objects[object].pad;
    const Site *site = &course->sites[object];
    Pad pad = {.object = object, .kind = spec->kind, .pose = site->pose, .radius = spec->radius};
    if (spec->kind == PAD_LAUNCH) {
        pad.arc = arc_to(course, site, spec->target.object, spec->height);
    } else {
        pad.height = spec->height.given ? spec->height.value : BOUNCE_HEIGHT;
    }
    return pad;
}

static WindZone make_zone(const Course *course, int object) {
    const WindZoneSpec *spec = &course->level->objects[object].wind_zone;
    const Site *site = &course->sites[object];
    Body body = {.shape = SOLID_BOX,
                 .pose = site->pose,
                 .half = {spec->size.x / 2, spec->size.y / 2},
                 .height = spec->size.z};
    if (place_is_grounded(&course->level->objects[object].place)) {
        body.footing = footing_under(&course->planets[site->planet], &body);
    }
    vec3s heading = vec3_tangent(site_heading(site, spec->wind.bearing), site->pose.up);
    vec3s level = glms_vec3_scale(heading, spec->wind.speed);
    return (WindZone){object, body, vec3_step(level, site->pose.up, spec->wind.rise)};
}

static Star make_star(const Course *course, int object) {
    const Pose *pose = &course->sites[object].pose;
    return (Star){object, vec3_step(pose->position, pose->up, STAR_HEIGHT), pose->up};
}

static Switch make_switch(const Course *course, int object) {
    const SwitchSpec *spec = &course->level->objects[object].switch_;
    const Pose *pose = &course->sites[object].pose;
    bool target = spec->trigger == TRIGGER_DISC;
    return (Switch){.object = object,
                    .trigger = spec->trigger,
                    .pose = *pose,
                    .center = vec3_step(pose->position, pose->up, target ? TARGET_HEIGHT : 0),
                    .radius = target ? TARGET_RADIUS : BUTTON_RADIUS,
                    .travel_ticks = int_max(1, ticks_in(spec->seconds)),
                    .hold_ticks = spec->hold > 0 ? int_max(1, ticks_in(spec->hold)) : 0};
}

static Hint make_hint(const Course *course, int object) {
    const HintSpec *spec = &course->level->objects[object].hint;
    const Site *site = &course->sites[object];
    Hint hint = {object, spec->text, site->pose.position, spec->radius,
                 spec->target.object != NONE};
    if (hint.has_arc) hint.arc = arc_to(course, site, spec->target.object, spec->height);
    return hint;
}

uint32_t switches_of(const Course *course, int object) {
    uint32_t bits = 0;
    for (int i = 0; i < course->switch_count; i++) {
        const SwitchSpec *spec = &course->level->objects[course->switches[i].object].switch_;
        for (int target = 0; target < spec->target_count; target++) {
            if (spec->targets[target].object == object) bits |= 1U << i;
        }
    }
    return bits;
}

static void add_fixture(Arena *arena, Course *course, int object) {
    int *part = &course->sites[object].part;
    switch (course->level->objects[object].kind) {
    case OBJECT_PAD:
        *part = course->pad_count;
        *ARENA_PUSH(arena, course->pads, course->pad_count) = make_pad(course, object);
        break;
    case OBJECT_WIND_ZONE:
        *part = course->zone_count;
        *ARENA_PUSH(arena, course->zones, course->zone_count) = make_zone(course, object);
        break;
    case OBJECT_STAR:
        *part = course->star_count;
        *ARENA_PUSH(arena, course->stars, course->star_count) = make_star(course, object);
        break;
    case OBJECT_SWITCH:
        *part = course->switch_count;
        *ARENA_PUSH(arena, course->switches, course->switch_count) = make_switch(course, object);
        break;
    case OBJECT_HINT:
        *part = course->hint_count;
        *ARENA_PUSH(arena, course->hints, course->hint_count) = make_hint(course, object);
        break;
    default: break;
    }
}

void build_fixtures(Arena *arena, Course *course) {
    for (int i = 0; i < course->level->object_count; i++) add_fixture(arena, course, i);
    assert(course->star_count <= MAX_STARS && course->switch_count <= MAX_SWITCHES);

    Bounds *bounds = ARENA_NEW(arena, Bounds, int_max(course->pad_count, course->zone_count));
    for (int i = 0; i < course->pad_count; i++) {
        const Pad *pad = &course->pads[i];
        bounds[i] = bounds_round(pad->pose.position, pad->radius + PAD_THICKNESS);
    }
    course->pad_tree = bounds_tree_build(arena, bounds, course->pad_count);
    for (int i = 0; i < course->zone_count; i++) bounds[i] = body_bounds(&course->zones[i].body);
    course->zone_tree = bounds_tree_build(arena, bounds, course->zone_count);
}

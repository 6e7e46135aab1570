#include "scene/guideline.h"

#include "course/basket.h"
#include "course/query.h"
#include "scene/palette.h"

static const vec3s PLAIN_COLOR = RGB_INIT(0xffffff);
static const vec3s RING_COLOR = RGB_INIT(0xffe14a);
static const vec3s CHAINS_COLOR = RGB_INIT(0x8dff7a); /* the ring also stands up round them */

static const float LEAST_RING_RADIUS = 0.7F; /* m */
static const float PIP_RADIUS = 0.13F;       /* m, of the ring in the ring's middle */
static const float DRAPE_REACH = 0.7F; /* ring radii up and down within which it finds ground */
static const float DRAPE_LIFT = 0.06F; /* m */
static const float TRACK_GAP = 0.05F;  /* share of a track, on each side of a change of planet */

static const RibbonStyle FLIGHT_STYLE = {.opacity = 1,
                                         .band = 0.35F,
                                         .least_width = 1.35F * DEGREE,
                                         .fade_in = 1.6F,
                                         .clearance = 2.5F,
                                         .hidden_opacity = 0.3F};
static const RibbonStyle RING_STYLE = {
    .spec = {.faces = 40, .thickness = 0.22F, .tiling = 1},
    .plain = true,
    .opacity = 1,
    .least_width = 0.6F * DEGREE,
    .hidden_opacity = 0.4F,
};
static const RibbonStyle DOTS_STYLE = {
    .spec = {.faces = 48, .thickness = 0.2F, .texture = TEXTURE_DOTS, .tiling = 0.25F},
    .color = RGB_INIT(0xffe14a),
    .opacity = 0.9F,
    .least_width = 0.6F * DEGREE,
    .fade_in = 2.5F,
};

typedef struct Ring {
    const Course *course;
    const Moment *moment;
    Pose pose; /* its up is the normal of what it lies on */
    float radius;
    bool draped;
} Ring;

/* Raises a point of the ground to the top of any water on it, but not past a ceiling. */
static vec3s surface_over(const Course *course, const Moment *moment, vec3s ground, vec3s ceiling) {
    vec3s up = course_up(course, ground);
    vec3s point = vec3_step(ground, up, DRAPE_LIFT);
    float depth = course_water_at(course, moment, point).depth;
    bool fits = depth < glms_vec3_dot(glms_vec3_sub(ceiling, ground), up) + DRAPE_LIFT;
    return depth > 0 && fits ? vec3_step(point, up, depth + DRAPE_LIFT) : point;
}

static vec3s point_over_track(const GroundTrack *track, float t) {
    Path line = path_of_polyline(&track->line);
    return line.point(line.shape, glm_clamp_zo(t));
}

static int planet_under(const GroundTrack *track, float t) {
    return course_planet_at(track->course, point_over_track(track, t));
}

static vec3s point_of_ground_track(const void *shape, float t) {
    const GroundTrack *track = shape;
    vec3s point = point_over_track(track, t);
    Ground ground = planet_ground(&track->course->planets[planet_under(track, t)], point);
    return surface_over(track->course, track->moment, ground.point, point);
}

/* It does not cross the space between two planets. */
static bool ground_track_shows(const void *shape, float t) {
    const GroundTrack *track = shape;
    if (planet_under(track, t - TRACK_GAP) != planet_under(track, t + TRACK_GAP)) return false;
    if (!track->land_only) return true;
    vec3s point = point_of_ground_track(track, t);
    vec3s under = vec3_step(point, course_up(track->course, point), -2 * DRAPE_LIFT);
    return course_water_at(track->course, track->moment, under).water == NONE;
}

Path path_of_ground_track(const GroundTrack *track) {
    return (Path){point_of_ground_track, track, ground_track_shows};
}

static vec3s point_of_ring(const void *shape, float t) {
    const Ring *ring = shape;
    vec3s flat = pose_point(&ring->pose,
                            VEC3(cosf(TAU * t) * ring->radius, sinf(TAU * t) * ring->radius, 0));
    if (!ring->draped) return flat;

    float reach = ring->radius * DRAPE_REACH;
    vec3s above = vec3_step(flat, ring->pose.up, reach);
    Hit hit;
    bool found = course_sweep(ring->course, ring->moment, above,
                              vec3_step(flat, ring->pose.up, -reach), 0, BLOCKS_VIEW, &hit);
    return surface_over(ring->course, ring->moment, found ? hit.center : flat, above);
}

static void add_ring(RibbonMesh *mesh, const Course *course, const Moment *moment,
                     const Forecast *forecast) {
    RibbonStyle style = RING_STYLE;
    style.color = forecast->at_chains ? CHAINS_COLOR : RING_COLOR;
    Ring ring = {course, moment, pose_make(forecast->landing, forecast->normal, VEC3_ZERO),
                 fmaxf(forecast->scatter, LEAST_RING_RADIUS), .draped = !forecast->at_chains};
    if (forecast->at_chains) {
        vec3s to_thrower = glms_vec3_sub(forecast->points[0], forecast->landing);
        ring.pose = pose_make(forecast->landing, vec3_tangent(to_thrower, course->basket.up),
                              course->basket.up);
        ring.radius = BASKET_CHAIN_RADIUS;
        style.spec.thickness /= 2;
    }
    ribbon_add(mesh, course, (Path){point_of_ring, &ring}, &style);
    if (forecast->at_chains) return;
    ring.radius = PIP_RADIUS;
    style.spec.faces /= 4;
    ribbon_add(mesh, course, (Path){point_of_ring, &ring}, &style);
}

void guideline_add(RibbonMesh *mesh, const Course *course, const Moment *moment,
                   const Forecast *forecast) {
    if (forecast->mode == GUIDELINE_OFF) return;
    GroundTrack track = {course, moment, {forecast->points, forecast->point_count}};
    RibbonStyle style = FLIGHT_STYLE;
    style.spec = course->level->guideline;
    style.color = PLAIN_COLOR;
    /* A throw that never comes down, or comes down on another planet, has no parabola. */
    bool exact = forecast->mode == GUIDELINE_FLIGHT || forecast->lost ||
                 forecast->arc.start != forecast->arc.end;
    ribbon_add(mesh, course, exact ? path_of_polyline(&track.line) : path_of_arc(&forecast->arc),
               &style);
    if (forecast->lost) return;
    add_ring(mesh, course, moment, forecast);
    ribbon_add(mesh, course, path_of_ground_track(&track), &DOTS_STYLE);
}

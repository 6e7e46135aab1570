#include "editor/orbit.h"

#include "editor/arrange.h"
#include "editor/overlay.h"

static const float FIELD = 45 * DEGREE;
static const float USUAL_TILT = 55 * DEGREE, LEAST_TILT = 8 * DEGREE, MOST_TILT = 89 * DEGREE;
static const float NEAREST = 5;          /* m */
static const float FURTHEST = 8;         /* planet radii */
static const float VISIT_NEAREST = 24;   /* m */
static const float VISIT_SIZES = 3.2F;   /* how many times its size an object is seen from */
static const float HOLE_LENGTHS = 1.75F; /* and the hole */
static const float PLANET_SIZE = 1.3F;   /* radii that must show */
static const float ZOOM_STEP = 0.8F;
static const float FOLLOW_RATE = 16;  /* 1/s */
static const float EYE_CLEARANCE = 1; /* m over the ground */

int orbit_planet(const Orbit *orbit, const Course *course) {
    return orbit->planet < course->planet_count ? orbit->planet : 0;
}

static float ground_altitude(const Planet *planet, vec3s direction) {
    return planet_altitude(planet, overlay_ground(planet, direction));
}

Orbit orbit_start(const Course *course) {
    const Site *tee = &course->sites[course->level->tee],
               *basket = &course->sites[course->level->basket];
    const Planet *planet = &course->planets[tee->planet];
    vec3s end = planet_direction(planet, basket->pose.position);
    float angle = vec3_angle(tee->direction, end);
    vec3s middle = vec3_turn_towards(tee->direction, end, angle / 2);
    OrbitPose pose = {middle, compass_heading(middle, 0), ground_altitude(planet, middle),
                      fmaxf(HOLE_LENGTHS * angle * planet->radius, 2 * VISIT_NEAREST), USUAL_TILT};
    return (Orbit){tee->planet, pose, pose};
}

static void face(OrbitPose *pose, vec3s direction) {
    pose->heading = vec3_tangent(vec3_carry(pose->heading, pose->direction, direction), direction);
    pose->direction = direction;
}

void orbit_pan(Orbit *orbit, const Course *course, float right, float up) {
    const Planet *planet = &course->planets[orbit_planet(orbit, course)];
    OrbitPose *goal = &orbit->goal;
    float angle = 2 * tanf(FIELD / 2) * goal->distance / planet->radius;
    vec3s side = glms_vec3_cross(goal->heading, goal->direction);
    vec3s step = vec3_step(glms_vec3_scale(side, right * angle), goal->heading, up * angle);
    float ground = ground_altitude(planet, goal->direction);
    face(goal, glms_vec3_normalize(glms_vec3_add(goal->direction, step)));
    /* It comes down from a high object as it leaves it. */
    float height = (goal->altitude - ground) * expf(-3 * hypotf(right, up));
    goal->altitude = ground_altitude(planet, goal->direction) + height;
}

void orbit_turn(Orbit *orbit, float right, float down) {
    OrbitPose *goal = &orbit->goal;
    goal->heading = vec3_turn(goal->heading, goal->direction, -right);
    goal->tilt = glm_clamp(goal->tilt + down, LEAST_TILT, MOST_TILT);
}

void orbit_zoom(Orbit *orbit, float steps) {
    orbit->goal.distance *= powf(ZOOM_STEP, steps);
}

static vec3s focus_of(const Orbit *orbit, const Course *course) {
    vec3s point = planet_point(&course->planets[orbit_planet(orbit, course)], orbit->now.direction,
                               orbit->now.altitude);
    return glms_vec3_add(point, orbit->lag);
}

void orbit_visit(Orbit *orbit, const Course *course, int object, float size) {
    const Site *site = &course->sites[object];
    vec3s before = focus_of(orbit, course);
    orbit->planet = site->planet;
    orbit->lag = VEC3_ZERO;
    orbit->lag = glms_vec3_sub(before, focus_of(orbit, course));

    const LevelObject *source = &course->level->objects[object];
    float bearing = compass_bearing(orbit->goal.direction, orbit->goal.heading);
    if (object_has_place(source)) {
        face(&orbit->goal, site->direction);
        orbit->goal.altitude = site->altitude;
    } else {
        size = PLANET_SIZE * course->planets[site->planet].radius;
        /* From the side, so that what a moon hangs over shows too. */
        if (source->kind == OBJECT_PLANET && source->planet.above)
            face(&orbit->goal, glms_vec3_cross(site->direction, site->north));
        orbit->goal.altitude = 0;
    }
    orbit->goal.heading = compass_heading(orbit->goal.direction, bearing);
    orbit->goal.distance = fmaxf(VISIT_SIZES * size, VISIT_NEAREST);
}

static void follow(OrbitPose *now, const OrbitPose *goal, float share) {
    face(now, vec3_turn_towards(now->direction, goal->direction,
                                share * vec3_angle(now->direction, goal->direction)));
    vec3s heading = vec3_carry(goal->heading, goal->direction, now->direction);
    now->heading = vec3_turn(now->heading, now->direction,
                             share * vec3_angle_about(now->heading, heading, now->direction));
    now->altitude = glm_lerp(now->altitude, goal->altitude, share);
    now->distance = glm_lerp(now->distance, goal->distance, share);
    now->tilt = glm_lerp(now->tilt, goal->tilt, share);
}

Viewpoint orbit_update(Orbit *orbit, const Course *course, float seconds) {
    const Planet *planet = &course->planets[orbit_planet(orbit, course)];
    const OrbitPose *now = &orbit->now;
    float share = 1 - expf(-FOLLOW_RATE * seconds);
    orbit->goal.distance = glm_clamp(orbit->goal.distance, NEAREST, FURTHEST * planet->radius);
    follow(&orbit->now, &orbit->goal, share);
    orbit->lag = glms_vec3_scale(orbit->lag, 1 - share);

    /* From afar it looks straight down, which keeps the whole planet in the middle. */
    float tilt = glm_lerp(now->tilt, MOST_TILT,
                          glm_smoothstep(0.7F * planet->radius + VISIT_NEAREST,
                                         2.2F * planet->radius + VISIT_NEAREST, now->distance));
    vec3s focus = focus_of(orbit, course);
    vec3s back = vec3_step(glms_vec3_scale(now->heading, -cosf(tilt)), now->direction, sinf(tilt));
    vec3s eye = vec3_step(focus, back, now->distance);
    for (const Planet *other = course->planets; other < course->planets + course->planet_count;
         other++) {
        float sunk = EYE_CLEARANCE - planet_ground(other, eye).height;
        if (sunk > 0) eye = vec3_step(eye, planet_up(other, eye), sunk);
    }
    return viewpoint_looking_at(eye, focus, glms_vec3_add(now->heading, now->direction), FIELD);
}

#include "scene/view.h"

#include "course/query.h"

#define SUN_SLANT 0.85F  /* the tangent of the light's angle from straight overhead */
#define SUN_HEIGHT 0.12F /* the tangent of the angle over the level at which the sky shows it */
#define FOCUS_NEAR 20.0F /* m from the player: within this the light ignores the camera */
#define FOCUS_FAR 70.0F  /* and beyond this it ignores the player */
#define FACET_SAG 0.5F   /* m that coarse triangles may lie under the lowest ground */
#define DETAILED_HEIGHT 500.0F    /* pixels */
#define LEAST_NEAR 0.1F           /* m */
#define NEAR_SHARE 0.03F          /* of the way to the ground or the player */
#define LEAST_SKY_DISTANCE 600.0F /* m */

/* To the left of the line of play, so that shapes are lit from the side all the way round. */
static vec3s sun_side(const Course *course) {
    return pose_direction(&course->tee, VEC3(-0.93F, -0.2F, 0.3F));
}

static vec3s sun_over(const Course *course, int planet, vec3s focus, float height) {
    vec3s up = planet_up(&course->planets[planet], focus);
    return vec3_unit_or(vec3_step(vec3_flatten(sun_side(course), up), up, height), up);
}

vec3s sunlight_at(const Course *course, int planet, vec3s position) {
    return sun_over(course, planet, position, 1 / SUN_SLANT);
}

/* 1 while the picture is of the player, and 0 if they are far off, aside or over the horizon. */
static float player_prominence(const View *view, vec3s player) {
    vec3s offset = glms_vec3_sub(player, view->viewpoint.eye);
    vec3s sight = vec3_unit_or(offset, view->viewpoint.forward);
    float near = 1 - glm_smoothstep(FOCUS_NEAR, FOCUS_FAR, glms_vec3_norm(offset));
    float ahead = glm_smoothstep(0.5F, 0.8F, glms_vec3_dot(sight, view->viewpoint.forward));
    float beyond =
        glm_smoothstep(0.1F, 0.45F, glms_vec3_dot(sight, course_up(view->course, player)));
    return near * ahead * (1 - beyond);
}

static void place_suns(View *view, vec3s player) {
    vec3s eye = view->viewpoint.eye;
    view->focus = glms_vec3_lerp(eye, player, player_prominence(view, player));
    for (int i = 0; i < view->course->planet_count; i++)
        view->suns[i] = sunlight_at(view->course, i, view->focus);
    view->sun = sun_over(view->course, view->planet, view->focus, SUN_HEIGHT);
}

/* The further the near plane, the better far things are told apart by depth. */
static void place_planes(View *view, vec3s player) {
    vec3s eye = view->viewpoint.eye;
    float clearance = glms_vec3_distance(eye, player);
    view->sky_distance = LEAST_SKY_DISTANCE;
    for (int i = 0; i < view->course->planet_count; i++) {
        const Planet *planet = &view->course->planets[i];
        float furthest = glms_vec3_distance(eye, planet->center) + 2 * planet->radius;
        view->sky_distance = glm_max(view->sky_distance, 1.3F * furthest);
        clearance = glm_min(clearance, planet_altitude(planet, eye) - planet->terrain.highest);
    }
    view->near = glm_max(LEAST_NEAR, NEAR_SHARE * clearance);
}

View view_make(const Course *course, const Moment *moment, const Viewpoint *viewpoint, int width,
               int height, vec3s player) {
    float tall = tanf(viewpoint->field / 2);
    View view = {
        .course = course,
        .viewpoint = *viewpoint,
        .right = glms_vec3_cross(viewpoint->forward, viewpoint->up),
        .aspect = (float)width / (float)height,
        .pixel = 2 * tall / (float)height,
        .coarseness = glm_max(DETAILED_HEIGHT / (float)height, 1),
        .planet = course_planet_at(course, viewpoint->eye),
        .water = course_water_at(course, moment, viewpoint->eye).water,
    };
    view.altitude = planet_altitude(&course->planets[view.planet], viewpoint->eye);
    view.in_hazard = course_is_hazard(course, view.water);
    for (int i = 0; i < COUNT_OF(view.sides); i++) {
        vec3s inward = glms_vec3_scale(i < 2 ? view.right : viewpoint->up, i % 2 ? 1 : -1);
        float spread = i < 2 ? tall * view.aspect : tall;
        view.sides[i] = glms_vec3_normalize(vec3_step(inward, viewpoint->forward, spread));
    }
    place_planes(&view, player);
    place_suns(&view, player);
    return view;
}

/* A ball is behind a sphere if its centre is behind that sphere shrunk by its radius. */
static bool behind_planet(const Planet *planet, vec3s eye, vec3s center, float radius) {
    float solid = planet->radius + planet->terrain.lowest - FACET_SAG - radius;
    vec3s nearest = vec3_nearest_on_segment(eye, center, planet->center);
    return solid > 0 && glms_vec3_distance2(nearest, planet->center) < solid * solid;
}

bool view_frames(const View *view, vec3s center, float radius) {
    vec3s offset = glms_vec3_sub(center, view->viewpoint.eye);
    for (int i = 0; i < COUNT_OF(view->sides); i++)
        if (glms_vec3_dot(offset, view->sides[i]) < -radius) return false;
    return true;
}

bool view_sees(const View *view, int planet, vec3s center, float radius) {
    return view_frames(view, center, radius) &&
           !behind_planet(&view->course->planets[planet], view->viewpoint.eye, center, radius);
}

/* It is if the top half of the cone of sight lines is underground, where that passes lowest. */
bool view_hills_hide(const View *view, vec3s center, float radius) {
    static const vec2s ARCH[] = {
        {{0, 1.1F}}, {{-0.8F, 0.8F}}, {{0.8F, 0.8F}}, {{-1.1F, 0}}, {{1.1F, 0}}};
    const Planet *planet = &view->course->planets[view->planet];
    vec3s eye = view->viewpoint.eye, sight = glms_vec3_sub(center, eye);
    vec3s lowest = vec3_nearest_on_segment(eye, center, planet->center);
    float distance = glms_vec3_norm(sight), way = glms_vec3_distance(eye, lowest);
    if (way > distance - radius || distance < 2 * radius) return false;

    float width = way * (radius + FACET_SAG) / sqrtf(distance * distance - radius * radius);
    if (planet_altitude(planet, lowest) + width > planet->terrain.highest) return false;
    Pose cut = pose_make(lowest, planet_up(planet, lowest), sight);
    for (int i = 0; i < COUNT_OF(ARCH); i++) {
        vec3s point = pose_point(&cut, VEC3(ARCH[i].x * width, 0, ARCH[i].y * width));
        if (planet_ground(planet, point).height > 0) return false;
    }
    return true;
}

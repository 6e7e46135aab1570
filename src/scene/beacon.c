#include "course/query.h"
#include "scene/glow.h"
#include "scene/scenery.h"

#define HEIGHT 18.0F        /* m that it rises over the horizon */
#define HILL_ALLOWANCE 2.0F /* times the height of the hills, which stand nearer than it does */
#define LEAST_PIXELS 420.0F /* of that height, were it square to the eye */
#define FADE_NEAR 7.0F      /* m from the eye, within which it would only be in the way */
#define FADE_FAR 22.0F
#define PIXELS_PER_METRE 30.0F /* of its width, at least */

/* The angle round a ball from a point over it to its horizon. */
static float horizon_angle(float radius, vec3s from_center) {
    return acosf(glm_min(radius / glms_vec3_norm(from_center), 1));
}

/* A beam that points away from the eye could never show, so one that is far round the planet stands
 * instead where its foot is just out of sight, in the same direction. Returns how much of it the
 * planet may hide, in metres. */
static float bring_to_horizon(const View *view, const Planet *planet, vec3s *foot) {
    const Terrain *terrain = &planet->terrain;
    float lowest = planet->radius + terrain->lowest;
    vec3s to_eye = glms_vec3_sub(view->viewpoint.eye, planet->center),
          to_foot = glms_vec3_sub(*foot, planet->center);
    float in_sight = horizon_angle(lowest, to_eye) + horizon_angle(lowest, to_foot);
    float angle = vec3_angle(to_eye, to_foot);
    if (angle > in_sight) {
        /* Opposite the eye, the shorter way must be the player's. */
        vec3s up = glms_vec3_normalize(to_eye);
        vec3s players_way = vec3_tangent(to_foot, planet_direction(planet, view->focus));
        vec3s way = glms_vec3_lerp(vec3_tangent(to_foot, up), players_way,
                                   glm_smoothstep(in_sight, in_sight + 0.4F, angle));
        vec3s direction =
            vec3_step(glms_vec3_scale(up, cosf(in_sight)), vec3_tangent(way, up), sinf(in_sight));
        *foot = planet_point(planet, direction, planet_altitude(planet, *foot));
    }
    return HILL_ALLOWANCE * (terrain->highest - terrain->lowest) *
           glm_min(angle / (in_sight + 0.01F), 1);
}

void beacon_draw(const Stage *stage, DrawList *list, vec3s foot, vec3s color, float width) {
    enum { POINTS = 4, PULSES = 3 };
    const View *view = list->view;
    const Planet *planet = course_planet_under(stage->course, foot);
    float strength =
        glm_smoothstep(FADE_NEAR, FADE_FAR, glms_vec3_distance(view->viewpoint.eye, foot));
    if (strength == 0) return;

    float hidden = bring_to_horizon(view, planet, &foot);
    vec3s up = planet_up(planet, foot);
    float height = HEIGHT * view_enlargement(view, foot, HEIGHT, LEAST_PIXELS);
    const float heights[POINTS] = {0, 1, hidden + height / 2, hidden + height};
    width *= view_enlargement(view, vec3_step(foot, up, hidden), 1, PIXELS_PER_METRE);
    for (int core = 0; core < 2; core++) {
        StreakPoint points[POINTS];
        for (int i = 0; i < POINTS; i++) {
            float opacity = i > 0 && i < POINTS - 1 ? strength : 0;
            points[i] = (StreakPoint){vec3_step(foot, up, heights[i]), core ? 0.22F * width : width,
                                      glow_paint(core ? WHITE : color, opacity)};
        }
        glow_streak(&list->over_water, view, points, POINTS);
    }
    for (int i = 0; i < PULSES; i++) {
        float rise = stage_cycle(stage, 0.2F, (float)i / PULSES);
        vec3s center = vec3_step(foot, up, rise * (hidden + 0.8F * height));
        glow_sparkle(&list->over_water, glow_facing(view, center, 0.9F * width * sinf(PI * rise)),
                     glow_paint(WHITE, strength));
    }
}

#include "course/query.h"
#include "scene/glow.h"
#include "scene/scenery.h"

#define HEIGHT 22.0F           /* m that it rises over the horizon */
#define FURTHEST (18 * DEGREE) /* beyond the horizon */
#define FADE_NEAR 7.0F         /* m from the eye, within which it would only be in the way */
#define FADE_FAR 22.0F
#define PIXELS_PER_METRE 30.0F /* of its width, at least */

/* A beam that points away from the eye could never show, so one that is far round the planet stands
 * instead just behind the horizon, in the same direction. Returns how much of it is hidden, m. */
static float bring_to_horizon(const Planet *planet, vec3s eye, vec3s *foot) {
    vec3s from_center = glms_vec3_sub(eye, planet->center),
          direction = planet_direction(planet, *foot);
    float lowest = planet->radius + planet->terrain.lowest;
    float seen = acosf(glm_min(lowest / glms_vec3_norm(from_center), 1));
    float beyond = vec3_angle(from_center, direction) - seen;
    if (beyond > FURTHEST) {
        direction =
            vec3_turn_towards(direction, glms_vec3_normalize(from_center), beyond - FURTHEST);
        *foot = planet_point(planet, direction, planet_altitude(planet, *foot));
    }
    return planet->radius * (1 / cosf(glm_clamp(2 * beyond, 0, 2 * FURTHEST)) - 1);
}

void beacon_draw(const Stage *stage, DrawList *list, vec3s foot, vec3s color, float width) {
    enum { POINTS = 4, PULSES = 3 };
    const View *view = list->view;
    const Planet *planet = &stage->course->planets[course_planet_at(stage->course, foot)];
    float strength =
        glm_smoothstep(FADE_NEAR, FADE_FAR, glms_vec3_distance(view->viewpoint.eye, foot));
    if (strength == 0) return;

    float hidden = bring_to_horizon(planet, view->viewpoint.eye, &foot);
    vec3s up = planet_up(planet, foot);
    const float heights[POINTS] = {0, 1, hidden + HEIGHT / 2, hidden + HEIGHT};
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
        vec3s center = vec3_step(foot, up, rise * (hidden + 0.8F * HEIGHT));
        glow_sparkle(&list->over_water, glow_facing(view, center, 0.9F * width * sinf(PI * rise)),
                     glow_paint(WHITE, strength));
    }
}

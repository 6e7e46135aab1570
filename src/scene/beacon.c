#include "course/query.h"
#include "scene/glow.h"
#include "scene/scenery.h"

#define LEAST_HEIGHT 26.0F /* m that it rises over the horizon */
#define TALLEST 2.5F       /* planet radii */
#define FADE_NEAR 7.0F     /* m from the eye, within which it would only be in the way */
#define FADE_FAR 22.0F

/* The altitude at which something over a place comes over the planet's edge. */
static float horizon_altitude(const Planet *planet, vec3s eye, vec3s place) {
    vec3s from_center = glms_vec3_sub(eye, planet->center);
    float seen = acosf(glm_min(planet->radius / glms_vec3_norm(from_center), 1));
    float beyond = vec3_angle(from_center, glms_vec3_sub(place, planet->center)) - seen;
    return planet->radius * (1 / glm_max(cosf(glm_max(beyond, 0)), 1 / TALLEST) - 1);
}

void beacon_draw(const Stage *stage, DrawList *list, vec3s foot, vec3s color, float width) {
    enum { POINTS = 4, PULSES = 3 };
    const View *view = list->view;
    const Planet *planet = &stage->course->planets[course_planet_at(stage->course, foot)];
    float strength =
        glm_smoothstep(FADE_NEAR, FADE_FAR, glms_vec3_distance(view->viewpoint.eye, foot));
    if (strength == 0) return;

    vec3s up = planet_up(planet, foot);
    float hidden = horizon_altitude(planet, view->viewpoint.eye, foot);
    float shown = LEAST_HEIGHT + hidden / 2;
    const float heights[POINTS] = {0, 1, 1 + hidden + shown / 2, hidden + shown};
    width *= view_enlargement(view, vec3_step(foot, up, hidden), width, 30 * width);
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
        float rise = stage_cycle(stage, 0.25F, (float)i / PULSES);
        Pose pose = glow_facing(view, vec3_step(foot, up, hidden + rise * shown),
                                0.9F * width * sinf(PI * rise));
        glow_sparkle(&list->over_water, pose, glow_paint(WHITE, strength));
    }
}

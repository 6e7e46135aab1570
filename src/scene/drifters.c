/* What drifts over a planet that has air. None of it can be touched, so it keeps to the sky round
 * the planet's edge, and shrinks away before it could hide any of the ground. */
#include "scene/scenery.h"

enum { MOST_DRIFTERS = 150, BALLOON_EVERY = 11, FLOCK_EVERY = 13, FLOCK = 5 };

#define SPACING 28.0F    /* m */
#define CLOUD_SPEED 0.5F /* m/s */
#define BIRD_SPEED 3.0F  /* m/s */
#define LEAST_PIXELS 3.0F

void wings_draw(DrawList *list, int planet, Pose pose, float flap, vec3s color) {
    draw_model(list, MODEL_WING, planet, pose_rolled(pose, -flap), color);
    draw_model(list, MODEL_WING, planet, pose_stretched(pose_rolled(pose, flap), -1, 1, 1), color);
}

static float shown_share(const View *view, const Planet *planet, vec3s center, float radius) {
    vec3s way = glms_vec3_sub(center, view->viewpoint.eye);
    float share = glm_smoothstep(2 * radius, 4 * radius, glms_vec3_norm(way));
    vec3s beyond = vec3_step(center, glms_vec3_normalize(way), 3 * planet->radius);
    float clearance =
        planet_altitude(planet, vec3_nearest_on_segment(center, beyond, planet->center));
    return share * glm_smoothstep(0, radius + planet->terrain.highest + 4, clearance);
}

static void draw_flock(const Stage *stage, DrawList *list, Pose pose) {
    for (int i = 0; i < FLOCK; i++) {
        float place = (float)i - (FLOCK - 1) / 2.0F;
        Pose bird =
            pose_scaled(pose_moved(pose, 0.35F * place, -0.3F * fabsf(place), 0.1F * place), 0.14F);
        wings_draw(list, SKY_PLANET, bird, 0.3F + 0.6F * stage_wave(stage, 1.8F, 0.3F * place),
                   WHITE);
    }
}

static void draw_drifter(const Stage *stage, DrawList *list, int planet_index, int index,
                         int count) {
    const View *view = list->view;
    const Planet *planet = &stage->course->planets[planet_index];
    bool balloon = index % BALLOON_EVERY == 0, flock = !balloon && index % FLOCK_EVERY == 0;
    float luck = variety((uint32_t)index, 3);
    float altitude = planet->terrain.highest +
                     (6 + 0.1F * planet->radius) * (0.6F + 1.1F * variety((uint32_t)index, 4));
    float radius = balloon ? 2
                   : flock ? 4
                           : (2.5F + 0.035F * planet->radius) * (0.8F + 1.1F * luck * luck);

    const vec3s axis = VEC3(0, 0, 1);
    float angle = stage->seconds * (flock ? BIRD_SPEED : CLOUD_SPEED) / planet->radius;
    vec3s up = vec3_turn(spread_direction(index, count, (uint32_t)planet_index), axis, angle);
    vec3s center = planet_point(planet, up, altitude);
    if (!view_sees(view, planet_index, center, 2 * radius)) return;
    radius *= shown_share(view, planet, center, radius);
    if (view_pixels(view, center, radius) < LEAST_PIXELS) return;

    if (balloon || flock) {
        Pose pose = pose_scaled(pose_make(center, up, glms_vec3_cross(axis, up)), radius);
        if (flock) draw_flock(stage, list, pose);
        if (balloon)
            draw_model(list, MODEL_BALLOON, SKY_PLANET, pose, emblem_color(index / BALLOON_EVERY))
                ->haze = share_byte(0.1F);
        return;
    }
    vec3s to_eye = glms_vec3_normalize(glms_vec3_sub(view->viewpoint.eye, center));
    Pose pose = pose_scaled(pose_make(center, vec3_tangent(up, to_eye), to_eye), radius);
    draw_model(list, MODEL_CLOUD + index % CLOUD_KINDS, SKY_PLANET, pose, WHITE)->haze =
        share_byte(0.06F);
}

void drifters_draw(const Stage *stage, DrawList *list) {
    if (!stage->palette->airy || list->view->water != NONE) return;
    for (int planet = 0; planet < stage->course->planet_count; planet++) {
        float across = stage->course->planets[planet].radius / SPACING;
        int count = int_min((int)(2 * TAU * across * across), MOST_DRIFTERS);
        for (int i = 0; i < count; i++) draw_drifter(stage, list, planet, i, count);
    }
}

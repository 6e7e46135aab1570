#include "scene/atmosphere.h"
#include "scene/glow.h"
#include "scene/scenery.h"

enum { STARS = 700, GLOBES = 7, HALO_SIDES = 40, MOST_CLOUDS = 48 };

#define GOLDEN_ANGLE 2.39996F
#define HALO_WIDTH 0.3F     /* planet radii */
#define CLOUD_DRIFT 0.5F    /* m/s */
#define CLOUD_SPACING 42.0F /* m */

/* One of so many directions that are spread evenly over the sphere, with some disorder. */
static vec3s spread_direction(int index, int count, uint32_t salt) {
    float height = 1 - 2 * ((float)index + variety((uint32_t)index, salt)) / (float)count;
    float angle =
        GOLDEN_ANGLE * (float)index + variety((uint32_t)index, salt + 1) * 8 / sqrtf((float)count);
    float level = sqrtf(1 - height * height);
    return VEC3(level * cosf(angle), level * sinf(angle), height);
}

static vec3s in_sky(const View *view, vec3s direction, float depth) {
    return vec3_step(view->viewpoint.eye, direction, depth * view->sky_distance);
}

static void draw_stars(const Stage *stage, DrawList *list, const Atmosphere *atmosphere) {
    const View *view = list->view;
    for (int i = 0; i < STARS; i++) {
        vec3s direction = spread_direction(i, STARS, 0), position = in_sky(view, direction, 1.5F);
        if (!view_sees(view, view->planet, position, 0)) continue;
        float luck = variety((uint32_t)i, 2), starlight = stage->palette->starlight;
        float brightness =
            glm_clamp_zo((atmosphere_darkness(atmosphere, direction) + starlight - 0.85F) * 2);
        if (brightness == 0) continue;
        float size =
            (0.0022F + 0.007F * powf(luck, 6)) * (1 + 0.25F * stage_wave(stage, 0.4F, 40 * luck));
        vec3s color = glms_vec3_lerp(WHITE, stage->palette->flowers[i % FLOWER_COLORS], 0.35F);
        glow_sparkle(&list->under_water,
                     glow_facing(view, position, size * 1.5F * view->sky_distance),
                     glow_paint(color, brightness));
    }
}

static void draw_sun(DrawList *list) {
    const View *view = list->view;
    const vec3s warmth = RGB(0xffe9a8);
    Pose pose = pose_scaled(pose_upright(in_sky(view, view->sun, 1.4F), view->sun),
                            0.09F * view->sky_distance);
    const GlowRing rings[] = {{0, glow_paint(WHITE, 1)},
                              {0.92F, glow_paint(RGB(0xfffbe0), 1)},
                              {1, glow_paint(warmth, 0.6F)},
                              {1.7F, glow_paint(warmth, 0.22F)},
                              {3.6F, CLEAR}};
    glow_rings(&list->under_water, pose, rings, COUNT_OF(rings), 28);
}

/* They are only for show, so they are paler than any planet that can be reached. */
static void draw_globes(const Stage *stage, DrawList *list) {
    const View *view = list->view;
    uint32_t salt = 10 * (uint32_t)stage->course->level->theme;
    for (int i = 0; i < GLOBES; i++) {
        vec3s center = in_sky(view, spread_direction(i, GLOBES, salt), 1);
        float radius = view->sky_distance * (i % 2 ? 0.045F : 0.1F);
        if (!view_sees(view, view->planet, center, 2.1F * radius)) continue;
        Pose pose =
            pose_scaled(pose_upright(center, spread_direction(i, GLOBES, salt + 5)), radius);
        pose = pose_pitched(pose, 1.2F);
        vec3s color = glms_vec3_lerp(stage->palette->flowers[i % FLOWER_COLORS], WHITE, 0.25F);
        draw_model(list, MODEL_GLOBE, SKY_PLANET, pose, color)->haze = share_byte(0.35F);
        if (i % 4 == 0)
            draw_model(list, MODEL_GLOBE_RINGS, SKY_PLANET, pose, stage->palette->cloud)->haze =
                share_byte(0.5F);
    }
}

/* Clouds keep to the edge of a planet's disc: they shrink away before they could hide any of it. */
static float cloud_share(const View *view, const Planet *planet, vec3s center, float radius) {
    vec3s eye = view->viewpoint.eye, way = glms_vec3_sub(center, eye);
    float share = glm_smoothstep(2 * radius, 4 * radius, glms_vec3_norm(way));
    vec3s beyond = vec3_step(center, glms_vec3_normalize(way), 3 * planet->radius);
    float clearance =
        planet_altitude(planet, vec3_nearest_on_segment(center, beyond, planet->center));
    return share * glm_smoothstep(0, 1.5F * radius, clearance);
}

static void draw_clouds(const Stage *stage, DrawList *list, int index) {
    const Planet *planet = &stage->course->planets[index];
    float altitude = planet->terrain.highest + 10 + 0.12F * planet->radius,
          orbit = planet->radius + altitude;
    int count = int_min((int)(2 * TAU * powf(orbit / CLOUD_SPACING, 2)), MOST_CLOUDS);
    for (int i = 0; i < count; i++) {
        float luck = variety((uint32_t)i, 3), radius = orbit * (0.05F + 0.04F * luck);
        vec3s up = vec3_turn(spread_direction(i, count, (uint32_t)index), VEC3(0, 0, 1),
                             stage->seconds * CLOUD_DRIFT / orbit);
        vec3s center = planet_point(planet, up, altitude * (0.8F + 0.5F * luck));
        if (!view_sees(list->view, index, center, radius)) continue;
        radius *= cloud_share(list->view, planet, center, radius);
        if (view_pixels(list->view, center, radius) < 2) continue;
        Pose pose = pose_make(center, up, glms_vec3_sub(list->view->viewpoint.eye, center));
        draw_model(list, MODEL_CLOUD, SKY_PLANET, pose_scaled(pose, radius), stage->palette->cloud)
            ->haze = share_byte(0.12F);
    }
}

/* A ring that faces the eye, just where its lines of sight graze the planet. */
static void draw_halo(const Stage *stage, DrawList *list, const Planet *planet, float strength) {
    vec3s to_eye = glms_vec3_sub(list->view->viewpoint.eye, planet->center);
    float radius = planet->radius + 0.3F * planet->core;
    float sine = radius / glms_vec3_norm(to_eye);
    if (strength < 0.01F || sine > 0.95F) return;
    const Palette *palette = stage->palette;
    const GlowRing rings[] = {
        {0.8F, glow_paint(palette->horizon, strength)},
        {1, glow_paint(palette->horizon, 0.85F * strength)},
        {1 + HALO_WIDTH / 3,
         glow_paint(glms_vec3_lerp(palette->sky, palette->horizon, 0.4F), 0.4F * strength)},
        {1 + HALO_WIDTH, CLEAR}};
    Pose pose = pose_upright(planet->center, glms_vec3_normalize(to_eye));
    glow_rings(&list->under_water, pose_scaled(pose, radius / sqrtf(1 - sine * sine)), rings,
               COUNT_OF(rings), HALO_SIDES);
}

void heavens_draw(const Stage *stage, DrawList *list) {
    const View *view = list->view;
    if (view->water != NONE) return;
    Atmosphere atmosphere = atmosphere_of(view);
    draw_stars(stage, list, &atmosphere);
    draw_sun(list);
    draw_globes(stage, list);
    for (int i = 0; i < stage->course->planet_count; i++) {
        draw_halo(stage, list, &stage->course->planets[i],
                  i == view->planet ? 1 - atmosphere.presence : 1);
        if (stage->palette->cloudy) draw_clouds(stage, list, i);
    }
}

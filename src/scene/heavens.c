#include "scene/atmosphere.h"
#include "scene/glow.h"
#include "scene/scenery.h"

enum { STARS = 700, GLOBES = 6, HALO_SIDES = 40 };

#define SUN_GLOW 3.6F    /* of its radius */
#define HALO_WIDTH 0.45F /* planet radii */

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
            (0.0026F + 0.009F * powf(luck, 8)) * (1 + 0.25F * stage_wave(stage, 0.4F, 40 * luck));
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
    if (!view_sees(view, view->planet, pose.position, SUN_GLOW * glms_vec3_norm(pose.up))) return;
    const GlowRing rings[] = {{0, glow_paint(WHITE, 1)},
                              {0.92F, glow_paint(RGB(0xfffbe0), 1)},
                              {1, glow_paint(warmth, 0.6F)},
                              {1.7F, glow_paint(warmth, 0.22F)},
                              {SUN_GLOW, CLEAR}};
    glow_rings(&list->under_water, pose, rings, COUNT_OF(rings), 28);
}

/* They are only for show, so they are banded and paler than any planet that can be reached. They
 * stand to either side of the line of play, the first ahead of the tee, and differently in each
 * hole. */
static void draw_globes(const Stage *stage, DrawList *list) {
    const View *view = list->view;
    uint32_t hole = 0;
    for (const char *letter = stage->course->level->name; *letter; letter++)
        hole = 31 * hole + (uint8_t)*letter;
    for (uint32_t i = 0; i < GLOBES; i++) {
        float luck = variety(hole, i), side = (hole + i) % 2 ? 1 : -1;
        Pose way = pose_pitched(stage->course->tee, -0.07F - 0.1F * luck - TAU * (float)i / GLOBES);
        way = pose_yawed(way, side * (0.4F + 0.2F * luck));
        vec3s center = in_sky(view, way.forward, 1);
        float radius = view->sky_distance * (i % 2 ? 0.05F : 0.085F + 0.04F * luck);
        if (!view_sees(view, view->planet, center, 2 * radius)) continue;
        way.position = center;
        Pose pose =
            pose_scaled(pose_pitched(pose_rolled(way, side * (0.2F + 0.4F * luck)), 0.3F), radius);
        draw_model(list, MODEL_GLOBE, SKY_PLANET, pose,
                   stage->palette->globes[(hole / 2 + i / 2) % 2])
            ->haze = share_byte(0.16F);
        if (i % 2 == 0)
            draw_model(list, MODEL_GLOBE_RINGS, SKY_PLANET, pose, stage->palette->cloud)->haze =
                share_byte(0.4F);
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
    }
}

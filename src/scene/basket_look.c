#include "scene/basket_look.h"

#include "course/basket.h"
#include "scene/scenery.h"
#include "scene/shadows.h"
#include "sim/flight.h"

enum { CHAINS = 10, FLAG_PIECES = 3 };

#define PUSH_PER_SPEED 0.03F /* m for each m/s of a hit */
#define MOST_PUSH 0.26F      /* m */
#define SWING_HERTZ 2.3F
#define SWING_DAMPING 1.8F /* 1/s */
#define CHAIN_PIXELS 7.0F  /* to the metre, below which chains are only flicker */
#define BEACON_COLOR RGB(0xffb01f)
#define BEACON_WIDTH 0.55F /* m */

void chain_swing_tick(ChainSwing *swing, const Course *course, const Events *events) {
    swing->seconds += TICK_SECONDS;
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind != EVENT_CHAINS && event->kind != EVENT_CAGE) continue;
        vec3s inward = vec3_tangent(glms_vec3_sub(course->basket.position, event->position),
                                    course->basket.up);
        float push = glm_min(PUSH_PER_SPEED * (2 + event->strength), MOST_PUSH);
        *swing =
            (ChainSwing){glms_vec3_scale(inward, event->kind == EVENT_CHAINS ? push : push / 3)};
    }
}

static void draw_links(DrawList *list, int planet, vec3s from, vec3s to) {
    vec3s span = glms_vec3_sub(to, from);
    Pose pose = pose_upright(from, glms_vec3_normalize(span));
    draw_model(list, MODEL_CHAIN, planet, pose_stretched(pose, 1, 1, glms_vec3_norm(span)), WHITE);
}

/* Each chain is two lengths, and swings at the knee between them, a little out of step. */
static void draw_chains(const Stage *stage, const ChainSwing *swing, DrawList *list, int planet,
                        Pose basket) {
    const float knee_height = 0.35F * BASKET_CHAIN_TOP + 0.65F * BASKET_TRAY_RIM;
    for (int i = 0; i < CHAINS; i++) {
        Pose spoke = pose_yawed(basket, TAU * (float)i / CHAINS);
        float luck = variety((uint32_t)i, 0);
        float swung = sinf(TAU * SWING_HERTZ * (0.85F + 0.3F * luck) * swing->seconds) *
                      expf(-SWING_DAMPING * swing->seconds);
        float idle = 0.008F * stage_wave(stage, 0.6F, luck);
        vec3s knee = pose_point(&spoke, VEC3(idle, 0.66F * BASKET_CHAIN_RADIUS, knee_height));
        knee = vec3_step(knee, swing->push, swung);
        vec3s foot = vec3_step(pose_point(&spoke, VEC3(0, 0.07F, BASKET_TRAY_RIM - 0.06F)),
                               swing->push, swung / 3);
        draw_links(list, planet, foot, knee);
        draw_links(list, planet, knee,
                   pose_point(&spoke, VEC3(0, BASKET_CHAIN_RADIUS, BASKET_CHAIN_TOP)));
    }
}

/* It flies with the wind, and in calm air across the line of sight. */
static void draw_flag(const Stage *stage, DrawList *list, int planet, Pose basket) {
    vec3s top = pose_point(&basket, VEC3(0, 0, BASKET_TOP + 0.6F));
    Sky sky = sky_of_course(stage->course);
    vec3s wind = vec3_step(sky_wind(&sky, top), list->view->right, 0.05F);
    float flutter = 0.25F + glm_min(0.05F * glms_vec3_norm(wind), 0.3F);
    Pose pose =
        pose_scaled(pose_make(top, stage->course->basket.up, wind), glms_vec3_norm(basket.up));
    for (int i = 0; i < FLAG_PIECES; i++) {
        pose = pose_yawed(pose, flutter * stage_wave(stage, 1.3F, -0.25F * (float)i));
        draw_model(list, MODEL_FLAG, planet, pose, WHITE);
        pose = pose_stretched(pose_moved(pose, 0, FLAG_PIECE_LENGTH, 0), 1, 1, FLAG_TAPER);
    }
}

void basket_draw(const Stage *stage, const ChainSwing *swing, DrawList *list) {
    const Course *course = stage->course;
    vec3s foot = course->basket.position;
    float scale = stage_piece_scale(stage, list->view, foot);
    Pose basket = pose_scaled(course->basket, scale);
    int planet = course->sites[course->level->basket].planet;
    if (stage->frame.disc.state != DISC_HOLED)
        beacon_draw(stage, list, pose_point(&basket, VEC3(0, 0, BASKET_TOP + 1)), BEACON_COLOR,
                    BEACON_WIDTH);
    if (!draw_list_wants(list, planet, foot, 2 * BASKET_TOP * scale)) return;

    draw_model(list, MODEL_BASKET, planet, basket, WHITE);
    draw_flag(stage, list, planet, basket);
    if (view_pixels(list->view, foot, 1) > CHAIN_PIXELS)
        draw_chains(stage, swing, list, planet, basket);
    if (!list->shadow_mapped)
        shadow_draw_under(stage, list, foot, 1.2F * BASKET_TRAY_RADIUS * scale);
}

#include "course/query.h"
#include "scene/glow.h"
#include "scene/scenery.h"
#include "scene/shadows.h"

#define SPENT_COLOR RGB(0xaeb6c8) /* of a switch that is down */

static int planet_of(const Stage *stage, int object) {
    return stage->course->sites[object].planet;
}

/* A pose that stands on the terrain leans with its slope, so that flat things lie on it. */
static Pose on_slope(const Stage *stage, int planet, Pose pose) {
    Ground ground = planet_ground(&stage->course->planets[planet], pose.position);
    return fabsf(ground.height) < 0.05F ? pose_make(pose.position, ground.normal, pose.forward)
                                        : pose;
}

/* Hoops of light that rise along a pose's up axis. */
static void draw_hoops(const Stage *stage, DrawList *list, Pose pose, vec3s color) {
    enum { HOOPS = 2 };
    for (int i = 0; i < HOOPS; i++) {
        float rise = stage_cycle(stage, 0.7F, (float)i / HOOPS);
        const GlowRing rings[] = {
            {0.7F, CLEAR}, {0.9F, glow_paint(color, 0.8F * (1 - rise))}, {0.94F, CLEAR}};
        glow_rings(&list->over_water, pose_moved(pose, 0, 0, 0.2F + 1.5F * rise), rings,
                   COUNT_OF(rings), 16);
    }
}

static void draw_pad(const Stage *stage, DrawList *list, const Pad *pad) {
    int planet = planet_of(stage, pad->object);
    if (!view_sees(list->view, planet, pad->pose.position, pad->radius + 2)) return;
    bool launch = pad->kind == PAD_LAUNCH;
    vec3s way = launch ? glms_vec3_sub(arc_point(&pad->arc, 0.02F), pad->arc.from) : pad->pose.up;
    Pose pose =
        on_slope(stage, planet,
                 pose_make(pad->pose.position, pad->pose.up, launch ? way : pad->pose.forward));
    pose = pose_stretched(pose, pad->radius, pad->radius, 1);
    draw_model(list, MODEL_PAD_BASE, planet, pose, launch ? RGB(0xff8a2b) : RGB(0x6a55e0));
    float swell = launch ? 1 : 1.1F + 0.25F * stage_wave(stage, 1.4F, 0);
    draw_model(list, launch ? MODEL_LAUNCH_PAD : MODEL_BOUNCE_PAD, planet,
               pose_stretched(pose, 1, 1, swell), WHITE);

    Pose rising = pose_upright(
        pose.position, vec3_unit_or(glms_vec3_add(glms_vec3_normalize(way), pose.up), pose.up));
    if (view_pixels(list->view, pose.position, pad->radius) > 8)
        draw_hoops(stage, list, pose_stretched(rising, pad->radius, pad->radius, 1),
                   launch ? GOLD : RGB(0xffd0e6));
}

/* Upright, and turned to the eye. */
static Pose facing_eye(const View *view, vec3s position, vec3s up) {
    return pose_make(position, up, glms_vec3_sub(view->viewpoint.eye, position));
}

static void draw_switch(const Stage *stage, DrawList *list, int index) {
    const Switch *lever = &stage->course->switches[index];
    int planet = planet_of(stage, lever->object), emblem = MODEL_EMBLEM + index % EMBLEM_KINDS;
    if (!draw_list_wants(list, planet, lever->center, 3)) return;
    bool ready = course_switch_ready(stage->course, &stage->frame.moment, index);
    vec3s color = ready ? emblem_color(index) : SPENT_COLOR;
    Pose facing = facing_eye(list->view, lever->center, lever->pose.up);

    if (lever->trigger == TRIGGER_DISC) {
        float height = glms_vec3_distance(lever->center, lever->pose.position);
        Pose face = pose_scaled(pose_pitched(facing, ready ? PI / 2 : 0.25F), lever->radius);
        draw_model(list, MODEL_POST, planet, pose_stretched(lever->pose, 0.06F, 0.06F, height),
                   WHITE);
        draw_model(list, MODEL_TARGET, planet, face, color);
        draw_model(list, emblem, planet, pose_stretched(face, 0.42F, 0.42F, 2.2F), WHITE);
        return;
    }
    Pose base =
        pose_stretched(on_slope(stage, planet, lever->pose), lever->radius, lever->radius, 1);
    draw_model(list, MODEL_PAD_BASE, planet, base, WHITE);
    draw_model(list, MODEL_BUTTON, planet, pose_stretched(base, 1, 1, ready ? 1 : 0.25F), color);
    Pose sign =
        pose_pitched(pose_moved(facing, 0, 0, 1.3F + 0.1F * stage_wave(stage, 0.7F, 0)), PI / 2);
    if (ready) draw_model(list, emblem, planet, pose_scaled(sign, 0.36F), WHITE);
}

static void draw_star(const Stage *stage, DrawList *list, const Star *star) {
    int planet = planet_of(stage, star->object);
    if (!view_sees(list->view, planet, star->center, 4)) return;
    float phase = variety((uint32_t)star->object, 0);
    float radius = STAR_RADIUS * view_enlargement(list->view, star->center, STAR_RADIUS, 7);
    vec3s center = vec3_step(star->center, star->up, 0.12F * stage_wave(stage, 0.5F, phase));
    Pose pose = pose_yawed(facing_eye(list->view, center, star->up),
                           0.9F * stage_wave(stage, 0.35F, phase));
    draw_model(list, MODEL_STAR, planet, pose_scaled(pose, radius), WHITE);

    Pose halo = glow_facing(list->view, center, radius);
    glow_spot(&list->over_water, pose_scaled(pose_moved(halo, 0, 0, -0.5F), 2.2F),
              glow_light(GOLD, 0.6F));
    for (int i = 0; i < 3; i++) {
        float twinkle = stage_wave(stage, 0.8F, phase + (float)i / 3);
        vec3s place = pose_rim(&halo, 2.2F * (float)i + stage->seconds / 2, 1.25F);
        if (twinkle > 0)
            glow_sparkle(&list->over_water,
                         glow_facing(list->view, place, 0.35F * radius * twinkle),
                         glow_paint(WHITE, 1));
    }
    shadow_draw_under(stage, list, star->center, 0.4F);
}

/* The tee has no room for one. Since the player runs through it, it fades before the eye does. */
static void draw_sign(const Stage *stage, DrawList *list, const Hint *hint) {
    const Site *site = &stage->course->sites[hint->object];
    if (!hint->text || !draw_list_wants(list, site->planet, hint->position, 2)) return;
    if (glms_vec3_distance(hint->position, stage->course->tee.position) < 1.5F) return;
    Pose pose = facing_eye(list->view, hint->position, site->pose.up);
    float away = glms_vec3_distance(list->view->viewpoint.eye, pose_point(&pose, VEC3(0, 0, 1)));
    instance_fade(draw_model(list, MODEL_SIGN, site->planet, pose, WHITE),
                  glm_smoothstep(2.5F, 5, away));
}

void fixtures_draw(const Stage *stage, DrawList *list) {
    const Course *course = stage->course;
    int planet = planet_of(stage, course->level->tee);
    if (view_sees(list->view, planet, course->tee.position, 2))
        draw_model(list, MODEL_TEE, planet, on_slope(stage, planet, course->tee), WHITE);
    for (int i = 0; i < course->pad_count; i++) draw_pad(stage, list, &course->pads[i]);
    for (int i = 0; i < course->switch_count; i++) draw_switch(stage, list, i);
    for (int i = 0; i < course->hint_count; i++) draw_sign(stage, list, &course->hints[i]);
    for (int i = 0; i < course->star_count; i++)
        if (!(stage->frame.stars >> i & 1)) draw_star(stage, list, &course->stars[i]);
}

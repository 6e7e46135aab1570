#include "scene/disc_look.h"

#include "course/query.h"
#include "scene/character.h"
#include "scene/glow.h"
#include "scene/scenery.h"
#include "scene/shadows.h"

#define DRAWN_RADIUS 0.23F /* m: twice a real one's, to be seen from a following camera */
#define LEAST_PIXELS 6.0F  /* of its radius */
#define SPIN_HERTZ 3.3F    /* slower than a real one's, which would only flicker */

static Pose loose_pose(const Stage *stage, const View *view, const DiscFrame *disc, vec3s up) {
    float radius =
        DRAWN_RADIUS * view_enlargement(view, disc->position, DRAWN_RADIUS, LEAST_PIXELS);
    bool spinning = disc_in_motion(disc->state);
    Pose pose = pose_upright(disc->position, disc->normal);
    pose = pose_yawed(pose, spinning ? -TAU * stage_cycle(stage, SPIN_HERTZ, 0) : 0);

    /* The simulation rolls it on a point, so on its edge it must be raised to stand on its rim. */
    float edge_on = glms_vec3_norm(glms_vec3_cross(disc->normal, up));
    if (disc->state != DISC_FLYING && disc->state != DISC_HOLED)
        pose.position = vec3_step(pose.position, up, 0.8F * radius * edge_on);
    return pose_scaled(pose, radius);
}

static void draw_marker(const Stage *stage, DrawList *list, int planet, Pose lie, vec3s color) {
    const View *view = list->view;
    float size = 0.3F * view_enlargement(view, lie.position, 0.3F, 7);
    Pose pointer =
        pose_moved(pose_scaled(lie, size), 0, 0, 2.4F + 0.5F * stage_wave(stage, 0.9F, 0));
    draw_model(list, MODEL_POINTER, planet, pose_yawed(pointer, 2 * stage->seconds), color);
    beacon_draw(stage, list, vec3_step(lie.position, lie.up, 4 * size), color, 0.3F);

    float pulse = stage_cycle(stage, 0.9F, 0);
    const GlowRing rings[] = {{0.6F, CLEAR},
                              {0.88F, glow_paint(color, 1 - pulse)},
                              {0.95F, glow_paint(WHITE, 1 - pulse)},
                              {1, CLEAR}};
    Pose ring = pose_scaled(pose_moved(lie, 0, 0, 0.08F), size * (1.5F + 3 * pulse));
    glow_rings(&list->over_water, ring, rings, COUNT_OF(rings), 20);
}

void disc_draw(const Stage *stage, DrawList *list, const DiscFrame *disc, Pose hand, float lift) {
    const Course *course = stage->course;
    vec3s color = course->bag[disc->kind].spec->color;
    int planet = course_planet_at(course, disc->position);
    if (disc->state == DISC_HELD) {
        if (stage->player_shown)
            draw_model(list, MODEL_DISC, planet, pose_scaled(hand, DRAWN_RADIUS), color)->layer =
                LAYER_PLAYER;
        return;
    }
    vec3s up = planet_up(&course->planets[planet], disc->position);
    Pose pose = loose_pose(stage, list->view, disc, up);
    pose.position = vec3_step(pose.position, up, lift);
    draw_model(list, MODEL_DISC, planet, pose, color)->shine = share_byte(0.2F);
    if (disc->state == DISC_HOLED) return;
    shadow_draw_under(stage, list, disc->position, 1.2F * glms_vec3_norm(pose.right));
    if (disc->state == DISC_RESTING)
        draw_marker(stage, list, planet, pose_upright(pose.position, up), color);
}

void disc_draw_ghost(const Stage *stage, DrawList *list, const DiscFrame *disc) {
    if (disc->state == DISC_HELD) return;
    int planet = course_planet_at(stage->course, disc->position);
    Pose pose = loose_pose(stage, list->view, disc, course_up(stage->course, disc->position));
    instance_haunt(draw_model(list, MODEL_DISC, planet, pose, WHITE), 1);
}

#include "course/query.h"
#include "scene/scenery.h"
#include "scene/shadows.h"

#define LEAST_PIXELS 0.7F  /* of a radius, for anything to be drawn */
#define NEAR_PIXELS 26.0F  /* of a crown's radius, for its full model */
#define TRUNK_PIXELS 5.0F  /* likewise, for its trunk */
#define FADED_OPACITY 0.3F /* of a crown before the player */

enum { MOST_SHADOWS = 100 }; /* under platforms: each takes a sweep among the others */

static void draw_platform(const Stage *stage, DrawList *list, int index, int *shadows) {
    const Solid *solid = &stage->course->solids[index];
    Body body;
    if (!course_body(stage->course, &stage->frame.moment, index, &body)) return;

    float half_height = (body.height + body.footing) / 2;
    vec3s center = vec3_step(body.pose.position, body.pose.up, half_height - body.footing);
    float radius = glms_vec3_norm(VEC3(body.half.x, body.half.y, half_height));
    if (!draw_list_wants(list, solid->planet, center, radius)) return;
    if (view_pixels(list->view, center, radius) < LEAST_PIXELS) return;

    if (solid->moves && !list->shadow_mapped && (*shadows)++ < MOST_SHADOWS)
        shadow_draw_under(stage, list, vec3_step(body.pose.position, body.pose.up, -0.3F),
                          glm_min(body.half.x, body.half.y));

    /* An opening gate shrinks towards its foot. */
    float standing = 2 * half_height / (solid->body.height + body.footing);
    Pose pose = pose_stretched(pose_moved(body.pose, 0, 0, -body.footing), 1, 1, standing);
    draw_model(list, stage->models.of_solid[index], solid->planet,
               pose_moved(pose, 0, 0, body.footing), WHITE);
}

/* Foliage thins out between the eye and the player, and vanishes round the eye. */
static float crown_opacity(const Stage *stage, const View *view, vec3s center, float radius) {
    const PlayerFrame *player = &stage->frame.player;
    vec3s eye = view->viewpoint.eye;
    float opacity =
        glm_smoothstep(1.1F * radius, 1.3F * radius + 1, glms_vec3_distance(eye, center));
    if (!stage->player_shown) return opacity;
    vec3s sight = vec3_nearest_on_segment(eye, vec3_step(player->position, player->up, 1), center);
    float clear = glm_smoothstep(radius, radius + 0.7F, glms_vec3_distance(sight, center));
    return opacity * glm_lerp(FADED_OPACITY, 1, clear);
}

static void draw_tree(const Stage *stage, DrawList *list, const Solid *solid) {
    const Body *trunk = &solid[0].body, *crown = &solid[1].body;
    vec3s center = crown->pose.position;
    float radius = crown->half.x, pixels = view_pixels(list->view, center, radius);
    if (pixels < LEAST_PIXELS || !draw_list_wants(list, solid->planet, center, trunk->height))
        return;

    Pose bole = pose_stretched(trunk->pose, trunk->half.x, trunk->half.x, trunk->height);
    bool near = pixels > NEAR_PIXELS;
    if (pixels > TRUNK_PIXELS)
        draw_model(list, near ? MODEL_TRUNK : MODEL_FAR_TRUNK, solid->planet, bole, WHITE);

    float phase = variety(solid->seed, 0);
    int kind = variety(solid->seed, 1) < 0.3F;
    /* The last colour is for the odd one out, which is of the first kind. */
    float shade = variety(solid->seed, 2) * (kind ? FOLIAGE_COLORS - 1 : FOLIAGE_COLORS - 0.3F);
    Pose pose =
        pose_yawed(pose_rolled(crown->pose, 0.03F * stage_wave(stage, 0.3F, phase)), TAU * phase);
    Instance *instance =
        draw_model(list, (near ? MODEL_CROWN : MODEL_FAR_CROWN) + kind, solid->planet,
                   pose_scaled(pose, radius), stage->palette->foliage[(int)shade]);
    instance_fade(instance, crown_opacity(stage, list->view, center, radius));
}

static void draw_rock(DrawList *list, const Solid *solid) {
    const Body *body = &solid->body;
    if (!draw_list_wants(list, solid->planet, body->pose.position, 1.5F * body->half.x)) return;
    if (view_pixels(list->view, body->pose.position, body->half.x) < 2 * LEAST_PIXELS) return;
    Pose pose = pose_scaled(pose_yawed(body->pose, TAU * variety(solid->seed, 0)), body->half.x);
    draw_model(list, MODEL_ROCK + (variety(solid->seed, 1) < 0.5F), solid->planet, pose, WHITE);
}

void solids_draw(const Stage *stage, DrawList *list) {
    int shadows = 0;
    for (int i = 0; i < stage->course->solid_count; i++) {
        const Solid *solid = &stage->course->solids[i];
        if (solid->role & (ROLE_PLATFORM | ROLE_GATE)) draw_platform(stage, list, i, &shadows);
        if (solid->role == ROLE_TRUNK) draw_tree(stage, list, solid);
        if (solid->role == ROLE_ROCK) draw_rock(list, solid);
    }
}

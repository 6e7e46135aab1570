#include "scene/character.h"

#define HIP_HEIGHT 0.42F   /* m */
#define STRIDE 2.9F        /* m for two steps at a run */
#define POSTURE_RATE 24.0F /* 1/s at which joints follow an activity */
#define TURN_RATE 16.0F    /* 1/s */
#define SQUASH_SECONDS 0.22F
#define HARD_LANDING 11.0F /* m/s */
#define BLINK_PERIOD 3.7F  /* seconds */
#define GHOST_OPACITY 0.65F

static float settling(float rate, float seconds) {
    return 1 - expf(-rate * seconds);
}

static void update_activity(Character *character, const Frame *frame, Intent intent,
                            float seconds) {
    Activity *activity = &character->activity;
    const PlayerFrame *player = &frame->player;
    bool thrown = character->started && activity->holding && frame->disc.state == DISC_FLYING;
    if (player->stance == STANCE_GROUNDED && activity->stance != STANCE_GROUNDED)
        character->squash = glm_clamp_zo(-activity->climb / HARD_LANDING);

    activity->stance = player->stance;
    activity->speed = glms_vec3_norm(vec3_flatten(player->velocity, player->up));
    activity->climb = glms_vec3_dot(player->velocity, player->up);
    activity->stride =
        fmodf(activity->stride + TAU * sqrtf(activity->speed * RUN_SPEED) / STRIDE * seconds, TAU);
    activity->seconds += seconds;
    activity->holding = frame->disc.state == DISC_HELD;
    activity->aiming = activity->holding && (player->aiming || intent.charge > 0);
    activity->celebrating = frame->disc.state == DISC_HOLED;
    activity->charge = intent.charge;
    activity->since_throw = thrown ? 0 : activity->since_throw + seconds;
    if (intent.aiming) activity->hand = intent.hand;
}

static void update_facing(Character *character, const PlayerFrame *player, float seconds) {
    const Activity *activity = &character->activity;
    vec3s facing = vec3_tangent(character->facing, player->up), wanted = facing;
    if (activity->speed > 0.5F) wanted = player->velocity;
    if (activity->aiming || activity->since_throw < FOLLOW_THROUGH / 2) wanted = player->heading;
    float angle = vec3_angle_about(facing, vec3_tangent(wanted, player->up), player->up);
    character->facing = vec3_turn(facing, player->up, angle * settling(TURN_RATE, seconds));
    float bank = glm_clamp(-angle * activity->speed / RUN_SPEED, -0.35F, 0.35F);
    character->bank = glm_lerp(character->bank, bank, settling(TURN_RATE, seconds));
}

void character_update(Character *character, const Frame *frame, Intent intent, float seconds) {
    if (!character->started) {
        character->facing = frame->player.heading;
        character->activity.since_throw = FOLLOW_THROUGH;
    }
    character->squash = float_approach(character->squash, 0, seconds / SQUASH_SECONDS);
    update_activity(character, frame, intent, seconds);

    float elapsed = character->started ? seconds : 1;
    update_facing(character, &frame->player, elapsed);
    Posture wanted = posture_of(&character->activity);
    float share = settling(POSTURE_RATE, elapsed);
    for (int i = 0; i < JOINT_COUNT; i++)
        character->posture.joints[i] =
            glm_lerp(character->posture.joints[i], wanted.joints[i], share);
    character->frame = *frame;
    character->started = true;
}

void instance_haunt(Instance *instance, float haunting) {
    instance->tint = rgba(RGB(0xd6f0ff), 1);
    instance->shine = share_byte(0.45F);
    instance_fade(instance, GHOST_OPACITY * haunting);
}

typedef struct Figure {
    const float *joints;
    Appearance appearance;
    DrawList *list;
} Figure;

static void draw_limb(const Figure *figure, Limb limb, Pose pose) {
    Instance *instance = draw_model(figure->list, limb_model(figure->appearance.costume, limb),
                                    figure->appearance.planet, pose, WHITE);
    instance->layer = LAYER_PLAYER;
    if (figure->appearance.haunting > 0) instance_haunt(instance, figure->appearance.haunting);
}

static void draw_head(const Figure *figure, Pose chest, float seconds) {
    const float *joints = figure->joints;
    Pose neck = pose_yawed(pose_moved(chest, 0, 0, 0.45F), -0.75F * joints[JOINT_TWIST]);
    Pose head = pose_moved(pose_pitched(neck, joints[JOINT_NOD]), 0, 0.02F, 0.29F);
    draw_limb(figure, LIMB_HEAD, head);

    bool blinking = fmodf(seconds, BLINK_PERIOD) > BLINK_PERIOD - 0.12F;
    float open = blinking ? 0.12F : 1;
    draw_limb(figure, LIMB_EYES, pose_stretched(pose_moved(head, 0, 0, 0.045F), 1, 1, open));
    for (int left = 0; left < 2; left++) {
        float side = left ? -1 : 1;
        Pose ear = pose_pitched(pose_moved(head, side * 0.2F, 0, 0.22F), joints[JOINT_EARS]);
        draw_limb(figure, LIMB_EAR, pose_rolled(ear, side * 0.33F));
    }
}

static Pose arm_pose(const Figure *figure, Pose chest, int left) {
    float side = left ? -1 : 1;
    Pose shoulder = pose_moved(chest, side * 0.2F, 0, 0.33F);
    shoulder = pose_pitched(shoulder, figure->joints[JOINT_ARM_SWING + left]);
    return pose_rolled(shoulder, -side * figure->joints[JOINT_ARM_SPREAD + left]);
}

static Pose hips_pose(const Character *character, Appearance appearance, vec3s eye) {
    const PlayerFrame *player = &character->frame.player;
    const float *joints = character->posture.joints;
    Pose feet = pose_make(player->position, player->up, character->facing);
    vec3s to_eye = vec3_tangent(glms_vec3_sub(eye, feet.position), feet.up);
    feet =
        pose_yawed(feet, joints[JOINT_AUDIENCE] * vec3_angle_about(feet.forward, to_eye, feet.up));
    float stretch = character->activity.stance == STANCE_AIRBORNE
                        ? glm_clamp(0.012F * character->activity.climb, 0, 0.12F)
                        : -0.3F * character->squash;
    feet = pose_stretched(pose_scaled(pose_moved(feet, 0, 0, appearance.lift), appearance.scale),
                          1 - stretch / 2, 1 - stretch / 2, 1 + stretch);
    Pose hips =
        pose_moved(pose_rolled(feet, character->bank), 0, 0, HIP_HEIGHT + joints[JOINT_RISE]);
    return pose_pitched(hips, -joints[JOINT_LEAN]);
}

Pose character_draw(const Character *character, Appearance appearance, DrawList *list) {
    const float *joints = character->posture.joints;
    Figure figure = {joints, appearance, list};
    Pose hips = hips_pose(character, appearance, list->view->viewpoint.eye);
    Pose chest = pose_yawed(hips, joints[JOINT_TWIST]);
    draw_limb(&figure, LIMB_TORSO, chest);
    draw_head(&figure, chest, character->activity.seconds);

    Pose tail = pose_yawed(pose_moved(hips, 0, -0.14F, 0), joints[JOINT_WAG]);
    draw_limb(&figure, LIMB_TAIL, pose_pitched(tail, joints[JOINT_TAIL] + 0.3F));
    for (int left = 0; left < 2; left++) {
        float side = left ? -1 : 1;
        Pose leg =
            pose_pitched(pose_moved(hips, side * 0.115F, 0, 0), joints[JOINT_LEG_SWING + left]);
        draw_limb(&figure, LIMB_LEG, pose_rolled(leg, -side * joints[JOINT_LEG_SPREAD]));
        draw_limb(&figure, LIMB_ARM, arm_pose(&figure, chest, left));
    }

    Pose hand = pose_moved(arm_pose(&figure, chest, 0), 0, 0, -0.47F);
    return pose_scaled(pose_make(hand.position, glms_vec3_normalize(hand.forward), hand.up),
                       appearance.scale);
}

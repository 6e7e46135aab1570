#include "scene/posture.h"

enum { RIGHT, LEFT };

static void set_pair(Posture *posture, Joint joint, float right, float left) {
    posture->joints[joint + RIGHT] = right;
    posture->joints[joint + LEFT] = left;
}

static Posture standing(const Activity *activity) {
    float run = glm_min(activity->speed / RUN_SPEED, 1.2F), rest = glm_clamp_zo(1 - 3 * run);
    float reach = sqrtf(run), step = sinf(activity->stride), bounce = fabsf(step);
    float breath = sinf(2.6F * activity->seconds) * rest;
    Posture posture = {{
        [JOINT_RISE] = 0.09F * run * bounce + 0.012F * breath,
        [JOINT_LEAN] = 0.3F * run,
        [JOINT_TWIST] = -0.25F * run * step,
        [JOINT_NOD] = 0.22F * run + 0.03F * breath,
        [JOINT_LEG_SPREAD] = 0.06F * rest,
        [JOINT_EARS] = run * (0.35F + 0.3F * bounce),
        [JOINT_TAIL] = 1.1F + 0.4F * run * bounce,
        [JOINT_WAG] = 0.4F * run * step + 0.45F * rest * sinf(3.1F * activity->seconds),
    }};
    float spread = 0.35F + 0.2F * run + 0.05F * breath;
    set_pair(&posture, JOINT_ARM_SWING, -1.3F * reach * step, 1.3F * reach * step);
    set_pair(&posture, JOINT_ARM_SPREAD, spread, spread);
    set_pair(&posture, JOINT_LEG_SWING, 1.25F * reach * step, -1.25F * reach * step);
    return posture;
}

/* A leap with a fist in the air, which turns into flailing on the way down. */
static Posture airborne(const Activity *activity) {
    float fall = glm_smoothstep(-1, 7, -activity->climb), leap = 1 - fall;
    float flail = fall * sinf(17 * activity->seconds);
    Posture posture = {{
        [JOINT_LEAN] = 0.1F,
        [JOINT_NOD] = 0.3F * leap - 0.25F * fall,
        [JOINT_LEG_SPREAD] = 0.1F + 0.2F * fall,
        [JOINT_EARS] = 0.8F * leap - 0.2F * fall,
        [JOINT_TAIL] = 1.9F * leap + 0.6F * fall,
    }};
    set_pair(&posture, JOINT_ARM_SWING, -0.6F * leap + 0.4F * flail, 0.3F * leap - 0.4F * flail);
    set_pair(&posture, JOINT_ARM_SPREAD, 0.8F + 1.2F * fall, 2.3F - 0.3F * fall);
    set_pair(&posture, JOINT_LEG_SWING, 1.0F * leap + 0.4F * flail, -0.7F * leap - 0.4F * flail);
    return posture;
}

static Posture soaring(const Activity *activity) {
    Posture posture = {{
        [JOINT_LEAN] = PI / 2 - 0.7F * atan2f(activity->climb, activity->speed + 1),
        [JOINT_NOD] = 0.7F,
        [JOINT_LEG_SPREAD] = 0.15F,
        [JOINT_EARS] = 1,
        [JOINT_TAIL] = 2.5F,
        [JOINT_WAG] = 0.2F * sinf(20 * activity->seconds),
    }};
    set_pair(&posture, JOINT_ARM_SPREAD, 1.7F, 1.7F);
    return posture;
}

/* From treading water to a crawl. */
static Posture swimming(const Activity *activity) {
    float pace = glm_clamp_zo(activity->speed / 3);
    float stroke = sinf(7 * activity->seconds), kick = sinf(13 * activity->seconds);
    Posture posture = {{
        [JOINT_RISE] = 0.32F * pace + 0.02F * stroke,
        [JOINT_LEAN] = 0.1F + pace * (1.05F - glm_clamp(0.15F * activity->climb, -0.8F, 0.6F)),
        [JOINT_TWIST] = 0.25F * pace * stroke,
        [JOINT_NOD] = 0.95F * pace,
        [JOINT_EARS] = 0.5F,
        [JOINT_TAIL] = 1.2F + 0.9F * pace,
        [JOINT_WAG] = 0.5F * stroke,
    }};
    set_pair(&posture, JOINT_ARM_SWING, 0.9F + (0.4F + pace) * stroke,
             0.9F - (0.4F + pace) * stroke);
    set_pair(&posture, JOINT_ARM_SPREAD, 1.1F, 1.1F);
    set_pair(&posture, JOINT_LEG_SWING, 0.55F * kick, -0.55F * kick);
    return posture;
}

static void celebrate(Posture *posture, const Activity *activity) {
    float beat = sinf(6.5F * activity->seconds), hop = fabsf(beat);
    if (activity->stance == STANCE_GROUNDED) posture->joints[JOINT_RISE] = 0.45F * hop;
    posture->joints[JOINT_TWIST] = 0.35F * beat;
    posture->joints[JOINT_NOD] = 0.25F;
    posture->joints[JOINT_LEG_SPREAD] = 0.5F * hop;
    posture->joints[JOINT_EARS] = 0.5F - 0.6F * hop;
    posture->joints[JOINT_WAG] = 0.8F * sinf(18 * activity->seconds);
    posture->joints[JOINT_AUDIENCE] = 1;
    set_pair(posture, JOINT_ARM_SWING, 0.3F, 0.3F);
    set_pair(posture, JOINT_ARM_SPREAD, 1.6F + 0.7F * hop, 1.6F + 0.7F * hop);
}

/* `swing` runs from -1, fully wound up, to 1 at the end of the follow-through. A backhand winds
 * across the chest, and a forehand out to the side. */
static void swing_disc(Posture *posture, const Activity *activity, float swing) {
    bool backhand = activity->hand == HAND_BACKHAND;
    posture->joints[JOINT_TWIST] = backhand ? 0.2F - 1.3F * swing : 0.9F * swing;
    set_pair(posture, JOINT_ARM_SWING, 1.4F, -0.4F * swing);
    set_pair(posture, JOINT_ARM_SPREAD, backhand ? 0.2F + 0.9F * swing : 0.7F - 0.9F * swing, 0.9F);
    if (activity->stance != STANCE_GROUNDED || activity->speed > 1) return;
    posture->joints[JOINT_LEAN] = 0.12F + 0.18F * swing;
    posture->joints[JOINT_RISE] = -0.04F;
    posture->joints[JOINT_LEG_SPREAD] = 0.25F;
    set_pair(posture, JOINT_LEG_SWING, 0.45F, swing > 0 ? -0.9F : -0.2F);
}

Posture posture_of(const Activity *activity) {
    static Posture (*const BY_STANCE[])(const Activity *) = {
        [STANCE_GROUNDED] = standing,
        [STANCE_AIRBORNE] = airborne,
        [STANCE_SWIMMING] = swimming,
        [STANCE_LAUNCHED] = soaring,
    };
    Posture posture = BY_STANCE[activity->stance](activity);
    if (activity->celebrating && activity->speed < 1) {
        celebrate(&posture, activity);
    } else if (activity->since_throw < FOLLOW_THROUGH) {
        swing_disc(&posture, activity, 1);
    } else if (activity->aiming) {
        swing_disc(&posture, activity, -0.3F - 0.7F * activity->charge);
    } else if (activity->holding) {
        posture.joints[JOINT_ARM_SWING + RIGHT] =
            0.45F + 0.4F * posture.joints[JOINT_ARM_SWING + RIGHT];
        posture.joints[JOINT_ARM_SPREAD + RIGHT] += 0.45F;
    }
    return posture;
}

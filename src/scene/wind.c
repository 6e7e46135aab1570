/* Wind shows as streaks that each blow a short way, fade, and start again somewhere else. */
#include "scene/glow.h"
#include "scene/scenery.h"
#include "sim/flight.h"

enum { STREAK_POINTS = 5, MOST_ZONE_STREAKS = 40, BREEZE_STREAKS = 10 };

#define STREAK_SECONDS 1.1F
#define STREAK_WIDTH 0.09F  /* m */
#define STREAK_LENGTH 0.45F /* of its whole way */
#define LEAF_SIZE 0.22F     /* m, of what a zone's streaks carry */
#define FENCE_HEIGHT 1.2F   /* m */
#define AIR_COLOR RGB(0xe4fbff)
#define LEAST_BREEZE 0.5F  /* m/s */
#define BREEZE_REACH 14.0F /* m round the player */

typedef struct Gust {
    float age;   /* 0 to 1 */
    vec3s place; /* each from -1 to 1 */
} Gust;

static Gust gust_of(const Stage *stage, uint32_t seed) {
    float lives = stage->seconds / STREAK_SECONDS + variety(seed, 0);
    seed = seed * 977 + (uint32_t)lives;
    vec3s place = VEC3(variety(seed, 1), variety(seed, 2), variety(seed, 3));
    return (Gust){fmodf(lives, 1), glms_vec3_subs(glms_vec3_scale(place, 2), 1)};
}

/* Its head is the widest and brightest part, so that a still picture shows which way it goes.
 * Returns where that is. */
static vec3s draw_streak(DrawList *list, Gust gust, vec3s middle, vec3s way, float opacity) {
    const View *view = list->view;
    float width = STREAK_WIDTH * view_enlargement(view, middle, STREAK_WIDTH, 1.5F);
    StreakPoint points[STREAK_POINTS];
    for (int i = 0; i < STREAK_POINTS; i++) {
        float share = (float)i / (STREAK_POINTS - 1);
        float along = gust.age * (1 - STREAK_LENGTH) + sqrtf(share) * STREAK_LENGTH - 0.5F;
        vec3s position = vec3_step(middle, way, along);
        position =
            vec3_step(position, view->viewpoint.up, 0.12F * sinf(9 * along + 5 * gust.place.x));
        points[i] = (StreakPoint){position, share < 1 ? width * (0.4F + share) : 0,
                                  glow_paint(WHITE, opacity * share * sinf(PI * gust.age))};
    }
    glow_streak(&list->over_water, view, points, STREAK_POINTS);
    return points[STREAK_POINTS - 1].position;
}

/* Faint walls that fade upwards, to show where it is: low ones, or all the way up an updraught. */
static void draw_fence(DrawList *list, Pose box, bool updraught) {
    GlowVertex *vertex = glow_sheet(&list->over_water, 2, 4, true);
    float rise = updraught ? 2 : glm_min(FENCE_HEIGHT / glms_vec3_norm(box.up), 2);
    for (int i = 0; vertex && i < 8; i++) {
        vec3s corner = VEC3((i + 1) & 2 ? 1 : -1, i & 2 ? 1 : -1, i < 4 ? -1 : rise - 1);
        vertex[i] = (GlowVertex){pose_point(&box, corner), glow_paint(AIR_COLOR, i < 4 ? 0.3F : 0)};
    }
}

/* Hoops that climb an updraught. */
static void draw_hoops(const Stage *stage, DrawList *list, Pose box) {
    enum { HOOPS = 4, SIDES = 16 };
    float thickness = 0.35F / glms_vec3_norm(box.up);
    for (int i = 0; i < HOOPS; i++) {
        float rise = stage_cycle(stage, 0.45F, (float)i / HOOPS);
        GlowVertex *vertex = glow_sheet(&list->over_water, 2, SIDES, true);
        for (int k = 0; vertex && k < 2 * SIDES; k++) {
            Pose level = pose_moved(box, 0, 0, 2 * rise - 1 - (k < SIDES ? 0 : 2 * thickness));
            vertex[k] = (GlowVertex){pose_rim(&level, TAU * (float)k / SIDES, 0.9F),
                                     glow_paint(WHITE, k < SIDES ? sinf(PI * rise) : 0)};
        }
    }
}

static void draw_zone(const Stage *stage, DrawList *list, const WindZone *zone) {
    const Body *body = &zone->body;
    vec3s half = VEC3(body->half.x, body->half.y, body->height / 2);
    Pose box = pose_stretched(pose_moved(body->pose, 0, 0, half.z), half.x, half.y, half.z);
    float radius = glms_vec3_norm(half);
    int planet = stage->course->sites[zone->object].planet;
    if (!view_sees(list->view, planet, box.position, radius)) return;
    bool updraught =
        glms_vec3_dot(zone->velocity, body->pose.up) > glms_vec3_norm(zone->velocity) / 2;
    draw_fence(list, box, updraught);
    if (updraught) draw_hoops(stage, list, box);

    /* Streaks start far enough in to end inside. */
    vec3s direction =
        pose_local_direction(&body->pose, vec3_unit_or(zone->velocity, body->pose.up));
    float length = glms_vec3_norm(zone->velocity) * STREAK_SECONDS;
    for (int i = 0; i < 3; i++)
        length = glm_min(length, 1.2F * half.raw[i] / (fabsf(direction.raw[i]) + 1e-3F));
    vec3s room = glms_vec3_sub(half, glms_vec3_scale(glms_vec3_abs(direction), length / 2));

    float wanted = glm_min(3 * radius, view_pixels(list->view, box.position, radius) / 3);
    for (int i = 0; i < int_min((int)wanted, MOST_ZONE_STREAKS); i++) {
        Gust gust = gust_of(stage, (uint32_t)(zone->object * MOST_ZONE_STREAKS + i));
        vec3s middle = glms_vec3_add(box.position,
                                     pose_direction(&body->pose, glms_vec3_mul(gust.place, room)));
        vec3s head =
            draw_streak(list, gust, middle,
                        pose_direction(&body->pose, glms_vec3_scale(direction, length)), 1.3F);
        Pose leaf =
            pose_pitched(pose_yawed(pose_upright(head, body->pose.up), (float)i), 9 * gust.age);
        draw_model(list, MODEL_FLAKE, planet,
                   pose_scaled(leaf, 0.01F + LEAF_SIZE * sinf(PI * gust.age)),
                   stage->palette->flowers[1 + i % 2]);
    }
}

/* Each streak is at the nearest copy of a place that repeats through space, so the player runs past
 * them. */
static void draw_breeze(const Stage *stage, DrawList *list) {
    Sky sky = sky_of_course(stage->course);
    const PlayerFrame *player = &stage->frame.player;
    for (uint32_t i = 0; i < 3 * BREEZE_STREAKS; i++) {
        Gust gust = gust_of(stage, ~i);
        vec3s offset;
        for (int k = 0; k < 3; k++)
            offset.raw[k] = remainderf(gust.place.raw[k] * BREEZE_REACH - player->position.raw[k],
                                       2 * BREEZE_REACH);
        float near = 1 - glms_vec3_norm(offset) / BREEZE_REACH;
        if (near < 0 || glms_vec3_dot(offset, player->up) < 0) continue;
        vec3s middle = glms_vec3_add(player->position, offset);
        vec3s way = glms_vec3_scale(sky_wind(&sky, middle), 1.5F * STREAK_SECONDS);
        draw_streak(list, gust, middle, way, glm_min(3 * near, 0.8F));
    }
}

void wind_draw(const Stage *stage, DrawList *list) {
    const Course *course = stage->course;
    for (int i = 0; i < course->zone_count; i++) draw_zone(stage, list, &course->zones[i]);
    if (course->level->wind.speed > LEAST_BREEZE && list->view->water == NONE)
        draw_breeze(stage, list);
}

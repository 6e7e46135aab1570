#include "course/query.h"
#include "scene/disc_look.h"
#include "scene/effects.h"
#include "scene/scene_parts.h"
#include "scene/scenery.h"
#include "scene/shadows.h"

#define SHADOW_RADIUS 0.5F /* m, of a player's */
#define AFLOAT_DEPTH 0.3F  /* m: what lies deeper than this does not ride the ripples */

const char *quality_name(Quality quality) {
    static const char *const NAMES[] = {"low", "medium", "high"};
    return NAMES[quality];
}

Scene *scene_create(Arena *arena, const Course *course, Quality quality) {
    Scene *scene = ARENA_NEW(arena, Scene, 1);
    scene->stage = (Stage){course, palette_of(course->level->theme), models_number(arena, course)};
    scene->ground = ground_mesh_build(arena, course);
    scene->water = water_scene_create(arena, course, quality);
    scene->ribbons = ribbons_create(arena, course);
    return scene;
}

void scene_restart(Scene *scene) {
    water_scene_restart(scene->water);
    ribbons_restart(scene->ribbons);
    scene->particles = (Particles){0};
    scene->chains = (ChainSwing){0};
    scene->player = (Character){0};
    scene->ghost_count = 0;
}

void scene_tick(Scene *scene, const Frame *frame, const Events *events) {
    water_scene_tick(scene->water, frame, events);
    ribbons_tick(scene->ribbons, frame, events);
    effects_tick(&scene->particles, scene->stage.course, frame, events);
    chain_swing_tick(&scene->chains, scene->stage.course, events);
}

void scene_stage(Scene *scene, const Staging *staging) {
    water_scene_stage(scene->water, staging);
    ribbons_stage(scene->ribbons, staging);

    Stage *stage = &scene->stage;
    stage->frame = staging->frame;
    stage->seconds += staging->seconds;
    stage->player_shown = !staging->hide_player;
    if (staging->forecast && stage->frame.disc.state == DISC_HELD)
        stage->frame.disc.kind = int_min(staging->throw.disc, stage->course->bag_count - 1);

    Intent intent = {staging->forecast, (Hand)staging->throw.hand, staging->charge};
    character_update(&scene->player, &staging->frame, intent, staging->seconds);
    scene->costume = staging->costume;
    for (int i = 0; i < staging->ghost_count; i++) {
        if (i >= scene->ghost_count) scene->ghosts[i] = (Character){0};
        character_update(&scene->ghosts[i], &staging->ghosts[i], (Intent){0}, staging->seconds);
    }
    scene->ghost_count = staging->ghost_count;
}

View scene_view(const Scene *scene, const Viewpoint *viewpoint, int width, int height) {
    const Frame *frame = &scene->stage.frame;
    return view_make(scene->stage.course, &frame->moment, viewpoint, width, height,
                     frame->player.position);
}

/* How far ripples raise something that floats with a point of it no deeper than this. */
static float lift_afloat(const Scene *scene, vec3s position, float deepest) {
    Immersion immersion =
        course_water_at(scene->stage.course, &scene->stage.frame.moment, position);
    if (immersion.water == NONE || immersion.depth > deepest) return 0;
    return ripple_lift(ripples_height(scene->water->ripples, immersion.topmost, position));
}

static bool hidden_from(const Stage *stage, vec3s eye) {
    const PlayerFrame *player = &stage->frame.player;
    Hit hit;
    return course_sweep(stage->course, &stage->frame.moment,
                        vec3_step(player->position, player->up, WAIST_HEIGHT), eye, 0.1F,
                        BLOCKS_VIEW | ROLE_TRUNK, &hit);
}

static void draw_player(const Scene *scene, DrawList *list) {
    const Stage *stage = &scene->stage;
    const PlayerFrame *player = &stage->frame.player;
    Pose hand = POSE_ORIGIN;
    if (stage->player_shown) {
        Appearance appearance = {scene->costume, course_planet_at(stage->course, player->position),
                                 stage_piece_scale(stage, list->view, player->position)};
        if (player->stance == STANCE_SWIMMING)
            appearance.lift = lift_afloat(scene, player->position, PLAYER_HEIGHT);
        hand = character_draw(&scene->player, appearance, list);
        shadow_draw_under(stage, list, player->position, SHADOW_RADIUS * appearance.scale);
        list->player_hidden = hidden_from(stage, list->view->viewpoint.eye);
        list->player_wet = player->in_water;
    }
    const DiscFrame *disc = &stage->frame.disc;
    disc_draw(stage, list, disc, hand, lift_afloat(scene, disc->position, AFLOAT_DEPTH));
}

/* One that is just where the player is, as on the tee, would only blur the player. */
static void draw_ghost(const Scene *scene, DrawList *list, int index) {
    const Stage *stage = &scene->stage;
    const Character *ghost = &scene->ghosts[index];
    vec3s position = ghost->frame.player.position;
    int planet = course_planet_at(stage->course, position);
    disc_draw_ghost(stage, list, &ghost->frame.disc);
    float apart = glms_vec3_distance(position, stage->frame.player.position);
    float haunting = glm_smoothstep(PLAYER_RADIUS, 4 * PLAYER_RADIUS, apart);
    if (haunting > 0 && view_sees(list->view, planet, position, PLAYER_HEIGHT))
        character_draw(
            ghost, (Appearance){scene->costume + 1 + index, planet, 1, .haunting = haunting}, list);
}

void scene_draw(const Scene *scene, const View *view, DrawList *list) {
    const Stage *stage = &scene->stage;
    draw_list_start(list, view);
    ground_mesh_draw(&scene->ground, list);

    /* If a list fills up, it is the last of these that go short. */
    heavens_draw(stage, list);
    draw_player(scene, list);
    basket_draw(stage, &scene->chains, list);
    for (int i = 0; i < scene->ghost_count; i++) draw_ghost(scene, list, i);
    particles_draw(&scene->particles, stage, list);
    fixtures_draw(stage, list);
    solids_draw(stage, list);
    wind_draw(stage, list);
    drifters_draw(stage, list);
    undergrowth_draw(stage, &scene->ground, list);
}

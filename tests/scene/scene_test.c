#include "course/query.h"
#include "scene/camera.h"
#include "scene/scene_parts.h"
#include "support/drive.h"
#include "support/fixture.h"
#include "support/test.h"

static Arena arena;

#define EVERY_KIND                                                                                \
    SMOOTH_HOLE "wind: {speed: 4}\n"                                                              \
                "water: [{shape: pond, lat: 0, lon: 14, radius: 6, depth: 3}]\n"                  \
                "platforms: [{lat: 4, lon: 4, size: [3, 2, 1]}, {shape: ramp, lat: -4, lon: 4, "  \
                "size: [2, 4, 2]},\n"                                                             \
                "  {shape: cylinder, lat: 8, lon: 4, lift: 2, radius: 2, height: 0.1, move: "     \
                "{spin: 30}}]\n"                                                                  \
                "gates: [{name: gate, lat: 0, lon: -6, size: [4, 1, 3]}]\n"                       \
                "switches: [{lat: 0, lon: 3, target: gate}, {lat: 5, lon: -3, trigger: disc, "    \
                "target: gate}]\n"                                                                \
                "pads: [{kind: bounce, lat: -3, lon: 0}, {kind: launch, lat: 3, lon: 0, target: " \
                "basket}]\n"                                                                      \
                "wind_zones: [{lat: -9, lon: 0, size: [4, 4, 6], wind: {rise: 5}}]\n"             \
                "stars: [{lat: 0, lon: 5}]\nhints: [{lat: -2, lon: -3, text: Hello}]\n"           \
                "scatter: [{what: tree, count: 200}, {what: rock, count: 100}]\n"

typedef struct Show {
    Drive drive;
    Scene *scene;
    Staging staging;
    View view;
    DrawList list;
} Show;

static Show show_of(const Course *course) {
    Show show = {drive_start(course), scene_create(&arena, course, QUALITY_LOW),
                 .list = draw_list_create(&arena, false)};
    show.staging.frame = world_frame(&show.drive.world);
    return show;
}

static void draw_from(Show *show, Viewpoint viewpoint) {
    scene_stage(show->scene, &show->staging);
    show->view = scene_view(show->scene, &viewpoint, 1280, 720);
    scene_draw(show->scene, &show->view, &show->list);
}

static void draw_following(Show *show) {
    draw_from(
        show,
        camera_start(show->drive.course, &show->staging.frame, &(CameraWish){.aspect = 1.7F}).view);
}

/* From a place given in the tee's axes, at the player. */
static void draw_at_player(Show *show, vec3s local) {
    const Pose *tee = &show->drive.course->tee;
    draw_from(show, viewpoint_looking_at(pose_point(tee, local),
                                         show->staging.frame.player.position, tee->up, 1));
}

static int count_of(const Show *show, int first_model, int models, Layer layer) {
    int count = 0;
    for (const Instance *item = show->list.instances;
         item < show->list.instances + show->list.instance_count; item++)
        count += item->model >= first_model && item->model < first_model + models &&
                 item->layer == layer;
    return count;
}

static void assert_sound_glows(const Glows *glows) {
    for (int i = 0; i < glows->index_count; i++)
        assert_true(glows->indices[i] < glows->vertex_count);
    for (int i = 0; i < glows->vertex_count; i++)
        assert_below(glms_vec3_norm(glows->vertices[i].position), 1e5);
}

static void assert_sound(const Show *show) {
    for (const Instance *item = show->list.instances;
         item < show->list.instances + show->list.instance_count; item++) {
        const Pose *pose = &item->pose;
        assert_between(item->model, 0, show->scene->stage.models.count - 1);
        assert_below(glms_vec3_norm(pose->position), 1e5);
        assert_between(fabsf(glms_vec3_dot(glms_vec3_cross(pose->right, pose->forward), pose->up)),
                       1e-30, 1e12);
    }
    assert_sound_glows(&show->list.under_water);
    assert_sound_glows(&show->list.over_water);
}

static Command random_command(Random *random) {
    Command command = {.forward = STICK_FULL, .throw = {.power = 300, .pitch = 200}};
    command.turn = (int16_t)(random_below(random, 1200) - 600);
    command.buttons = (uint8_t)random_below(random, 2 * BUTTON_GIVE_UP);
    return command;
}

TEST(random_play_in_every_theme_draws_only_sound_shapes) {
    static const char *const THEMES[] = {"meadow", "lagoon", "moons"};
    Random random = {1};
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        Show show = show_of(fixture_course(EVERY_KIND "theme: %s", THEMES[theme]));
        show.staging.seconds = 0.25F;
        for (int picture = 0; picture < 80; picture++) {
            Command command = random_command(&random);
            show.staging.ghosts[picture % MAX_GHOSTS] = show.staging.frame;
            for (int tick = 0; tick < 30; tick++) {
                Events events;
                world_step(&show.drive.world, show.drive.course, command, &events);
                show.staging.frame = world_frame(&show.drive.world);
                scene_tick(show.scene, &show.staging.frame, &events);
            }
            show.staging.ghost_count = int_min(picture + 1, MAX_GHOSTS);
            draw_following(&show);
            assert_sound(&show);
            assert_int_equal(count_of(&show, limb_model(0, LIMB_HEAD), 1, LAYER_PLAYER), 1);
        }
    }
}

TEST(a_platform_is_drawn_where_it_is_solid) {
    Show show = show_of(fixture_course(EVERY_KIND));
    Models models = models_build(&arena, &arena, show.drive.course, 1);
    for (int i = 0; i < show.drive.course->solid_count; i++) {
        const Solid *solid = &show.drive.course->solids[i];
        if (!(solid->role & (ROLE_PLATFORM | ROLE_GATE))) continue;
        Triangles model = models.items[show.scene->stage.models.of_solid[i]].fine;
        assert_above(model.count, 3 * 12 - 1);
        for (int k = model.first; k < model.first + model.count; k++) {
            vec3s corner = pose_point(&solid->body.pose,
                                      models.mesh.vertices[models.mesh.indices[k]].position);
            assert_near(body_gap(&solid->body, corner).distance, 0, solid->switches ? 0.15 : 0.02);
        }
    }
}

TEST(a_high_platform_casts_its_shadow_from_outside_the_picture) {
    Show show = show_of(
        fixture_course(SMOOTH_HOLE "platforms: [{lat: 0, lon: 0, lift: 30, size: [2, 2, 1]}]"));
    for (int mapped = 0; mapped < 2; mapped++) {
        show.list.shadow_mapped = mapped;
        draw_at_player(&show, VEC3(0, -2, 8));
        assert_int_equal(count_of(&show, NAMED_MODELS, 1, LAYER_MASONRY), mapped);
    }
}

TEST(a_jumper_has_a_shadow_on_the_platform_below) {
    const Course *course =
        fixture_course(SMOOTH_HOLE "platforms: [{name: box, lat: 0, lon: 5, size: [3, 3, 2]}]");
    Show show = show_of(course);
    const Body *platform =
        &course->solids[course->sites[level_find(course->level, "box")].part].body;
    show.staging.frame.player.position = pose_point(&platform->pose, VEC3(1.4F, 0, 6));
    draw_at_player(&show, VEC3(0, -3, 9));

    int dark = 0;
    const Glows *glows = &show.list.under_water;
    for (const GlowVertex *vertex = glows->vertices; vertex < glows->vertices + glows->vertex_count;
         vertex++) {
        if (glms_vec3_distance(vertex->position, platform->pose.position) > 10) continue;
        assert_between(body_gap(platform, vertex->position).distance, 0, 0.15);
        assert_below(
            glms_vec3_distance(vertex->position, pose_point(&platform->pose, VEC3(1.4F, 0, 2))),
            0.7);
        dark += vertex->color.alpha > 0;
    }
    assert_above(dark, 8);
}

TEST(a_crown_before_the_player_fades_and_one_beside_does_not) {
    Show show = show_of(fixture_course(SMOOTH_HOLE "trees: [{lat: 0, lon: -4, height: 5}]"));
    draw_at_player(&show, VEC3(0, -9, 6));
    assert_int_equal(count_of(&show, MODEL_CROWN, TREE_KINDS, LAYER_FADED), 1);
    draw_at_player(&show, VEC3(9, -6, 6));
    assert_int_equal(count_of(&show, MODEL_CROWN, TREE_KINDS, LAYER_WORLD), 1);
}

TEST(a_wall_before_the_player_asks_for_an_outline) {
    Show show = show_of(
        fixture_course(SMOOTH_HOLE "platforms: [{lat: 0, lon: -3, facing: 90, size: [4, 1, 4]}]"));
    draw_at_player(&show, VEC3(0, -7, 3));
    assert_true(show.list.player_hidden);
    draw_at_player(&show, VEC3(0, 7, 3));
    assert_false(show.list.player_hidden);
}

static bool in_plain_sight(const Show *show, vec3s position) {
    Hit hit;
    return view_sees(&show->view, 0, position, 0) &&
           !course_sweep(show->drive.course, &show->drive.world.moment, show->view.viewpoint.eye,
                         position, 0, 0, &hit);
}

/* Whether any of an edge between two solid golden vertices can be seen. */
static bool shows_beacon(const Show *show) {
    enum { SAMPLES = 8 };
    const Glows *glows = &show->list.over_water;
    for (int i = 0; i < glows->index_count * SAMPLES; i++) {
        int corner = i / SAMPLES;
        const GlowVertex *from = &glows->vertices[glows->indices[corner]];
        const GlowVertex *to =
            &glows->vertices[glows->indices[corner % 3 == 2 ? corner - 2 : corner + 1]];
        bool golden = from->color.alpha > 200 && to->color.alpha > 200 && from->color.blue < 100;
        if (golden && in_plain_sight(show, glms_vec3_lerp(from->position, to->position,
                                                          (float)(i % SAMPLES) / SAMPLES)))
            return true;
    }
    return false;
}

TEST(the_beacon_shows_over_the_horizon_however_far_the_basket_is) {
    for (int radius = 20; radius <= 500; radius *= 5) {
        for (int lon = 80; lon < 180; lon += 45) {
            Show show =
                show_of(fixture_course("planets: [{radius: %d, resolution: 40}]\ntee: {lat: 0, "
                                       "lon: 0, facing: 90}\nbasket: {lat: 0, lon: %d}",
                                       radius, lon));
            draw_following(&show);
            assert_true(shows_beacon(&show));
        }
    }
}

TEST(a_collected_star_is_gone) {
    Show show = show_of(fixture_course(SMOOTH_HOLE "stars: [{lat: 0, lon: 5}, {lat: 2, lon: 6}]"));
    draw_following(&show);
    assert_int_equal(count_of(&show, MODEL_STAR, 1, LAYER_WORLD), 2);
    show.staging.frame.stars = 2;
    draw_following(&show);
    assert_int_equal(count_of(&show, MODEL_STAR, 1, LAYER_WORLD), 1);
}

static int spray_from(Show *show, float momentum) {
    scene_restart(show->scene);
    Event splash = {EVENT_SPLASH, show->staging.frame.player.position, momentum, 0};
    scene_tick(show->scene, &show->staging.frame, &(Events){{splash}, 1});
    draw_following(show);
    return count_of(show, MODEL_PUFF, 1, LAYER_WORLD);
}

TEST(spray_grows_with_momentum_and_dies_away) {
    Show show = show_of(fixture_course(EVERY_KIND));
    int disc = spray_from(&show, 3);
    assert_between(disc, 1, spray_from(&show, 400) / 3.0);
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++)
        scene_tick(show.scene, &show.staging.frame, &(Events){0});
    draw_following(&show);
    assert_int_equal(count_of(&show, MODEL_PUFF, 1, LAYER_WORLD), 0);
}

TEST(the_most_objects_that_a_level_may_hold_leave_room_for_the_player) {
    Show show = show_of(fixture_course("planets: [{radius: 300, resolution: 60}]\ntee: {lat: 0, "
                                       "lon: 0}\nbasket: {lat: 0, lon: 9}\n"
                                       "scatter: [{what: tree, count: %d, height: 12}]",
                                       MAX_OBJECTS - 1));
    draw_at_player(&show, VEC3(0, -1, 700));
    assert_sound(&show);
    assert_above(count_of(&show, MODEL_FAR_CROWN, TREE_KINDS, LAYER_WORLD), MAX_OBJECTS / 5.0);
    assert_int_equal(count_of(&show, limb_model(0, LIMB_HEAD), 1, LAYER_PLAYER), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_play_in_every_theme_draws_only_sound_shapes),
        cmocka_unit_test(a_platform_is_drawn_where_it_is_solid),
        cmocka_unit_test(a_high_platform_casts_its_shadow_from_outside_the_picture),
        cmocka_unit_test(a_jumper_has_a_shadow_on_the_platform_below),
        cmocka_unit_test(a_crown_before_the_player_fades_and_one_beside_does_not),
        cmocka_unit_test(a_wall_before_the_player_asks_for_an_outline),
        cmocka_unit_test(the_beacon_shows_over_the_horizon_however_far_the_basket_is),
        cmocka_unit_test(a_collected_star_is_gone),
        cmocka_unit_test(spray_grows_with_momentum_and_dies_away),
        cmocka_unit_test(the_most_objects_that_a_level_may_hold_leave_room_for_the_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

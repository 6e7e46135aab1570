#include "base/random.h"
#include "course/query.h"
#include "scene/batches.h"
#include "scene/placement.h"
#include "support/fixture.h"
#include "support/test.h"

static Arena arena;

typedef struct Sight {
    Models models;
    View view;
    DrawList list;
    Batches batches;
} Sight;

/* From over the tee, along the line of play. */
static Sight *sight_of(const Course *course) {
    Sight *sight = ARENA_NEW(&arena, Sight, 1);
    const Pose *tee = &course->tee;
    vec3s eye = pose_point(tee, VEC3(0, 0, 4));
    Viewpoint viewpoint = {eye, tee->forward, tee->up, 55 * DEGREE};
    *sight = (Sight){models_build(&arena, &arena, course, 1),
                     view_make(course, &(Moment){0}, &viewpoint, 1280, 720, eye),
                     draw_list_create(&arena, false), batches_create(&arena)};
    draw_list_start(&sight->list, &sight->view);
    return sight;
}

static Instance *place(Sight *sight, int model, float ahead, float scale) {
    Pose pose = pose_scaled(pose_moved(sight->view.course->tee, 0, ahead, 4), scale);
    return draw_model(&sight->list, model, 0, pose, WHITE);
}

static const Batches *gather(Sight *sight) {
    batches_gather(&sight->batches, &sight->list, sight->models.items);
    return &sight->batches;
}

TEST(what_is_behind_the_eye_or_under_a_pixel_is_left_out) {
    Sight *sight = sight_of(fixture_course(SMOOTH_HOLE));
    place(sight, MODEL_PUFF, -5, 1);
    place(sight, MODEL_PUFF, 50, 0.01F);
    assert_int_equal(gather(sight)->instance_count, 0);
    place(sight, MODEL_PUFF, -0.5F, 1);
    place(sight, MODEL_PUFF, 50, 0.1F);
    assert_int_equal(gather(sight)->instance_count, 2);
}

TEST(a_hidden_player_is_kept_for_the_outline_while_in_the_picture) {
    const Course *course = fixture_course(
        SMOOTH_HOLE
        "terrain: [{shape: plateau, lat: 0, lon: 15, radius: 6, edge: 2, altitude: 9}]");
    static const float DEGREES_AHEAD[] = {28, 90, -10}; /* behind the hill, the planet, the eye */
    Sight *sight = sight_of(course);
    Viewpoint down = viewpoint_looking_at(
        sight->view.viewpoint.eye, pose_point(&course->tee, VEC3(0, 8, 0)), course->tee.up, 1);
    sight->view = view_make(course, &(Moment){0}, &down, 1280, 720, down.eye);
    for (int i = 0; i < COUNT_OF(DEGREES_AHEAD); i++) {
        vec3s up = pose_pitched(course->tee, -DEGREES_AHEAD[i] * DEGREE).up;
        Pose pose = pose_upright(planet_point(course->planets, up, 1), up);
        draw_model(&sight->list, limb_model(0, LIMB_HEAD), 0, pose, WHITE)->layer = LAYER_PLAYER;
    }
    assert_int_equal(gather(sight)->instance_count, 0);
    sight->list.player_hidden = true;
    assert_int_equal(gather(sight)->instance_count, 2);
}

TEST(a_high_crown_out_of_the_picture_is_kept_for_its_shadow) {
    const Course *course = fixture_course(SMOOTH_HOLE);
    Sight *sight = sight_of(course);
    vec3s shaded = pose_point(&course->tee, VEC3(0, 4, 0));
    Viewpoint down = viewpoint_looking_at(sight->view.viewpoint.eye, shaded, course->tee.up, 1);
    sight->view = view_make(course, &(Moment){0}, &down, 1280, 720, down.eye);
    Pose crown = pose_upright(vec3_step(shaded, sight->view.suns[0], 20), course->tee.up);
    draw_model(&sight->list, MODEL_CROWN, 0, crown, WHITE);
    assert_int_equal(gather(sight)->instance_count, 0);
    sight->list.shadow_mapped = true;
    assert_int_equal(gather(sight)->instance_count, 1);
}

TEST(a_small_model_is_rough_and_a_large_one_is_fine) {
    Sight *sight = sight_of(fixture_course(SMOOTH_HOLE));
    int head = limb_model(0, LIMB_HEAD);
    place(sight, head, 5, 1);
    place(sight, head, 60, 1);
    const Batch *items = gather(sight)->items;
    assert_int_equal(sight->batches.count, 2);
    assert_int_equal(items[0].triangles.count, sight->models.items[head].fine.count);
    assert_between(items[1].triangles.count, 30, 0.6 * items[0].triangles.count);
}

TEST(a_rough_model_lies_in_the_ball_of_the_fine_one_and_nearly_fills_it) {
    const Models *models = &sight_of(fixture_course(SMOOTH_HOLE))->models;
    for (const Model *model = models->items; model < models->items + NAMED_MODELS; model++) {
        float furthest = 0;
        for (int i = model->rough.first; i < model->rough.first + model->rough.count; i++) {
            vec3s corner = models->mesh.vertices[models->mesh.indices[i]].position;
            furthest = fmaxf(furthest, glms_vec3_distance(corner, model->center));
        }
        assert_near(furthest, model->radius, 0.15F * model->radius);
    }
}

TEST(each_instance_is_in_one_batch_of_its_own_layer_and_model_with_the_nearest_first) {
    Sight *sight = sight_of(fixture_course(SMOOTH_HOLE));
    Random random = {1};
    for (int i = 0; i < 500; i++) {
        int model = MODEL_CROWN + random_below(&random, 4);
        place(sight, model, random_between(&random, 5, 200), 1)->layer =
            (uint8_t)random_below(&random, LAYER_COUNT);
    }
    const Batches *batches = gather(sight);
    assert_below(batches->count, 2 * 4 * LAYER_COUNT + 1);
    int next = 0;
    for (const Batch *batch = batches->items; batch < batches->items + batches->count; batch++) {
        assert_int_equal(batch->first, next);
        for (float nearer = 0; next < batch->first + batch->count; next++) {
            const Instance *item = &batches->instances[next];
            const Model *model = &sight->models.items[item->model];
            assert_int_equal(item->layer, batch->layer);
            assert_true(batch->triangles.first == model->fine.first ||
                        batch->triangles.first == model->rough.first);
            float distance = glms_vec3_distance(item->pose.position, sight->view.viewpoint.eye);
            assert_above(distance, 0.85F * nearer);
            nearer = distance;
        }
    }
    assert_int_equal(next, 500);
}

static bool in_line_of_sight(const View *view, vec3s point) {
    Hit hit;
    return !course_sweep(view->course, &(Moment){0}, view->viewpoint.eye, point, 0, 0, &hit);
}

TEST(hills_hide_only_what_no_line_of_sight_reaches) {
    const Course *course = fixture_course(
        "planets: [{radius: 60, hills: {height: 5, size: 25, seed: 3}}]\n"
        "tee: {lat: 0, lon: 0}\nbasket: {lat: 0, lon: 60}\nterrain:\n"
        "- &butte {shape: plateau, lat: 0, lon: 30, radius: 6, edge: 2, altitude: 12}\n"
        "- {<<: *butte, lon: 120}\n- {<<: *butte, lon: 210}\n- {<<: *butte, lon: 300}\n"
        "- {<<: *butte, lat: 50}\n- {<<: *butte, lat: -50}\n- {<<: *butte, lat: 60, lon: 200}\n");
    const Planet *planet = course->planets;
    Random random = {1};
    int hidden = 0;
    for (int i = 0; i < 6000; i++) {
        vec3s up = random_direction(&random);
        vec3s eye =
            vec3_step(planet_ground_along(planet, up).point, up, random_between(&random, 1, 8));
        vec3s there = glms_vec3_normalize(vec3_step(up, random_direction(&random), 0.9F));
        float radius = random_between(&random, 0.3F, 4);
        vec3s center = vec3_step(planet_ground_along(planet, there).point, there, radius);
        Viewpoint viewpoint = viewpoint_looking_at(eye, center, up, 1);
        View view = view_make(course, &(Moment){0}, &viewpoint, 1280, 720, eye);
        if (!view_sees(&view, 0, center, radius) || !view_hills_hide(&view, center, radius))
            continue;
        hidden++;
        Pose rim = {center, view.right, viewpoint.up};
        for (int k = 0; k < 12; k++)
            assert_false(in_line_of_sight(&view, pose_rim(&rim, TAU * (float)k / 12, radius)));
    }
    assert_above(hidden, 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_behind_the_eye_or_under_a_pixel_is_left_out),
        cmocka_unit_test(a_hidden_player_is_kept_for_the_outline_while_in_the_picture),
        cmocka_unit_test(a_high_crown_out_of_the_picture_is_kept_for_its_shadow),
        cmocka_unit_test(a_small_model_is_rough_and_a_large_one_is_fine),
        cmocka_unit_test(a_rough_model_lies_in_the_ball_of_the_fine_one_and_nearly_fills_it),
        cmocka_unit_test(
            each_instance_is_in_one_batch_of_its_own_layer_and_model_with_the_nearest_first),
        cmocka_unit_test(hills_hide_only_what_no_line_of_sight_reaches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

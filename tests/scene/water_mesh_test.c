#include "base/random.h"
#include "scene/water_mesh.h"
#include "support/fixture.h"
#include "support/test.h"

static Arena arena;
static const Staging STAGING;

typedef struct Picture {
    WaterScene *scene;
    WaterMesh *mesh;
    View view;
} Picture;

/* From a height over latitude 0 and longitude 20, looking down. */
static Picture look_down(const Course *course, float height) {
    vec3s eye = planet_point(&course->planets[0], compass_direction(0, 20), height);
    Viewpoint viewpoint = viewpoint_looking_at(eye, VEC3_ZERO, VEC3(0, 0, 1), 55 * DEGREE);
    Picture picture = {water_scene_create(&arena, course, QUALITY_LOW),
                       ARENA_NEW(&arena, WaterMesh, 1),
                       view_make(course, &STAGING.frame.moment, &viewpoint, 1280, 720, eye)};
    water_mesh_build(picture.mesh, picture.scene, &picture.view);
    return picture;
}

static float area_of(const Picture *picture, Sheet sheet) {
    float area = 0;
    for (int i = 0; i < picture->mesh->vertex_counts[sheet]; i += 3) {
        const WaterVertex *corner = &picture->mesh->vertices[sheet][i];
        area +=
            glms_vec3_norm(glms_vec3_cross(glms_vec3_sub(corner[1].position, corner[0].position),
                                           glms_vec3_sub(corner[2].position, corner[0].position))) /
            2;
    }
    return area;
}

/* Where walls stand above the ground of a smooth planet. */
static int walls_within(const Picture *picture, vec3s place, float reach) {
    int count = 0;
    for (int i = 0; i < picture->mesh->vertex_counts[SHEET_WALL]; i++)
        count += glms_vec3_distance(picture->mesh->vertices[SHEET_WALL][i].position, place) < reach;
    return count;
}

/* How many triangles of the top a line from the planet's centre goes through. */
static int layers_along(const Picture *picture, vec3s direction) {
    int layers = 0;
    for (Sheet sheet = SHEET_CALM; sheet <= SHEET_RIPPLED; sheet++) {
        for (int i = 0; i < picture->mesh->vertex_counts[sheet]; i += 3) {
            const WaterVertex *corner = &picture->mesh->vertices[sheet][i];
            bool inside = true;
            for (int j = 0; j < 3 && inside; j++) {
                vec3s edge = glms_vec3_sub(corner[(j + 1) % 3].position, corner[j].position);
                inside = glms_vec3_dot(glms_vec3_cross(corner[j].position, edge), direction) > 0;
            }
            layers += inside;
        }
    }
    return layers;
}

static void splash(Picture *picture, float lon) {
    const Course *course = picture->scene->course;
    vec3s place =
        planet_point(&course->planets[0], compass_direction(0, lon), course->waters[0].top);
    water_scene_tick(picture->scene, &STAGING.frame, &(Events){{{EVENT_SPLASH, place, 300, 0}}, 1});
    for (int tick = 0; tick < 80; tick++)
        water_scene_tick(picture->scene, &STAGING.frame, &(Events){0});
    water_scene_stage(picture->scene, &STAGING);
    water_mesh_build(picture->mesh, picture->scene, &picture->view);
}

TEST(overlapping_waters_are_covered_once_with_no_cracks) {
    Picture picture =
        look_down(fixture_course(
                      "planets: [{radius: 60, hills: {height: 1, size: 15}}]\n"
                      "tee: {lat: 0, lon: 0}\nbasket: {lat: 0, lon: 70}\n"
                      "water: [{shape: sea, altitude: 2},\n"
                      "  {shape: box, lat: 1, lon: 20, altitude: 0, size: [5, 7, 2], facing: 20},\n"
                      "  {shape: box, lat: 3, lon: 22, altitude: 0, size: [6, 3, 2]}]\n"),
                  25);
    splash(&picture, 18);
    assert_above(area_of(&picture, SHEET_RIPPLED), 30);
    assert_near(area_of(&picture, SHEET_WALL), 0, 0.1);
    Random random = {5};
    for (int i = 0; i < 1500; i++) {
        float lat = random_between(&random, -8, 8), lon = random_between(&random, 8, 32);
        assert_int_equal(layers_along(&picture, compass_direction(lat, lon)), 1);
    }
}

TEST(ripples_are_drawn_wherever_they_show_and_not_all_over_their_segments) {
    Picture picture =
        look_down(fixture_course(SMOOTH_HOLE "water: [{shape: sea, altitude: 2}]"), 9);
    splash(&picture, 20);
    const Ripples *ripples = picture.scene->ripples;
    const WaterMesh *mesh = picture.mesh;
    float side = SEGMENT_CELLS * ripples->surfaces->lattice.cell_size;
    assert_between(area_of(&picture, SHEET_RIPPLED), 20,
                   0.7F * (float)ripples->awake * side * side);
    for (int i = 0; i < mesh->vertex_counts[SHEET_CALM]; i++)
        assert_near(ripples_height(ripples, 0, mesh->vertices[SHEET_CALM][i].position), 0, 0.004);
}

TEST(a_ragged_sea_is_covered_once_from_any_side) {
    const Course *course = fixture_course("planets: [{radius: 40, hills: {height: 3, size: 12}}]\n"
                                          "tee: {lat: 0, lon: 0}\nbasket: {lat: 0, lon: 70}\n"
                                          "water: [{shape: sea, altitude: 0.5}]\n");
    Picture picture = look_down(course, 10);
    Random random = {9};
    for (int i = 0; i < 200; i++) {
        vec3s middle = random_direction(&random),
              target = planet_point(course->planets, middle, 0.5F);
        vec3s eye = vec3_step(target, vec3_turn_towards(middle, random_direction(&random), 1),
                              random_between(&random, 3, 60));
        Viewpoint viewpoint = viewpoint_looking_at(eye, target, middle, 55 * DEGREE);
        picture.view = view_make(course, &STAGING.frame.moment, &viewpoint, 1280, 720, eye);
        water_mesh_build(picture.mesh, picture.scene, &picture.view);
        bool deep = planet_ground(course->planets, target).height > 0.5F;
        assert_between(layers_along(&picture, middle), deep, 1);
    }
}

TEST(depths_are_those_of_the_ground_that_is_played_on) {
    const Course *course = fixture_course(
        "planets: [{radius: 40, resolution: 20, roundness: 0.6, hills: {height: 2}}]\n"
        "tee: {lat: 0, lon: 0}\nbasket: {lat: 0, lon: 70}\nwater: [{shape: sea, altitude: 1}]\n");
    Picture picture = look_down(course, 60);
    assert_above(picture.mesh->vertex_counts[SHEET_CALM], 300);
    for (int i = 0; i < picture.mesh->vertex_counts[SHEET_CALM]; i++) {
        const WaterVertex *vertex = &picture.mesh->vertices[SHEET_CALM][i];
        vec3s ground = planet_ground(course->planets, vertex->position).point;
        assert_near(vertex->depth, 1 - planet_altitude(course->planets, ground), 0.05);
    }
}

TEST(a_sea_shows_in_a_narrow_crater_far_inland) {
    for (int lat = 0; lat < 12; lat++) {
        const Course *course = fixture_course(
            SMOOTH_HOLE "water: [{shape: sea, altitude: -4}]\n"
                        "terrain: [{shape: crater, lat: %d, lon: 21, radius: 4, height: 7}]\n",
            lat);
        Picture picture = look_down(course, 50);
        assert_int_equal(layers_along(&picture, compass_direction((float)lat + 0.1F, 21.1F)), 1);
        assert_below(picture.mesh->vertex_counts[SHEET_CALM], 300);
    }
}

TEST(touching_boxes_have_no_wall_between_them) {
    const Course *course = fixture_course(
        SMOOTH_HOLE
        "water: [{name: a, shape: box, lat: 0, lon: 20, size: [4, 4, 2]},\n"
        "        {shape: box, from: a, bearing: 90, distance: 4.1, size: [4, 4, 2]}]\n");
    Picture picture = look_down(course, 15);
    const Planet *planet = &course->planets[0];
    assert_int_equal(
        walls_within(&picture, planet_point(planet, compass_direction(0, 22), 2), 1.8F), 0);
    assert_near(area_of(&picture, SHEET_WALL), 2 * (8.4 + 4.2) * 2.15, 1.5);
    assert_near(area_of(&picture, SHEET_CALM), 8.5 * 4.3, 1);
}

TEST(a_stack_of_boxes_is_one_column) {
    Picture picture = look_down(
        fixture_course(
            SMOOTH_HOLE
            "water: [{name: a, shape: box, lat: 0, lon: 20, size: [4, 4, 3], surface: false},\n"
            "        {shape: box, on: a, size: [4, 4, 3]}]\n"),
        20);
    assert_near(area_of(&picture, SHEET_CALM), 4.55 * 4.55, 0.5);
    assert_near(area_of(&picture, SHEET_WALL), 4 * 4.35 * 6.15, 1.5);
}

TEST(the_top_of_a_wall_follows_the_ripples) {
    const Course *course =
        fixture_course(SMOOTH_HOLE "water: [{shape: box, lat: 0, lon: 20, size: [4, 4, 3]}]\n");
    Picture picture = look_down(course, 10);
    splash(&picture, 20);
    float lowest = INFINITY, highest = 0;
    for (int i = 0; i < picture.mesh->vertex_counts[SHEET_WALL]; i++) {
        const WaterVertex *vertex = &picture.mesh->vertices[SHEET_WALL][i];
        if (vertex->depth > 0) continue;
        lowest = fminf(lowest, planet_altitude(&course->planets[0], vertex->position));
        highest = fmaxf(highest, planet_altitude(&course->planets[0], vertex->position));
    }
    assert_between(highest - lowest, 0.04, 0.5);
}

TEST(a_switch_moves_the_level_that_is_drawn) {
    const Course *course = fixture_course(
        SMOOTH_HOLE "water: [{name: a, shape: box, lat: 0, lon: 20, size: [4, 4, 3], rise: -3}]\n"
                    "switches: [{lat: 5, lon: 5, target: a, seconds: 2}]\n");
    Picture picture = look_down(course, 10);
    Staging staging = {.frame.moment = {.tick = 1 + TICKS_PER_SECOND, .pressed = {1}}};
    water_scene_stage(picture.scene, &staging);
    water_mesh_build(picture.mesh, picture.scene, &picture.view);
    assert_near(
        planet_altitude(&course->planets[0], picture.mesh->vertices[SHEET_CALM][0].position), 1.5,
        0.05);
    staging.frame.moment.tick += 2 * TICKS_PER_SECOND;
    water_scene_stage(picture.scene, &staging);
    water_mesh_build(picture.mesh, picture.scene, &picture.view);
    assert_near(area_of(&picture, SHEET_CALM) + area_of(&picture, SHEET_WALL), 0, 0);
}

TEST(a_sea_of_any_size_takes_few_triangles_from_any_height) {
    static const int RADII[] = {10, 60, 500};
    for (int i = 0; i < COUNT_OF(RADII); i++) {
        const Course *course = fixture_course("planets: [{radius: %d, resolution: 32}]\n"
                                              "tee: {lat: 0, lon: 0}\nbasket: {lat: 0, lon: 70}\n"
                                              "water: [{shape: sea, altitude: 2}]\n",
                                              RADII[i]);
        for (int height = 6; height < 2000; height *= 3)
            assert_between(look_down(course, (float)height).mesh->vertex_counts[SHEET_CALM], 3 * 2,
                           3 * 3000);
        arena_free(&arena);
    }
}

TEST(triangles_near_a_shore_come_after_those_that_foam_cannot_reach) {
    Picture picture =
        look_down(fixture_course(SMOOTH_HOLE
                                 "water: [{shape: pond, lat: 0, lon: 20, radius: 9, depth: 4}]\n"),
                  20);
    const WaterBatch *batch = &picture.mesh->batches[0];
    assert_between(batch->offshore[SHEET_CALM], 3, batch->count[SHEET_CALM] - 3);
    for (int i = 0; i < batch->offshore[SHEET_CALM]; i++)
        assert_above(picture.mesh->vertices[SHEET_CALM][i].shore, 1.79);
}

TEST(water_is_the_same_whatever_was_seen_before) {
    const Course *course = fixture_course(
        "planets: [{radius: 120, hills: {height: 4, size: 20}}]\nwater: [{shape: sea, altitude: "
        "-1}]\n"
        "tee: {lat: 0, lon: 0, altitude: 5}\nbasket: {lat: 0, lon: 70, altitude: 5}\n");
    Picture fresh = look_down(course, 30), used = look_down(course, 30);
    for (int lon = 0; lon < 360; lon += 10) {
        vec3s eye = planet_point(&course->planets[0], compass_direction(0, (float)lon), 30);
        Viewpoint viewpoint = viewpoint_looking_at(eye, VEC3_ZERO, VEC3(0, 0, 1), 55 * DEGREE);
        View view = view_make(course, &STAGING.frame.moment, &viewpoint, 1280, 720, eye);
        water_mesh_build(used.mesh, used.scene, &view);
    }
    water_mesh_build(used.mesh, used.scene, &used.view);
    int count = fresh.mesh->vertex_counts[SHEET_CALM];
    assert_above(count, 300);
    assert_int_equal(used.mesh->vertex_counts[SHEET_CALM], count);
    assert_memory_equal(used.mesh->vertices[SHEET_CALM], fresh.mesh->vertices[SHEET_CALM],
                        (size_t)count * sizeof(WaterVertex));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(overlapping_waters_are_covered_once_with_no_cracks),
        cmocka_unit_test(ripples_are_drawn_wherever_they_show_and_not_all_over_their_segments),
        cmocka_unit_test(a_ragged_sea_is_covered_once_from_any_side),
        cmocka_unit_test(depths_are_those_of_the_ground_that_is_played_on),
        cmocka_unit_test(a_sea_shows_in_a_narrow_crater_far_inland),
        cmocka_unit_test(touching_boxes_have_no_wall_between_them),
        cmocka_unit_test(a_stack_of_boxes_is_one_column),
        cmocka_unit_test(the_top_of_a_wall_follows_the_ripples),
        cmocka_unit_test(a_switch_moves_the_level_that_is_drawn),
        cmocka_unit_test(a_sea_of_any_size_takes_few_triangles_from_any_height),
        cmocka_unit_test(triangles_near_a_shore_come_after_those_that_foam_cannot_reach),
        cmocka_unit_test(water_is_the_same_whatever_was_seen_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "base/random.h"
#include "scene/ground_mesh.h"
#include "support/fixture.h"
#include "support/test.h"

static Arena arena;
static const Moment START;

typedef struct Drawing {
    GroundMesh mesh;
    View view;
    DrawList list;
} Drawing;

static Drawing hilly(int radius, int resolution, float roundness) {
    const Course *course = fixture_course(
        "planets: [{radius: %d, resolution: %d, roundness: %g, hills: {height: 3, size: 25}}]\n"
        "tee: {lat: 0, lon: 0}\nbasket: {lat: 0, lon: 70}\n"
        "terrain: [{shape: plateau, lat: 35, lon: 45, radius: 6, height: 5, edge: 2}]",
        radius, resolution, (double)roundness);
    return (Drawing){ground_mesh_build(&arena, course), .list = draw_list_create(&arena, false)};
}

static void look_down(Drawing *drawing, vec3s direction, float height) {
    const Course *course = drawing->mesh.course;
    vec3s ground =
        planet_ground(course->planets, planet_point(course->planets, direction, 0)).point;
    Viewpoint viewpoint = viewpoint_looking_at(vec3_step(ground, direction, height), ground,
                                               vec3_tangent(VEC3(0, 0, 1), direction), 55 * DEGREE);
    drawing->view = view_make(course, &START, &viewpoint, 1280, 720, ground);
    draw_list_start(&drawing->list, &drawing->view);
}

static void draw_every_chunk(Drawing *drawing) {
    for (int i = 0; i < drawing->mesh.chunk_count; i++)
        ground_mesh_draw_chunk(&drawing->mesh, &drawing->mesh.chunks[i], &drawing->list);
}

static int corner_count(const Drawing *drawing) {
    int count = 0;
    for (int i = 0; i < GROUND_STYLES; i++) count += drawing->list.ground[i].count;
    return count;
}

static int corner_vertex(const Drawing *drawing, int corner) {
    const GroundTriangles *triangles = drawing->list.ground;
    for (; corner >= triangles->count; triangles++) corner -= triangles->count;
    return (int)triangles->indices[corner];
}

static vec3s corner_position(const Drawing *drawing, int corner) {
    return drawing->mesh.vertices[corner_vertex(drawing, corner)].position;
}

/* The same from every face that shares the vertex. */
static uint64_t welded(const Drawing *drawing, int corner) {
    int cells = drawing->mesh.course->planets->terrain.cells, stride = cells + 1;
    int at = corner_vertex(drawing, corner);
    return (uint64_t)cube_vertex_index(
        cells, (CubeVertex){at / stride / stride, at % stride, at / stride % stride});
}

static uint32_t edge_hash(uint64_t from, uint64_t to) {
    return random_bits(&(Random){from << 32 | to});
}

/* In a closed surface each edge is walked once each way, so the two sums cancel. */
static bool is_closed(const Drawing *drawing) {
    uint32_t sum = 0;
    for (int i = 0; i < corner_count(drawing); i++) {
        uint64_t from = welded(drawing, i), to = welded(drawing, i % 3 == 2 ? i - 2 : i + 1);
        sum += edge_hash(from, to) - edge_hash(to, from);
    }
    return sum == 0;
}

TEST(chunks_of_any_detail_meet_without_a_crack) {
    static const int RESOLUTIONS[] = {2, 3, 9, 10, 18, 47, 64, 101};
    Random random = {1};
    for (int i = 0; i < COUNT_OF(RESOLUTIONS); i++) {
        Drawing drawing = hilly(20 + 2 * RESOLUTIONS[i], RESOLUTIONS[i], i % 3 ? 1 : 0.3F);
        for (int height = 2; height < 2000; height *= 3) {
            look_down(&drawing, random_direction(&random), (float)height);
            draw_every_chunk(&drawing);
            assert_true(corner_count(&drawing) >= 3 * 12);
            assert_true(is_closed(&drawing));
        }
    }
}

TEST(a_missing_chunk_counts_as_a_crack) {
    Drawing drawing = hilly(60, 30, 1);
    look_down(&drawing, VEC3(1, 0, 0), 50);
    drawing.mesh.chunk_count--;
    draw_every_chunk(&drawing);
    assert_false(is_closed(&drawing));
}

TEST(ground_near_the_eye_is_within_2_cm_of_the_simulated_ground) {
    Random random = {2};
    for (int radius = 10; radius <= 250; radius *= 5) {
        Drawing drawing = hilly(radius, 20 + radius / 3, radius == 50 ? 0.2F : 1);
        for (int round = 0; round < 8; round++) {
            look_down(&drawing, round ? random_direction(&random) : compass_direction(35, 45), 6);
            ground_mesh_draw(&drawing.mesh, &drawing.list);
            int checked = 0;
            for (int i = 0; i < corner_count(&drawing); i += 3) {
                vec3s edge = glms_vec3_center(corner_position(&drawing, i),
                                              corner_position(&drawing, i + 1));
                vec3s inside = glms_vec3_lerp(edge, corner_position(&drawing, i + 2), 0.3F);
                if (glms_vec3_distance(inside, drawing.view.viewpoint.eye) > 15) continue;
                assert_near(planet_ground(drawing.mesh.course->planets, inside).height, 0, 0.02);
                checked++;
            }
            assert_above(checked, 4);
        }
    }
}

TEST(a_far_planet_takes_a_small_share_of_its_triangles) {
    Drawing drawing = hilly(120, 127, 1);
    look_down(&drawing, VEC3(1, 0, 0), 300);
    ground_mesh_draw(&drawing.mesh, &drawing.list);
    assert_between(corner_count(&drawing) / 3.0, 500, 12 * 126 * 126 / 10.0);
}

TEST(a_patch_is_painted_where_the_simulation_has_it) {
    const Course *course =
        fixture_course(SMOOTH_HOLE "patches: [{surface: sand, lat: 35, lon: 45, radius: 9}, "
                                   "{surface: ice, lat: 35, lon: 52, radius: 5}]");
    GroundMesh mesh = ground_mesh_build(&arena, course);
    int sandy = 0;
    for (const GroundVertex *vertex = mesh.vertices; vertex < mesh.vertices + mesh.vertex_count;
         vertex++) {
        Surface surface = planet_ground(course->planets, vertex->position).surface;
        if (vertex->sand > 140 && vertex->ice < 115) assert_int_equal(surface, SURFACE_SAND);
        if (vertex->ice > 140) assert_int_equal(surface, SURFACE_ICE);
        if (surface != SURFACE_GRASS) assert_above(vertex->sand, 120);
        if (vertex->style != GROUND_MIXED) assert_int_equal(vertex->style, surface);
        sandy += vertex->sand > 140;
    }
    assert_above(sandy, 50);
}

TEST(nothing_swims_in_a_pond_that_a_switch_drains) {
    for (int rise = 0; rise >= -4; rise -= 4) {
        const Course *course = fixture_course(
            SMOOTH_HOLE
            "water: [{name: pond, shape: pond, lat: 0, lon: 30, radius: 9, depth: 3, rise: %d}]\n"
            "switches: [{lat: 5, lon: 5, target: %s}]\ngates: [{name: gate, lat: 9, lon: 5, size: "
            "[1, 1, 1]}]",
            rise, rise ? "pond" : "gate");
        GroundMesh mesh = ground_mesh_build(&arena, course);
        int seabed = 0;
        for (int i = 0; i < mesh.vertex_count; i++)
            seabed += mesh.vertices[i].habitat == HABITAT_SEABED;
        assert_int_equal(seabed > 0, rise == 0);
    }
}

TEST(ground_under_a_hazard_is_drawn_only_for_an_eye_that_is_in_it) {
    const Course *course = fixture_course(
        SMOOTH_HOLE "water: [{shape: pond, lat: 0, lon: 30, radius: 9, depth: 4, hazard: true}]");
    Drawing drawing = {ground_mesh_build(&arena, course), .list = draw_list_create(&arena, false)};
    for (int inside = 0; inside < 2; inside++) {
        look_down(&drawing, compass_direction(0, 30), inside ? 1 : 10);
        draw_every_chunk(&drawing);
        int buried = 0;
        for (int corner = 0; corner < corner_count(&drawing); corner++)
            buried += vec3_angle(corner_position(&drawing, corner), compass_direction(0, 30)) <
                      3 * DEGREE;
        assert_int_equal(buried > 0, inside);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chunks_of_any_detail_meet_without_a_crack),
        cmocka_unit_test(a_missing_chunk_counts_as_a_crack),
        cmocka_unit_test(ground_near_the_eye_is_within_2_cm_of_the_simulated_ground),
        cmocka_unit_test(a_far_planet_takes_a_small_share_of_its_triangles),
        cmocka_unit_test(a_patch_is_painted_where_the_simulation_has_it),
        cmocka_unit_test(nothing_swims_in_a_pond_that_a_switch_drains),
        cmocka_unit_test(ground_under_a_hazard_is_drawn_only_for_an_eye_that_is_in_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

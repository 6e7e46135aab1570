#include "base/random.h"
#include "course/cube_sphere.h"
#include "support/test.h"

enum { MOST_CELLS = 9, MOST_VERTICES = 6 * MOST_CELLS * MOST_CELLS + 2 };

static CubeVertex nth_vertex(int cells, int n) {
    int side = cells + 1;
    return (CubeVertex){n / (side * side), n % side, n / side % side};
}

TEST(faces_weld_with_no_crack_and_each_vertex_has_one_owner) {
    for (int cells = 1; cells <= MOST_CELLS; cells++) {
        vec3s directions[MOST_VERTICES];
        int uses[MOST_VERTICES] = {0}, owners[MOST_VERTICES] = {0}, corners = 0;
        for (int n = 0; n < CUBE_FACES * (cells + 1) * (cells + 1); n++) {
            CubeVertex vertex = nth_vertex(cells, n);
            int index = cube_vertex_index(cells, vertex);
            assert_in_range(index, 0, cube_vertex_count(cells) - 1);
            vec3s direction = cube_vertex_direction(cells, vertex);
            if (uses[index]++) assert_true(glms_vec3_eqv(direction, directions[index]));
            directions[index] = direction;
            owners[index] += cube_face_owns(cells, vertex);
        }
        for (int index = 0; index < cube_vertex_count(cells); index++) {
            assert_int_equal(owners[index], 1);
            corners += uses[index] == 3;
        }
        assert_int_equal(corners, 8);
    }
}

TEST(locating_a_direction_is_the_reverse_of_making_one) {
    Random random = {1};
    for (int i = 0; i < 10000; i++) {
        vec3s direction = random_direction(&random);
        assert_below(glms_vec3_distance(cube_direction(cube_locate(direction)), direction), 1e-6);
    }
}

TEST(the_largest_cell_is_under_one_and_a_half_times_the_smallest) {
    enum { CELLS = 40 };
    float least = FLT_MAX, most = 0;
    for (int n = 0; n < CELLS * CELLS; n++) {
        int i = n % CELLS, j = n / CELLS;
        vec3s one = glms_vec3_sub(cube_vertex_direction(CELLS, (CubeVertex){0, i + 1, j + 1}),
                                  cube_vertex_direction(CELLS, (CubeVertex){0, i, j}));
        vec3s other = glms_vec3_sub(cube_vertex_direction(CELLS, (CubeVertex){0, i, j + 1}),
                                    cube_vertex_direction(CELLS, (CubeVertex){0, i + 1, j}));
        float area = glms_vec3_norm(glms_vec3_cross(one, other));
        least = glm_min(least, area);
        most = glm_max(most, area);
    }
    assert_between(most / least, 1.3, 1.42);
}

TEST(a_range_holds_every_vertex_near_its_direction) {
    Random random = {2};
    for (int trial = 0; trial < 300; trial++) {
        vec3s middle = random_direction(&random);
        float angle = glm_pow2(random_between(&random, 0, 1.8F));
        for (int n = 0; n < CUBE_FACES * (MOST_CELLS + 1) * (MOST_CELLS + 1); n++) {
            CubeVertex vertex = nth_vertex(MOST_CELLS, n);
            if (vec3_angle(cube_vertex_direction(MOST_CELLS, vertex), middle) > angle) continue;
            CubeRange range = cube_range_near(MOST_CELLS, vertex.face, middle, angle);
            assert_between(vertex.i, range.first_i, range.last_i);
            assert_between(vertex.j, range.first_j, range.last_j);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faces_weld_with_no_crack_and_each_vertex_has_one_owner),
        cmocka_unit_test(locating_a_direction_is_the_reverse_of_making_one),
        cmocka_unit_test(the_largest_cell_is_under_one_and_a_half_times_the_smallest),
        cmocka_unit_test(a_range_holds_every_vertex_near_its_direction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

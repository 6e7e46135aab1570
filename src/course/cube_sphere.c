#include "course/cube_sphere.h"

const CubeFace CUBE_FACE[CUBE_FACES] = {
    {{{0, 1, 0}}, {{0, 0, 1}}, {{1, 0, 0}}}, {{{0, 0, 1}}, {{0, 1, 0}}, {{-1, 0, 0}}},
    {{{0, 0, 1}}, {{1, 0, 0}}, {{0, 1, 0}}}, {{{1, 0, 0}}, {{0, 0, 1}}, {{0, -1, 0}}},
    {{{1, 0, 0}}, {{0, 1, 0}}, {{0, 0, 1}}}, {{{0, 1, 0}}, {{1, 0, 0}}, {{0, 0, -1}}},
};

/* Which of x, y and z a face's `across` and `along` are. */
static int across_axis(int face) {
    return (face / 2 + 1 + face % 2) % 3;
}

static int along_axis(int face) {
    return (face / 2 + 2 - face % 2) % 3;
}

vec3s cube_direction(CubePoint point) {
    /* Without the tangent the largest cell is 5.2 times the smallest; with it, 1.4 times. */
    vec3s on_cube = CUBE_FACE[point.face].out;
    on_cube.raw[across_axis(point.face)] = exact_tan(point.u * (PI / 4));
    on_cube.raw[along_axis(point.face)] = exact_tan(point.v * (PI / 4));
    return glms_vec3_normalize(on_cube);
}

CubePoint cube_locate(vec3s direction) {
    int axis = fabsf(direction.y) > fabsf(direction.x);
    if (fabsf(direction.z) > fabsf(direction.raw[axis])) axis = 2;
    int face = 2 * axis + (direction.raw[axis] < 0);
    float out = fabsf(direction.raw[axis]);
    return (CubePoint){face, exact_atan2(direction.raw[across_axis(face)], out) / (PI / 4),
                       exact_atan2(direction.raw[along_axis(face)], out) / (PI / 4)};
}

/* The vertex's whole-number coordinates on the cube, which every face that shares it agrees on. */
static void cube_coordinates(int cells, CubeVertex vertex, int coordinates[3]) {
    assert(vertex.i >= 0 && vertex.i <= cells && vertex.j >= 0 && vertex.j <= cells);
    coordinates[vertex.face / 2] = vertex.face % 2 ? 0 : cells;
    coordinates[across_axis(vertex.face)] = vertex.i;
    coordinates[along_axis(vertex.face)] = vertex.j;
}

int cube_vertex_index(int cells, CubeVertex vertex) {
    int at[3] = {0};
    cube_coordinates(cells, vertex, at);
    int x = at[0], y = at[1], z = at[2], side = cells + 1;

    /* The bottom face, the top face, then each ring between them. */
    if (z == 0 || z == cells) return (z ? side * side : 0) + y * side + x;
    int round_ring = y == 0 || x == cells ? x + y : 4 * cells - x - y;
    return 2 * side * side + (z - 1) * 4 * cells + round_ring;
}

bool cube_face_owns(int cells, CubeVertex vertex) {
    int at[3] = {0};
    cube_coordinates(cells, vertex, at);
    for (int axis = 0; axis < vertex.face / 2; axis++) {
        if (at[axis] == 0 || at[axis] == cells) return false;
    }
    return true;
}

vec3s cube_vertex_direction(int cells, CubeVertex vertex) {
    return cube_direction((CubePoint){vertex.face, (float)(2 * vertex.i - cells) / (float)cells,
                                      (float)(2 * vertex.j - cells) / (float)cells});
}

/* A face's grid lines are meridians about its other axis, so this is a circle's range of longitude.
 */
static void lines_near(int cells, float across, float out, float angle, int *first, int *last) {
    float from_axis = sqrtf(across * across + out * out), sine = exact_sin(angle);
    *first = 0;
    *last = cells;
    if (angle >= PI / 2 || sine >= from_axis) return;
    float middle = exact_atan2(across, out), half_width = exact_asin(sine / from_axis);
    float lines_per_radian = (float)cells / (PI / 2);
    *first = int_max(0, (int)floorf((middle - half_width + PI / 4) * lines_per_radian));
    *last = int_min(cells, (int)floorf((middle + half_width + PI / 4) * lines_per_radian) + 1);
}

CubeRange cube_range_near(int cells, int face, vec3s direction, float angle) {
    CubeRange range;
    float out = glms_vec3_dot(direction, CUBE_FACE[face].out);
    lines_near(cells, direction.raw[across_axis(face)], out, angle, &range.first_i, &range.last_i);
    lines_near(cells, direction.raw[along_axis(face)], out, angle, &range.first_j, &range.last_j);
    return range;
}

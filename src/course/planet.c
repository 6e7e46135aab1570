#include "course/planet.h"

vec3s planet_direction(const Planet *planet, vec3s position) {
    return vec3_unit_or(glms_vec3_sub(position, planet->center), VEC3(0, 0, 1));
}

vec3s planet_up(const Planet *planet, vec3s position) {
    vec3s offset = glms_vec3_sub(position, planet->center);
    vec3s beyond = beyond_core(offset, VEC3_ZERO, planet->core);
    if (glms_vec3_norm2(beyond) > 1e-12F) return glms_vec3_normalize(beyond);
    return CUBE_FACE[cube_locate(offset).face].out;
}

float planet_altitude(const Planet *planet, vec3s position) {
    vec3s offset = glms_vec3_sub(position, planet->center);
    float from_core = glms_vec3_norm(beyond_core(offset, VEC3_ZERO, planet->core));
    if (from_core == 0) from_core = glms_vec3_max(glms_vec3_abs(offset)) - planet->core;
    return from_core - (planet->radius - planet->core);
}

vec3s planet_point(const Planet *planet, vec3s direction, float altitude) {
    float core = planet->core, from_core = planet->radius - core + altitude;
    if (core == 0) return vec3_step(planet->center, direction, from_core);

    /* The ray leaves over a face, an edge or a corner of the core: one, two or three of its
     * coordinates are then beyond it. */
    vec3s size = glms_vec3_abs(direction);
    float largest = glms_vec3_max(size), smallest = glms_vec3_min(size);
    const float parts[3] = {largest, size.x + size.y + size.z - largest - smallest, smallest};
    float distance = (core + from_core) / largest, sum = largest, squares = largest * largest;
    for (int beyond = 1; beyond < 3 && distance * parts[beyond] > core; beyond++) {
        sum += parts[beyond];
        squares += parts[beyond] * parts[beyond];
        float constant = (float)(beyond + 1) * core * core - from_core * from_core;
        float root = sqrtf(glm_max(0, sum * sum * core * core - squares * constant));
        distance = (sum * core + root) / squares;
    }
    return vec3_step(planet->center, direction, distance);
}

vec3s planet_point_under(const Planet *planet, vec3s position) {
    return planet_point(planet, planet_direction(planet, position), 0);
}

float planet_pull(const Planet *planet, vec3s position) {
    return gravity_at_altitude(planet->gravity, planet->radius, planet_altitude(planet, position));
}

static int cell_of(int cells, float coordinate) {
    return int_clamp((int)((coordinate + 1) * 0.5F * (float)cells), 0, cells - 1);
}

/* The vertices of the triangle that a vector from the centre passes through, anticlockwise. */
static void find_triangle(const Terrain *terrain, vec3s offset, int triangle[3]) {
    CubePoint point = cube_locate(offset);
    int cells = terrain->cells, i = cell_of(cells, point.u), j = cell_of(cells, point.v);
    const CubeVertex corners[4] = {{point.face, i, j},
                                   {point.face, i + 1, j},
                                   {point.face, i + 1, j + 1},
                                   {point.face, i, j + 1}};
    int first = terrain_cell_splits_forward(cells, i, j) ? 0 : 1;
    int start = cube_vertex_index(cells, corners[first]);
    int end = cube_vertex_index(cells, corners[first + 2]);

    vec3s origin = terrain->vertices[start];
    vec3s leftward = glms_vec3_cross(origin, glms_vec3_sub(terrain->vertices[end], origin));
    bool left = glms_vec3_dot(leftward, glms_vec3_sub(offset, origin)) > 0;
    triangle[0] = left ? start : end;
    triangle[1] = left ? end : start;
    triangle[2] = cube_vertex_index(cells, corners[(first + (left ? 3 : 1)) % 4]);
}

static Surface nearest_surface(const Terrain *terrain, const int triangle[3], vec3s offset) {
    int nearest = triangle[0];
    for (int corner = 1; corner < 3; corner++) {
        if (glms_vec3_distance2(terrain->vertices[triangle[corner]], offset) <
            glms_vec3_distance2(terrain->vertices[nearest], offset)) {
            nearest = triangle[corner];
        }
    }
    return (Surface)terrain->surfaces[nearest];
}

Ground planet_ground(const Planet *planet, vec3s position) {
    const Terrain *terrain = &planet->terrain;
    vec3s direction = planet_direction(planet, position);
    int triangle[3];
    find_triangle(terrain, glms_vec3_scale(direction, planet->radius), triangle);

    vec3s origin = terrain->vertices[triangle[0]];
    vec3s normal =
        glms_vec3_normalize(glms_vec3_cross(glms_vec3_sub(terrain->vertices[triangle[1]], origin),
                                            glms_vec3_sub(terrain->vertices[triangle[2]], origin)));
    vec3s under = glms_vec3_scale(direction,
                                  glms_vec3_dot(origin, normal) / glms_vec3_dot(direction, normal));
    vec3s offset = glms_vec3_sub(position, planet->center);
    return (Ground){.point = glms_vec3_add(planet->center, under),
                    .normal = normal,
                    .height = glms_vec3_dot(glms_vec3_sub(offset, origin), normal),
                    .surface = nearest_surface(terrain, triangle, under)};
}

Ground planet_ground_along(const Planet *planet, vec3s direction) {
    return planet_ground(planet, planet_point(planet, direction, 0));
}

float planet_cell_size(const Planet *planet) {
    return planet->radius * (PI / 2) / (float)planet->terrain.cells;
}

#include "scene/ground_paint.h"

#include "base/random.h"
#include "scene/palette.h"

#define MOWN_SQUARE 2.2F   /* m */
#define BLOTCH_SIZE 8.0F   /* m */
#define CLIFF_COSINE 0.77F /* of the slope at which turf gives way */
#define BEACH_HEIGHT 0.45F /* m over the water */
#define BEACH_WIDTH 1.2F   /* m beyond a pond's outline, at most */
#define SHELTER_REACH 1.6F /* m from a solid, within which it dims the ground */

/* Sums over the triangles that meet at a vertex. */
typedef struct Surroundings {
    vec3s normal;
    uint8_t surfaces[SURFACE_COUNT];
    uint8_t total;
} Surroundings;

static void add_triangle(Surroundings *sums, const Terrain *terrain, int a, int b, int c) {
    const vec3s *at = terrain->vertices;
    vec3s normal = glms_vec3_cross(glms_vec3_sub(at[b], at[a]), glms_vec3_sub(at[c], at[a]));
    const int corners[] = {a, b, c};
    for (int i = 0; i < 3; i++) {
        Surroundings *sum = &sums[corners[i]];
        sum->normal = glms_vec3_add(sum->normal, normal);
        for (int k = 0; k < 3; k++) sum->surfaces[terrain->surfaces[corners[k]]]++;
        sum->total += 3;
    }
}

/* `welded` has the terrain's number for each vertex of the six grids. */
static Surroundings *survey(Arena *arena, const Terrain *terrain, const int *welded) {
    int cells = terrain->cells, stride = cells + 1;
    Surroundings *sums = ARENA_NEW(arena, Surroundings, cube_vertex_count(cells));
    for (int row = 0; row < CUBE_FACES * stride; row++) {
        const int *low = &welded[(ptrdiff_t)row * stride], *high = low + stride;
        int j = row % stride;
        for (int i = 0; j < cells && i < cells; i++) {
            bool forward = terrain_cell_splits_forward(cells, i, j);
            add_triangle(sums, terrain, low[i], low[i + 1], high[forward ? i + 1 : i]);
            add_triangle(sums, terrain, low[forward ? i : i + 1], high[i + 1], high[i]);
        }
    }
    return sums;
}

/* How far a direction is inside a pond's or a sea's outline, in metres. */
static float inside_outline(const Water *water, const Planet *planet, vec3s direction) {
    if (water->spec->shape == WATER_SEA) return planet->radius;
    vec3s local = pose_local_direction(&water->axes, direction);
    if (local.z <= 0) return -planet->radius;
    return (water->spread.x - hypotf(local.x, local.y) / local.z) * planet->radius * local.z;
}

static void paint_shore(GroundVertex *vertex, const Course *course, float altitude) {
    const Planet *planet = &course->planets[vertex->planet];
    Bounds box = bounds_round(vertex->position, 3 * BEACH_WIDTH);
    for (Nearby near = nearby(&course->water_tree, box); nearby_next(&near);) {
        const Water *water = &course->waters[near.item];
        if (water->planet != vertex->planet || water->spec->shape == WATER_BOX) continue;
        float inside = inside_outline(water, planet, planet_direction(planet, vertex->position));
        float depth = water->top - altitude;
        float beach = glm_min(depth + BEACH_HEIGHT, (inside + BEACH_WIDTH) / 2);
        uint8_t share = share_byte(0.5F + beach * 0.4F);
        uint8_t *shore = water->spec->hazard ? &vertex->rock : &vertex->sand;
        *shore = (uint8_t)int_max(*shore, share);
        uint8_t wetness = share_byte(0.5F + glm_min(depth, inside) * 0.25F);
        vertex->wetness = (uint8_t)int_max(vertex->wetness, wetness);
        vertex->bare |= water->spec->hazard && beach > 0;
    }
}

static void paint_shelter(GroundVertex *vertex, const Course *course) {
    float openness = 1;
    Bounds box = bounds_round(vertex->position, SHELTER_REACH);
    for (Nearby near = nearby(&course->solid_tree, box); nearby_next(&near);) {
        const Solid *solid = &course->solids[near.item];
        if (solid->moves || !(solid->role & (ROLE_PLATFORM | ROLE_ROCK | ROLE_TRUNK))) continue;
        float gap = body_gap(&solid->body, vertex->position).distance;
        openness = glm_min(openness, glm_clamp_zo(gap / SHELTER_REACH));
        vertex->bare |= solid->role == ROLE_PLATFORM && gap < SHELTER_REACH;
    }
    vertex->openness = share_byte(openness);
}

static GroundVertex paint_vertex(const Course *course, int planet_index, int index,
                                 const Surroundings *sum) {
    const Planet *planet = &course->planets[planet_index];
    const Terrain *terrain = &planet->terrain;
    vec3s position = glms_vec3_add(planet->center, terrain->vertices[index]);
    vec3s normal = glms_vec3_normalize(sum->normal);
    float altitude = terrain->altitudes[index];
    float steepness = CLIFF_COSINE - glms_vec3_dot(normal, planet_up(planet, position));
    float blotch = random_noise(glms_vec3_scale(position, 1 / BLOTCH_SIZE), 0);
    float height = altitude / (terrain->highest - terrain->lowest + 4);

    float shares[SURFACE_COUNT];
    for (int i = 0; i < SURFACE_COUNT; i++)
        shares[i] =
            (float)(sum->surfaces[i] + (terrain->surfaces[index] == i)) / (float)(sum->total + 1);
    GroundVertex vertex = {
        .position = position,
        .planet = (uint8_t)planet_index,
        .sand = share_byte(shares[SURFACE_SAND]),
        .rock = share_byte(shares[SURFACE_ROCK]),
        .ice = share_byte(shares[SURFACE_ICE]),
        .cliff = share_byte(0.5F + steepness * 2.5F),
        .tone = share_byte(0.4F + 0.8F * height + 0.3F * blotch),
    };
    for (int i = 0; i < 3; i++) vertex.normal[i] = (int8_t)(normal.raw[i] * INT8_MAX);
    paint_shore(&vertex, course, altitude);
    paint_shelter(&vertex, course);
    return vertex;
}

void ground_paint(const Course *course, int planet, GroundVertex *vertices) {
    const Terrain *terrain = &course->planets[planet].terrain;
    int cells = terrain->cells, stride = cells + 1, count = CUBE_FACES * stride * stride;
    Arena arena = {0};
    int *welded = ARENA_NEW(&arena, int, count);
    for (int at = 0; at < count; at++) {
        CubeVertex vertex = {at / stride / stride, at % stride, at / stride % stride};
        welded[at] = cube_vertex_index(cells, vertex);
    }
    const Surroundings *sums = survey(&arena, terrain, welded);

    /* A whole number of squares along each face, so that they line up over its edges. */
    int squares = (int)(course->planets[planet].radius * PI / 2 / MOWN_SQUARE);
    for (int at = 0; at < count; at++) {
        vertices[at] = paint_vertex(course, planet, welded[at], &sums[welded[at]]);
        vertices[at].tile[0] = (uint16_t)(at % stride * squares * TILE_STEPS / cells);
        vertices[at].tile[1] = (uint16_t)(at / stride % stride * squares * TILE_STEPS / cells);
    }
    arena_free(&arena);
}

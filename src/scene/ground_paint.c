#include "scene/ground_paint.h"

#include "base/random.h"
#include "scene/palette.h"

#define MOWN_SQUARE 2.2F   /* m */
#define BLOTCH_SIZE 8.0F   /* m */
#define CLIFF_COSINE 0.77F /* of the slope at which turf gives way */
#define BEACH_HEIGHT 0.45F /* m over the water */
#define POND_BEACH 0.3F    /* m beyond a pond's outline */
#define SHORE_REACH 3.0F   /* m from water, within which the ground is painted for it */
#define SEABED_DEPTH 1.0F  /* m */
#define BURIED_DEPTH 0.3F  /* m, under a hazard */

static void add_triangle(vec3s *normals, const vec3s *at, int a, int b, int c) {
    vec3s normal = glms_vec3_cross(glms_vec3_sub(at[b], at[a]), glms_vec3_sub(at[c], at[a]));
    const int corners[] = {a, b, c};
    for (int i = 0; i < 3; i++) normals[corners[i]] = glms_vec3_add(normals[corners[i]], normal);
}

/* `welded` has the terrain's number for each vertex of the six grids. */
static vec3s *sum_normals(Arena *arena, const Terrain *terrain, const int *welded) {
    int cells = terrain->cells, stride = cells + 1;
    vec3s *sums = ARENA_NEW(arena, vec3s, cube_vertex_count(cells));
    for (int row = 0; row < CUBE_FACES * stride; row++) {
        const int *low = &welded[(ptrdiff_t)row * stride], *high = low + stride;
        int j = row % stride;
        for (int i = 0; j < cells && i < cells; i++) {
            bool forward = terrain_cell_splits_forward(cells, i, j);
            add_triangle(sums, terrain->vertices, low[i], low[i + 1], high[forward ? i + 1 : i]);
            add_triangle(sums, terrain->vertices, low[forward ? i : i + 1], high[i + 1], high[i]);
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

static void lay_surface(GroundVertex *vertex, Surface surface, float share) {
    uint8_t *const shares[] = {[SURFACE_SAND] = &vertex->sand,
                               [SURFACE_ROCK] = &vertex->rock,
                               [SURFACE_ICE] = &vertex->ice};
    int laid = share_byte(share);
    for (Surface i = SURFACE_SAND; i < SURFACE_COUNT; i++)
        *shares[i] = (uint8_t)(i <= surface ? int_max(*shares[i], laid)
                                            : int_min(*shares[i], UINT8_MAX - laid));
}

static void paint_shore(GroundVertex *vertex, const Course *course) {
    const Planet *planet = &course->planets[vertex->planet];
    Bounds box = bounds_round(vertex->position, SHORE_REACH);
    enum { MOST_WATERS = 48 }; /* so that a heap of thousands does not stall the loading */
    int waters = 0;
    for (Nearby near = nearby(&course->water_tree, box); waters < MOST_WATERS && nearby_next(&near);
         waters++) {
        const Water *water = &course->waters[near.item];
        if (water->planet != vertex->planet || water->spec->shape == WATER_BOX) continue;
        float inside = inside_outline(water, planet, planet_direction(planet, vertex->position));
        float depth = water->top - (float)vertex->altitude / GROUND_STEPS;
        float beach = depth + BEACH_HEIGHT;
        if (water->spec->shape == WATER_POND)
            beach = (inside + POND_BEACH) / 2 + glm_min(depth + 2 * BEACH_HEIGHT, 0);
        uint8_t share = share_byte(0.5F + beach * 0.3F);
        uint8_t *shore = water->spec->hazard ? &vertex->rock : &vertex->sand;
        *shore = (uint8_t)int_max(*shore, share);
        if (beach > 0 && water->spec->hazard) vertex->habitat = HABITAT_NONE;
        /* Fish must not be left in the air by a switch that drains the water. */
        float sunk = glm_min(depth + glm_min(water->spec->rise, 0), inside);
        if (water->spec->hazard && sunk >= BURIED_DEPTH) vertex->habitat = HABITAT_BURIED;
        if (vertex->habitat == HABITAT_LAND && sunk >= SEABED_DEPTH)
            vertex->habitat = HABITAT_SEABED;
    }
}

static GroundVertex paint_vertex(const Course *course, int planet_index, int index, vec3s normal) {
    const Planet *planet = &course->planets[planet_index];
    const Terrain *terrain = &planet->terrain;
    vec3s position = glms_vec3_add(planet->center, terrain->vertices[index]);
    float altitude = terrain->altitudes[index];
    float steepness = CLIFF_COSINE - glms_vec3_dot(normal, planet_up(planet, position));
    float blotch = random_noise(glms_vec3_scale(position, 1 / BLOTCH_SIZE), 0);
    float height = altitude / (terrain->highest - terrain->lowest + 6);
    GroundVertex vertex = {
        .position = position,
        .planet = (uint8_t)planet_index,
        .cliff = share_byte(0.5F + steepness * 2),
        .openness = UINT8_MAX,
        .sunshine = UINT8_MAX,
        .tone = share_byte(0.4F + 0.6F * height + 0.36F * blotch),
        .altitude = (int16_t)glm_clamp(altitude * GROUND_STEPS, INT16_MIN, INT16_MAX),
    };
    for (int i = 0; i < 3; i++) vertex.normal[i] = (int8_t)(normal.raw[i] * INT8_MAX);
    lay_surface(&vertex, course->level->objects[planet_index].planet.surface, 1);
    return vertex;
}

int ground_paint_near(const Planet *planet, GroundVertex *vertices, vec3s place, float reach,
                      GroundPainter painter, const void *context) {
    int cells = planet->terrain.cells, stride = cells + 1, count = 0;
    float angle = reach / glm_min(planet->radius, glms_vec3_distance(place, planet->center));
    for (int face = 0; face < CUBE_FACES; face++) {
        CubeRange range = cube_range_near(cells, face, planet_direction(planet, place), angle);
        for (int j = range.first_j; j <= range.last_j; j++)
            for (int i = range.first_i; i <= range.last_i; i++, count++)
                painter(&vertices[(face * stride + j) * stride + i], context);
    }
    return count;
}

typedef struct Patch {
    const Planet *planet;
    const PatchSpec *spec;
    vec3s direction;
    float blend; /* m over which its share falls from all to none */
} Patch;

/* From the patch's true outline, since the vertices that it covers would give a staircase. */
static void paint_patch(GroundVertex *vertex, const void *context) {
    const Patch *patch = context;
    float angle =
        vec3_angle(glms_vec3_sub(vertex->position, patch->planet->center), patch->direction);
    float inside = patch->spec->radius - angle * patch->planet->radius;
    lay_surface(vertex, patch->spec->surface, glm_clamp_zo(0.5F + inside / patch->blend));
}

static void paint_patches(const Course *course, int planet_index, GroundVertex *vertices) {
    const Planet *planet = &course->planets[planet_index];
    float blend = 3 * planet_cell_size(planet);
    for (int i = 0; i < course->level->object_count; i++) {
        const LevelObject *object = &course->level->objects[i];
        const Site *site = &course->sites[i];
        if (object->kind != OBJECT_PATCH || site->planet != planet_index) continue;
        Patch patch = {planet, &object->patch, site->direction, blend};
        ground_paint_near(planet, vertices, site->pose.position, object->patch.radius + blend / 2,
                          paint_patch, &patch);
    }
}

static void paint_terrain(const Course *course, int planet, GroundVertex *vertices) {
    const Terrain *terrain = &course->planets[planet].terrain;
    int cells = terrain->cells, stride = cells + 1, count = CUBE_FACES * stride * stride;
    Arena arena = {0};
    int *welded = ARENA_NEW(&arena, int, count);
    for (int at = 0; at < count; at++) {
        CubeVertex vertex = {at / stride / stride, at % stride, at / stride % stride};
        welded[at] = cube_vertex_index(cells, vertex);
    }
    const vec3s *normals = sum_normals(&arena, terrain, welded);

    /* A whole number of squares along each face, so that they line up over its edges. */
    int squares = (int)(course->planets[planet].radius * PI / 2 / MOWN_SQUARE);
    for (int at = 0; at < count; at++) {
        vertices[at] =
            paint_vertex(course, planet, welded[at], glms_vec3_normalize(normals[welded[at]]));
        vertices[at].tile[0] = (int16_t)(at % stride * squares * GROUND_STEPS / cells);
        vertices[at].tile[1] = (int16_t)(at / stride % stride * squares * GROUND_STEPS / cells);
    }
    arena_free(&arena);
}

static GroundStyle style_of(const GroundVertex *vertex) {
    enum { NONE_SHOWS = 115, ALL_SHOWS = 140 }; /* shares, either side of a border */
    const uint8_t shares[] = {[GROUND_SAND] = vertex->sand, vertex->rock, vertex->ice};
    if (vertex->cliff > NONE_SHOWS) return GROUND_MIXED;
    GroundStyle style = GROUND_GRASS;
    for (GroundStyle i = GROUND_SAND; i <= GROUND_ICE; i++) {
        if (shares[i] <= NONE_SHOWS) continue;
        if (shares[i] < ALL_SHOWS) return GROUND_MIXED;
        style = i;
    }
    return style == GROUND_SAND && vertex->habitat == HABITAT_SEABED ? GROUND_SEABED : style;
}

void ground_paint(const Course *course, int planet, GroundVertex *vertices) {
    paint_terrain(course, planet, vertices);
    paint_patches(course, planet, vertices);
    int stride = course->planets[planet].terrain.cells + 1;
    for (int at = 0; at < CUBE_FACES * stride * stride; at++) {
        paint_shore(&vertices[at], course);
        vertices[at].style = (uint8_t)style_of(&vertices[at]);
    }
    ground_paint_shadows(course, planet, vertices);
}

#include "scene/water_bed.h"

#include <string.h>

enum { SQUARE_CELLS = 3 }; /* of the terrain, along a side */

static const uint32_t GOLDEN = 0x9E3779B1; /* multiplying by it scatters a number's bits */

static const float SLOPE_REACH = 0.7F;    /* m each way */
static const float LEAST_SLOPE = 0.14F;   /* so that a shallow flat is not all shore */
static const float ASSUMED_SLOPE = 0.35F; /* away from the shore, where it hardly matters */
static const float NEAR_SHORE = 1, FAR_FROM_SHORE = 1.8F; /* m of depth */

static vec3s terrain_vertex(const Terrain *terrain, int face, int i, int j) {
    return terrain->vertices[cube_vertex_index(terrain->cells, (CubeVertex){face, i, j})];
}

/* The terrain is a lattice on the same cube, so its triangle is found without planet_ground's
 * search. */
static float bed_altitude(const Lattice *lattice, LatticePoint point) {
    const Terrain *terrain = &lattice->planet->terrain;
    float cells = (float)terrain->cells, scale = cells / (float)lattice->cells;
    float x = glm_clamp(point.x * scale, 0, cells), y = glm_clamp(point.y * scale, 0, cells);
    int i = int_min((int)x, terrain->cells - 1), j = int_min((int)y, terrain->cells - 1);
    x -= (float)i;
    y -= (float)j;

    /* From the corner with the right angle, the triangle's legs run across and along. */
    bool forward = terrain_cell_splits_forward(terrain->cells, i, j);
    int right = forward ? x > y : x + y > 1, ahead = forward ? !right : right;
    vec3s corner = terrain_vertex(terrain, point.face, i + right, j + ahead);
    vec3s across =
        glms_vec3_sub(terrain_vertex(terrain, point.face, i + !right, j + ahead), corner);
    vec3s along = glms_vec3_sub(terrain_vertex(terrain, point.face, i + right, j + !ahead), corner);
    vec3s ground =
        vec3_step(glms_vec3_add(lattice->planet->center, corner), across, fabsf(x - (float)right));
    return planet_altitude(lattice->planet, vec3_step(ground, along, fabsf(y - (float)ahead)));
}

static bool is_of(const Sounding *sounding, const Lattice *lattice, LatticePoint point) {
    return sounding->point.x == point.x && sounding->point.y == point.y &&
           sounding->point.face == point.face && sounding->planet == lattice->planet &&
           sounding->cells == lattice->cells;
}

Sounding *bed_sound(Soundings *soundings, const Lattice *lattice, LatticePoint point) {
    assert(lattice->planet);
    enum { SLOTS = COUNT_OF(soundings->slots) };
    if (soundings->count == MAX_SOUNDINGS) {
        memset(soundings->slots, 0, sizeof soundings->slots);
        soundings->count = 0;
    }
    uint32_t hash = ((uint32_t)point.face * 64 + (uint32_t)lattice->cells) * GOLDEN;
    hash = (hash ^ (uint32_t)(point.x * 4)) * GOLDEN;
    hash = (hash ^ hash >> 15 ^ (uint32_t)(point.y * 4)) * GOLDEN;
    uint32_t slot = hash / (UINT32_MAX / SLOTS + 1);
    for (; soundings->slots[slot] != 0; slot = (slot + 1) % SLOTS) {
        Sounding *known = &soundings->items[soundings->slots[slot] - 1];
        if (is_of(known, lattice, point)) return known;
    }
    Sounding *sounding = &soundings->items[soundings->count++];
    *sounding = (Sounding){lattice->planet, lattice->cells, point,
                           lattice_direction(lattice, point), bed_altitude(lattice, point)};
    soundings->slots[slot] = (uint16_t)soundings->count;
    return sounding;
}

static void measure_slope(Sounding *sounding, const Lattice *lattice) {
    LatticePoint point = sounding->point;
    float step = SLOPE_REACH / lattice->cell_size;
    float left = bed_altitude(lattice, (LatticePoint){point.face, point.x - step, point.y});
    float right = bed_altitude(lattice, (LatticePoint){point.face, point.x + step, point.y});
    float back = bed_altitude(lattice, (LatticePoint){point.face, point.x, point.y - step});
    float ahead = bed_altitude(lattice, (LatticePoint){point.face, point.x, point.y + step});
    sounding->slope = glm_max(hypotf(right - left, ahead - back) / (2 * SLOPE_REACH), LEAST_SLOPE);
    sounding->rounded = (left + right + back + ahead + sounding->altitude) / 5;
}

float bed_shore_distance(Sounding *sounding, const Lattice *lattice, float level, float care) {
    float depth = level - sounding->altitude;
    float nearness = care * (1 - glm_smoothstep(NEAR_SHORE, FAR_FROM_SHORE, fabsf(depth)));
    if (nearness == 0) return depth / ASSUMED_SLOPE;
    if (sounding->slope == 0) measure_slope(sounding, lattice);
    return glm_lerp(depth / ASSUMED_SLOPE, (level - sounding->rounded) / sounding->slope, nearness);
}

static float lowest_in_square(const Terrain *terrain, CubeVertex first) {
    float lowest = terrain->highest;
    for (int j = first.j; j <= int_min(first.j + SQUARE_CELLS, terrain->cells); j++) {
        for (int i = first.i; i <= int_min(first.i + SQUARE_CELLS, terrain->cells); i++) {
            int vertex = cube_vertex_index(terrain->cells, (CubeVertex){first.face, i, j});
            lowest = glm_min(lowest, terrain->altitudes[vertex]);
        }
    }
    return lowest;
}

Hollows hollows_of(Arena *arena, const Planet *planet) {
    const Terrain *terrain = &planet->terrain;
    int squares = (terrain->cells + SQUARE_CELLS - 1) / SQUARE_CELLS;
    Hollows hollows = {squares, ARENA_NEW(arena, float, CUBE_FACES *squares *squares)};
    /* A flat facet dips under its corners. */
    float cell_angle = PI / 2 / (float)terrain->cells;
    float sag = (planet->radius + terrain->highest) * cell_angle * cell_angle / 4;
    for (int i = 0; i < CUBE_FACES * squares * squares; i++) {
        CubeVertex first = {i / (squares * squares), i % squares * SQUARE_CELLS,
                            i / squares % squares * SQUARE_CELLS};
        hollows.lowest[i] = lowest_in_square(terrain, first) - sag;
    }
    return hollows;
}

static int square_at(const Hollows *hollows, const Lattice *lattice, float place) {
    float cell = place * (float)lattice->planet->terrain.cells / (float)lattice->cells;
    return int_clamp((int)cell / SQUARE_CELLS, 0, hollows->squares - 1);
}

bool bed_may_be_wet(const Hollows *hollows, const Lattice *lattice, float level, LatticePoint point,
                    float reach) {
    int left = square_at(hollows, lattice, point.x - reach),
        right = square_at(hollows, lattice, point.x + reach);
    int last = square_at(hollows, lattice, point.y + reach);
    for (int row = square_at(hollows, lattice, point.y - reach); row <= last; row++) {
        int start = (point.face * hollows->squares + row) * hollows->squares;
        for (int column = left; column <= right; column++)
            if (hollows->lowest[start + column] < level) return true;
    }
    return false;
}

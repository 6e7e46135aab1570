#include "scene/ripple_statistics.h"

#include "scene/water_outline.h"

#include <string.h>

/* FNV-1a, a word at a time. */
static const uint32_t HASH_START = 2166136261U, HASH_FACTOR = 16777619U;

RippleStatistics ripples_statistics(const Ripples *ripples) {
    RippleStatistics statistics = {.awake = ripples->awake, .hash = HASH_START};
    for (int place = 0; place < ripples->used; place++) {
        if (ripples->pool[place].surface == NONE) continue;
        const RippleGrid *grid = &ripples->pool[place].grid;
        for (int i = 0; i < ripple_stride(grid) * ripple_stride(grid); i++) {
            uint32_t bits;
            memcpy(&bits, &grid->height[i], sizeof bits);
            statistics.hash = (statistics.hash ^ bits) * HASH_FACTOR;
            statistics.peak = glm_max(statistics.peak, fabsf(grid->height[i]));
        }
    }
    return statistics;
}

static vec3s place_at(const Lattice *lattice, int face, int i, int j, float top) {
    vec3s direction = lattice_direction(lattice, (LatticePoint){face, (float)i, (float)j});
    return planet_point(lattice->planet, direction, top);
}

/* Whether the water may reach into a square of cells. */
static bool may_reach(const Ripples *ripples, const RippleSurface *surface, Cell origin, int size) {
    const Lattice *lattice = &surface->lattice;
    float top = ripples->course->waters[surface->waters[0]].top;
    vec3s middle = place_at(lattice, origin.face, origin.i + size / 2, origin.j + size / 2, top);
    float radius = 0;
    for (int corner = 0; corner < 4; corner++) {
        vec3s place = place_at(lattice, origin.face, origin.i + corner % 2 * size,
                               origin.j + corner / 2 * size, top);
        radius = glm_max(radius, glms_vec3_distance(middle, place));
    }
    for (int i = 0; i < surface->water_count; i++) {
        Outline outline = outline_of(&ripples->course->waters[surface->waters[i]], lattice->planet);
        if (outline_distance(&outline, middle) < radius) return true;
    }
    return false;
}

static int count_within(const Ripples *ripples, const RippleSurface *surface, Cell origin,
                        int size) {
    if (!may_reach(ripples, surface, origin, size)) return 0;
    if (size <= ripples->segment_cells) return 1;
    int half = size / 2, count = 0;
    for (int i = 0; i < 4; i++) {
        Cell corner = {origin.face, origin.i + i % 2 * half, origin.j + i / 2 * half};
        count += count_within(ripples, surface, corner, half);
    }
    return count;
}

int ripples_count_segments(const Ripples *ripples) {
    int count = 0;
    for (int i = 0; i < ripples->course->surface_count; i++) {
        const RippleSurface *surface = &ripples->surfaces[i];
        int blocks = surface->lattice.blocks, size = surface->lattice.cells / blocks;
        for (int block = 0; block < CUBE_FACES * blocks * blocks; block++) {
            Cell origin = {block / (blocks * blocks), block % blocks * size,
                           block / blocks % blocks * size};
            count += count_within(ripples, surface, origin, size);
        }
    }
    return count;
}

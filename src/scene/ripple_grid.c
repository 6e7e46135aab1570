#include "scene/ripple_grid.h"

#include <string.h>

static const float SPEED_AS_HEIGHT = 0.1F; /* s */

#ifdef __x86_64__
__attribute__((target("avx2"))) static void step_with_avx2(const RippleGrid *grid,
                                                           RippleRates rates) {
    ripple_loop(grid, rates);
}
#endif

void ripple_grid_step(const RippleGrid *grid, RippleRates rates) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        step_with_avx2(grid, rates);
        return;
    }
#endif
    ripple_loop(grid, rates);
}

static int entry_count(const RippleGrid *grid) {
    return ripple_stride(grid) * ripple_stride(grid);
}

RippleGrid *ripple_grids_create(Arena *arena, int size, int count) {
    assert(size % RIPPLE_LANES == 0);
    enum { ARRAYS = 6 };
    RippleGrid *grids = ARENA_NEW(arena, RippleGrid, count);
    int entries = entry_count(&(RippleGrid){.size = size});
    /* In large pieces, which the system lends only as they are first used. */
    float *numbers = ARENA_NEW(arena, float, count *ARRAYS *(entries + 2)) + 1;
    vec3s *places = ARENA_NEW(arena, vec3s, count * entries);
    for (RippleGrid *grid = grids; grid < grids + count; grid++, places += entries) {
        *grid = (RippleGrid){.size = size, .places = places};
        float **arrays[ARRAYS] = {&grid->height, &grid->velocity, &grid->across,
                                  &grid->along,  &grid->diagonal, &grid->mobility};
        for (int i = 0; i < ARRAYS; i++, numbers += entries + 2) *arrays[i] = numbers;
    }
    return grids;
}

static float *weight_between(const RippleGrid *grid, int a, int b) {
    int first = int_min(a, b), step = int_max(a, b) - first;
    if (step == 1) return &grid->across[first];
    return step == ripple_stride(grid) ? &grid->along[first] : &grid->diagonal[first];
}

/* Each corner gives half its cotangent to the side that it faces. With areas that are Voronoi
 * cells, this keeps a ring round however skewed the lattice is. Areas gather in `velocity`. */
static void add_triangle(RippleGrid *grid, const int corners[3]) {
    const vec3s *places = grid->places;
    vec3s sides[3];
    for (int i = 0; i < 3; i++)
        sides[i] = glms_vec3_sub(places[corners[(i + 2) % 3]], places[corners[(i + 1) % 3]]);
    float twice_area = glms_vec3_norm(glms_vec3_cross(sides[0], sides[1]));
    for (int i = 0; i < 3; i++) {
        int a = corners[(i + 1) % 3], b = corners[(i + 2) % 3];
        float weight = -glms_vec3_dot(sides[(i + 1) % 3], sides[(i + 2) % 3]) / (2 * twice_area);
        float area = weight * glms_vec3_norm2(sides[i]) / 4;
        grid->velocity[a] += area;
        grid->velocity[b] += area;
        *weight_between(grid, a, b) += weight * grid->mobility[a] * grid->mobility[b];
    }
}

static void add_square(RippleGrid *grid, int x, int y) {
    int row = ripple_stride(grid), low = ripple_index(grid, x, y);
    bool forward = grid->slant > row;
    int from = forward ? low : low + 1, to = from + grid->slant;
    int beside[] = {forward ? low + 1 : low, forward ? low + row : low + row + 1};
    /* Only three cells meet at a cube's corner, where the border repeats one of them. */
    for (int i = 0; i < 2; i++) {
        bool repeats = glms_vec3_eqv(grid->places[beside[i]], grid->places[from]) ||
                       glms_vec3_eqv(grid->places[beside[i]], grid->places[to]) ||
                       glms_vec3_eqv(grid->places[from], grid->places[to]);
        if (!repeats) add_triangle(grid, (int[]){from, to, beside[i]});
    }
}

void ripple_grid_link(RippleGrid *grid) {
    float *cleared[] = {grid->height, grid->velocity, grid->across, grid->along, grid->diagonal};
    for (int i = 0; i < COUNT_OF(cleared); i++)
        memset(cleared[i], 0, (size_t)entry_count(grid) * sizeof(float));
    for (int y = -1; y < grid->size; y++)
        for (int x = -1; x < grid->size; x++) add_square(grid, x, y);

    for (int y = -1; y <= grid->size; y++) {
        for (int x = -1; x <= grid->size; x++) {
            int i = ripple_index(grid, x, y);
            bool border = int_min(x, y) < 0 || int_max(x, y) == grid->size;
            grid->mobility[i] = border ? 0 : grid->mobility[i] / grid->velocity[i];
            grid->velocity[i] = 0;
            /* On a rounded cube a diagonal can be the longer one, and would push. */
            grid->diagonal[i] = glm_max(grid->diagonal[i], 0);
        }
    }
}

float ripple_grid_loudness(const RippleGrid *grid) {
    float loudest = 0;
    for (int y = 0; y < grid->size; y++) {
        for (int i = ripple_index(grid, 0, y), end = i + grid->size; i < end; i++) {
            float loudness = fabsf(grid->height[i]) + fabsf(grid->velocity[i]) * SPEED_AS_HEIGHT;
            loudest = glm_max(loudest, loudness);
        }
    }
    return loudest;
}

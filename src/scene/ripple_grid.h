/* A square of spring columns, and the loop that steps them. The loop is in the header so that the
 * same code can be built for each kind of processor, and without vectors to measure those against.
 * Every build gives the same bits. */
#pragma once

#include "base/arena.h"
#include "base/vector.h"

enum { RIPPLE_LANES = 8 }; /* a grid's size is a multiple of this */

/* Each array has (size + 2)² entries: the columns, inside a border of copies of their neighbours.
 * A link's weight is its cotangent weight, or 0 if either end is dry. */
typedef struct RippleGrid {
    int size;
    int slant;       /* from a column to its diagonal neighbour in the next row */
    float *height;   /* m over the calm level */
    float *velocity; /* m/s */
    float *across;   /* weight of the link to the next column */
    float *along;    /* to the next row */
    float *diagonal; /* to the column `slant` on */
    float *mobility; /* 1/m²: one over the column's area; 0 if it is dry, and in the border */
    vec3s *places;   /* on the calm surface */
} RippleGrid;

/* What one tick does. */
typedef struct RippleRates {
    float seconds;
    float pull;    /* 1/s: stiffness × seconds */
    float tension; /* m²/s: spread² × seconds */
    float speed_kept, height_kept;
} RippleRates;

static inline int ripple_stride(const RippleGrid *grid) {
    return grid->size + 2;
}

/* x and y run from -1, the border, to `size`. */
static inline int ripple_index(const RippleGrid *grid, int x, int y) {
    return (y + 1) * ripple_stride(grid) + x + 1;
}

#define RIPPLE_INLINE static inline __attribute__((always_inline))

/* Adding and removing this rounds the far tail of a wave to zero, short of the subnormal numbers
 * that processors are slow at. */
#define RIPPLE_FLUSH 1e-6F /* m */

/* The rows are taken as one run, borders and all, so that the compiler sees one plain loop. */
RIPPLE_INLINE void ripple_accelerate(float *restrict velocity, const float *restrict height,
                                     const float *restrict across, const float *restrict along,
                                     const float *restrict diagonal, const float *restrict mobility,
                                     ptrdiff_t row, ptrdiff_t slant, ptrdiff_t count,
                                     RippleRates rates) {
    for (ptrdiff_t i = 0; i < count; i++) {
        float own = height[i];
        float flow = across[i] * (height[i + 1] - own) + across[i - 1] * (height[i - 1] - own);
        flow += along[i] * (height[i + row] - own) + along[i - row] * (height[i - row] - own);
        flow += diagonal[i] * (height[i + slant] - own) +
                diagonal[i - slant] * (height[i - slant] - own);
        velocity[i] = velocity[i] * rates.speed_kept +
                      (flow * mobility[i] * rates.tension - own * rates.pull);
    }
}

RIPPLE_INLINE void ripple_move(float *restrict height, const float *restrict velocity,
                               ptrdiff_t count, RippleRates rates) {
    for (ptrdiff_t i = 0; i < count; i++) {
        float moved = height[i] * rates.height_kept + velocity[i] * rates.seconds;
        height[i] = (moved + RIPPLE_FLUSH) - RIPPLE_FLUSH;
    }
}

/* One tick. It spoils the border, and reads one entry beyond each end of the arrays. */
RIPPLE_INLINE void ripple_loop(const RippleGrid *grid, RippleRates rates) {
    ptrdiff_t row = ripple_stride(grid);
    ptrdiff_t count = row * (grid->size / RIPPLE_LANES) * RIPPLE_LANES;
    ripple_accelerate(grid->velocity + row, grid->height + row, grid->across + row,
                      grid->along + row, grid->diagonal + row, grid->mobility + row, row,
                      grid->slant, count, rates);
    ripple_move(grid->height + row, grid->velocity + row, count, rates);
}

/* The loop, with the widest vectors that this processor has. */
void ripple_grid_step(const RippleGrid *grid, RippleRates rates);

/* Calm, with no links yet. */
RippleGrid *ripple_grids_create(Arena *arena, int size, int count);

/* Calms the grid and works out its links, given `places`, `slant`, and a `mobility` of 1 for each
 * wet column and 0 for each dry one, the border included. */
void ripple_grid_link(RippleGrid *grid);

/* How far from calm it is, in metres, counting speed as the height that it will soon make. */
float ripple_grid_loudness(const RippleGrid *grid);

#include "scene/ripple_tiles.h"

static const float HALF_SLOPE = 0.05F;   /* shows at half of full strength */
static const float LEAST_SLOPE = 0.006F; /* any less changes a colour by under a fortieth */
static const float RADIAN = 0.25F;       /* m of a usual wave */

/* From -1 to 1. */
static uint8_t to_byte(float value) {
    return (uint8_t)(value * 127 + 128.5F);
}

static void set_texel(RippleTile *tile, int x, int y, vec3s slope, float height) {
    uint8_t *texel = tile->texels[y][x];
    float steepness = glms_vec3_norm(slope), share = 1 / (steepness + HALF_SLOPE);
    tile->stirred[y] |= (uint64_t)(steepness > LEAST_SLOPE) << x;
    for (int axis = 0; axis < 3; axis++) texel[axis] = to_byte(slope.raw[axis] * share);
    texel[3] = to_byte(height / (fabsf(height) + steepness * RADIAN + RIPPLE_CALM));
}

/* What to multiply a rise from one column to the next by, to have the slope. */
static vec3s slope_axis(const RippleGrid *grid, int step) {
    int middle = ripple_index(grid, grid->size / 2, grid->size / 2);
    vec3s way = glms_vec3_sub(grid->places[middle + step], grid->places[middle]);
    return glms_vec3_scale(way, 1 / glms_vec3_norm2(way));
}

static void paint_tile(RippleTile *tile, const RippleGrid *grid) {
    int row = ripple_stride(grid);
    vec3s across = slope_axis(grid, 1), along = slope_axis(grid, row);
    for (int y = 0; y < TILE_TEXELS; y++) {
        tile->stirred[y] = 0;
        for (int x = 0; x < TILE_TEXELS; x++) {
            const float *low = &grid->height[ripple_index(grid, x - 1, y - 1)], *high = low + row;
            vec3s slope = glms_vec3_scale(across, (low[1] - low[0] + high[1] - high[0]) / 2);
            slope = vec3_step(slope, along, (high[0] - low[0] + high[1] - low[1]) / 2);
            set_texel(tile, x, y, slope, (low[0] + low[1] + high[0] + high[1]) / 4);
        }
    }
}

/* For the overlay: a bright line all round a tile, and calm water within a sleeping one. */
static void frame_tile(RippleTile *tile, bool sleeping) {
    for (int y = 0; y < TILE_TEXELS; y++) {
        for (int x = 0; x < TILE_TEXELS; x++) {
            bool edge = x % SEGMENT_CELLS == 0 || y % SEGMENT_CELLS == 0;
            if (edge || sleeping) set_texel(tile, x, y, edge ? VEC3(1, 1, 1) : VEC3_ZERO, 0);
        }
    }
}

void ripple_tiles_paint(RippleTiles *tiles, const Ripples *ripples, bool framed) {
    for (int i = 0; i < TILE_COUNT; i++) {
        bool awake = i < ripples->used && ripples->pool[i].surface != NONE;
        tiles->fresh[i] = awake || (framed && i == SLEEPING_TILE);
        if (awake) paint_tile(&tiles->items[i], &ripples->pool[i].grid);
        if (framed && tiles->fresh[i]) frame_tile(&tiles->items[i], !awake);
    }
    tiles->current = true;
}

bool ripple_tile_stirs(const RippleTile *tile, vec2s least, vec2s most) {
    uint64_t stirred = 0;
    for (int y = (int)least.y; y <= (int)ceilf(most.y); y++) stirred |= tile->stirred[y];
    uint64_t columns = (UINT64_C(2) << (int)ceilf(most.x)) - (UINT64_C(1) << (int)least.x);
    return stirred & columns;
}

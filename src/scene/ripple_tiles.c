#include "scene/ripple_tiles.h"

static const float HALF_SLOPE = 0.05F; /* shows at half of full strength */
static const float RADIAN = 0.25F;     /* m of a usual wave */

enum { FAINTEST = 13 }; /* of a texel's 127; less of a slope changes a colour by under a fortieth */

typedef struct Wave {
    vec3s slope;
    float height;
} Wave;

/* From -1 to 1, as one byte of a texel. */
static inline uint32_t to_byte(float value, int place) {
    return (uint32_t)(int32_t)(value * 127 + 128.5F) << 8 * place;
}

static inline uint32_t texel_of(Wave wave) {
    float steepness = glms_vec3_norm(wave.slope), share = 1 / (steepness + HALF_SLOPE);
    return to_byte(wave.slope.x * share, 0) | to_byte(wave.slope.y * share, 1) |
           to_byte(wave.slope.z * share, 2) |
           to_byte(wave.height / (fabsf(wave.height) + steepness * RADIAN + RIPPLE_CALM), 3);
}

/* What to multiply a rise from one column to the next by, to have the slope. */
static vec3s slope_axis(const RippleGrid *grid, int step) {
    int middle = ripple_index(grid, grid->size / 2, grid->size / 2);
    vec3s way = glms_vec3_sub(grid->places[middle + step], grid->places[middle]);
    return glms_vec3_scale(way, 1 / glms_vec3_norm2(way));
}

/* Between two columns of one row and the same two of the next. */
static inline Wave wave_between(const float *low, const float *high, vec3s across, vec3s along) {
    vec3s slope = glms_vec3_scale(across, (low[1] - low[0] + high[1] - high[0]) / 2);
    return (Wave){vec3_step(slope, along, (high[0] - low[0] + high[1] - low[1]) / 2),
                  (low[0] + low[1] + high[0] + high[1]) / 4};
}

static bool shows_slope(uint32_t texel) {
    int square = 0;
    for (int axis = 0; axis < 3; axis++) {
        int slope = (int)(texel >> 8 * axis & UINT8_MAX) - 128;
        square += slope * slope;
    }
    return square > FAINTEST * FAINTEST;
}

/* The last texel of a row stands apart, which leaves a loop that compilers vectorise. */
static void paint_tile(RippleTile *tile, const RippleGrid *grid) {
    int row = ripple_stride(grid), last = SEGMENT_CELLS;
    vec3s across = slope_axis(grid, 1), along = slope_axis(grid, row);
    for (int y = 0; y < TILE_TEXELS; y++) {
        const float *low = &grid->height[ripple_index(grid, -1, y - 1)], *high = low + row;
        uint32_t *texels = tile->texels[y];
        for (int x = 0; x < last; x++)
            texels[x] = texel_of(wave_between(low + x, high + x, across, along));
        texels[last] = texel_of(wave_between(low + last, high + last, across, along));
    }
}

/* For the overlay: a bright line all round a tile, and calm water within a sleeping one. */
static void frame_tile(RippleTile *tile, bool sleeping) {
    for (int y = 0; y < TILE_TEXELS; y++) {
        for (int x = 0; x < TILE_TEXELS; x++) {
            bool edge = x % SEGMENT_CELLS == 0 || y % SEGMENT_CELLS == 0;
            if (edge || sleeping)
                tile->texels[y][x] = texel_of((Wave){edge ? VEC3(1, 1, 1) : VEC3_ZERO});
        }
    }
}

void ripple_tiles_paint(RippleTiles *tiles, const Ripples *ripples, bool framed) {
    for (int i = 0; i < TILE_COUNT; i++) {
        bool awake = i < ripples->used && ripples->pool[i].surface != NONE;
        tiles->painted[i] = awake || (framed && i == SLEEPING_TILE);
        if (awake) paint_tile(&tiles->items[i], &ripples->pool[i].grid);
        if (framed && tiles->painted[i]) frame_tile(&tiles->items[i], !awake);
    }
}

bool ripple_tile_stirs(const RippleTile *tile, vec2s least, vec2s most) {
    for (int y = (int)least.y; y <= (int)ceilf(most.y); y++)
        for (int x = (int)least.x; x <= (int)ceilf(most.x); x++)
            if (shows_slope(tile->texels[y][x])) return true;
    return false;
}

/* The awake segments, as small textures. */
#pragma once

#include "scene/ripples.h"

/* A tile has a texel at each corner of its segment's cells, so that neighbours agree along their
 * edges. From its lowest byte up, a texel is the slope in world space, compressed so that a disc's
 * ring shows beside a diver's, and then the height as a share of the wave's own size. 128 is none.
 */
enum { TILE_TEXELS = SEGMENT_CELLS + 1 };
typedef struct RippleTile {
    uint32_t texels[TILE_TEXELS][TILE_TEXELS];
} RippleTile;

/* Tiles are numbered as the pool is. One more stands for every sleeping segment, in the overlay. */
enum { SLEEPING_TILE = RIPPLE_POOL, TILE_COUNT, ATLAS_COLUMNS = 12, ATLAS_ROWS = 11 };
static_assert(TILE_COUNT <= ATLAS_COLUMNS * ATLAS_ROWS, "every tile has a place in the atlas");

typedef struct RippleTiles {
    bool painted[TILE_COUNT];
    RippleTile items[TILE_COUNT];
} RippleTiles;

/* With `framed`, for the overlay, each has a bright line all round. */
void ripple_tiles_paint(RippleTiles *tiles, const Ripples *ripples, bool framed);

/* Whether any ripple shows between two places, counted in cells from the tile's first corner. */
bool ripple_tile_stirs(const RippleTile *tile, vec2s least, vec2s most);

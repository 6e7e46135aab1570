/* Rectangles of a window's pixels. */
#pragma once

#include "base/common.h"

/* From the top left of the window. */
typedef struct Viewport {
    int x, y, width, height;
} Viewport;

enum { MAX_COVERS = 32 };

/* Those that something opaque is going to hide. */
typedef struct Covers {
    Viewport items[MAX_COVERS];
    int count;
} Covers;

/* Confines drawing and clearing to one, in a window of this height, or with NULL to none. */
void viewport_scissor(const Viewport *viewport, int window_height);

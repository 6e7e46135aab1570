/* The uniform block that shaders/view.glsl declares. */
#pragma once

#include "scene/view.h"

/* Fills a buffer for a view, in a picture of this size in pixels, and binds it for every program.
 */
void view_block_fill(unsigned buffer, const View *view, float seconds, int width, int height);

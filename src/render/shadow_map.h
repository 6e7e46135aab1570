/* The depths of what the sun sees, on the planet that the eye is at. */
#pragma once

#include "render/target.h"
#include "scene/view.h"

#include <cglm/struct/mat4.h>

typedef struct ShadowFrame {
    mat4s projection;
    float width; /* m that the map covers */
} ShadowFrame;

/* Tight round the player in a close view, and the whole planet from afar. */
ShadowFrame shadow_frame_of(const View *view);

/* Clears a map of this size and draws into it next. It is then bound at UNIT_SHADOWS. */
void shadow_map_begin(Target *map, int size);

/* Textures to draw into. */
#pragma once

#include "base/common.h"

/* A zeroed one is empty. */
typedef struct Target {
    unsigned framebuffer;
    unsigned colors, depths; /* textures, or 0 */
    int width, height;
    bool complete; /* false if the driver could not make it */
} Target;

typedef struct TargetSpec {
    int width, height;
    bool colors, depths;
    int samples; /* 0 for a plain one */
} TargetSpec;

/* Replaces a target, unless it already has that size. It leaves the bindings of the active texture
 * unit and of the framebuffer changed. */
void target_resize(Target *target, TargetSpec spec);
void target_destroy(Target *target);

/* Draws into the whole of it. */
void target_bind(const Target *target);

/* Shader programs, from the files in shaders/. */
#pragma once

#include "base/error.h"
#include "scene/scene.h"

/* Compiles and links NAME.vert and NAME.frag, with `defines` (lines of GLSL, or "") after the
 * version. A line `#include "FILE"` brings in another file of the folder. Returns the program, or
 * 0. */
unsigned shader_load(const char *name, const char *defines, Error *error);

/* Defines QUALITY as 0, 1 or 2, and INSIDE for the varyings that must not be taken from beyond
 * their triangle, as they would be on a sliver with several samples a pixel. */
const char *shader_defines(Quality quality);

/* A pass binds its own texture to the first unit, and leaves that active. The renderer keeps the
 * rest bound. */
typedef enum TextureUnit {
    UNIT_FIRST,
    UNIT_SHADOWS,       /* above low: depths as the sun sees them */
    UNIT_BEHIND,        /* on high: the picture before the water is drawn */
    UNIT_BEHIND_DEPTHS, /* and its depths */
} TextureUnit;

/* Points a sampler at a unit, if the program has it, and leaves the program in use. */
void shader_set_texture(unsigned program, const char *sampler, TextureUnit unit);

/* Hints that no more will be loaded for now. Mesa then frees 7 MB. */
void shader_release_compiler(void);

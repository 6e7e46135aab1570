/* Shader programs, from the files in shaders/. */
#pragma once

#include "base/error.h"

/* Compiles and links NAME.vert and NAME.frag, with `defines` (lines of GLSL, or "") after the
 * version. A line `#include "FILE"` brings in another file of the folder. Returns the program, or
 * 0. */
unsigned shader_load(const char *name, const char *defines, Error *error);

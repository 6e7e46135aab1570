/* All in the renderer that is made from shader files, and made again when they change. */
#pragma once

#include "render/ground_programs.h"
#include "render/ribbon_pass.h"
#include "render/water_pass.h"
#include "scene/scene_parts.h"

typedef enum Program {
    PROGRAM_MODEL,
    PROGRAM_MASONRY,
    PROGRAM_SKY,
    PROGRAM_GLOW,
    PROGRAM_CASTER,  /* above low */
    PROGRAM_DEVELOP, /* on high */
    PROGRAM_COUNT,
} Program;

typedef struct Passes {
    unsigned programs[PROGRAM_COUNT];
    GroundPrograms grounds;
    int outline_uniform; /* of PROGRAM_MODEL */
    WaterPass *water;
    RibbonPass *ribbons;
} Passes;

/* After a failure there is nothing to destroy. */
bool passes_create(Passes *passes, Quality quality, Error *error);
void passes_destroy(const Passes *passes);

void passes_set_scene(Passes *passes, const Scene *scene);

/* Draws the water, blended, after everything opaque. */
#pragma once

#include "base/error.h"
#include "scene/water_mesh.h"

typedef struct WaterPass WaterPass;

WaterPass *water_pass_create(Quality quality, Error *error);
void water_pass_destroy(WaterPass *pass); /* or NULL */
void water_pass_set_scene(WaterPass *pass, const WaterScene *scene);

/* Once for each picture, and then once for each of its views. */
void water_pass_begin(const WaterPass *pass);
void water_pass_draw(const WaterPass *pass, const View *view, const WaterMesh *mesh);

/* Draws nothing, in every way that the pass does on low. */
void water_pass_rehearse(WaterPass *pass);

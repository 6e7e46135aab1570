/* Draws the water, blended, after everything opaque. */
#pragma once

#include "base/error.h"
#include "scene/view.h"
#include "scene/water_scene.h"

typedef struct WaterPass WaterPass;

WaterPass *water_pass_create(Quality quality, Error *error);
void water_pass_destroy(WaterPass *pass); /* or NULL */
void water_pass_set_scene(WaterPass *pass, const WaterScene *scene);

/* Once for each picture. */
void water_pass_begin(const WaterPass *pass);

/* Has another thread start on the triangles of the view that is drawn next. */
void water_pass_expect(WaterPass *pass, const View *view);
void water_pass_draw(WaterPass *pass, const View *view);

/* Draws nothing, in every way that the pass can. */
void water_pass_rehearse(WaterPass *pass);

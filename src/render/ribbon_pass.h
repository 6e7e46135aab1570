/* Draws the ribbons, blended, after the water. */
#pragma once

#include "base/error.h"
#include "scene/ribbons.h"
#include "scene/view.h"

typedef struct RibbonPass RibbonPass;

RibbonPass *ribbon_pass_create(Quality quality, Error *error);
void ribbon_pass_destroy(RibbonPass *pass); /* or NULL */
void ribbon_pass_set_scene(RibbonPass *pass, const Ribbons *ribbons);

/* Once for each picture, and then once for each of its views. */
void ribbon_pass_begin(RibbonPass *pass);
void ribbon_pass_draw(RibbonPass *pass, const View *view);

/* Draws nothing, in every way that the pass can. */
void ribbon_pass_rehearse(RibbonPass *pass);

/* The part of the head-up display that needs only a frame, so that replays have it too. */
#pragma once

#include "course/course.h"
#include "scene/viewpoint.h"
#include "sim/frame.h"
#include "ui/ui.h"

/* The hole's name, strokes, par, time and stars, at the top left. */
void hud_draw_score(Ui *ui, const Course *course, const Frame *frame);

/* The way and the distance to the basket and the disc, and the wind, along the top. */
void hud_draw_markers(Ui *ui, const Course *course, const Frame *frame, const Viewpoint *view);

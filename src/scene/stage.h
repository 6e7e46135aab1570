/* What each part of a scene is drawn from. */
#pragma once

#include "scene/draw_list.h"
#include "sim/frame.h"

typedef struct Stage {
    const Course *course;
    const Palette *palette;
    ModelNumbers models;
    Frame frame;
    float seconds; /* of animation; it never stops */
    bool player_shown;
} Stage;

/* Between -1 and 1, so many times a second. */
static inline float stage_wave(const Stage *stage, float hertz, float phase) {
    return sinf(TAU * (stage->seconds * hertz + phase));
}

/* From 0 to 1 and then from 0 again, so many times a second. */
static inline float stage_cycle(const Stage *stage, float hertz, float phase) {
    return fmodf(stage->seconds * hertz + phase, 1);
}

/* The scale of the player or the basket. From far off they are drawn larger than life, as pieces on
 * a board, to be found at a glance. */
static inline float stage_piece_scale(const Stage *stage, const View *view, vec3s position) {
    const float least_pixels = 17, largest = 4; /* for each metre of it */
    return stage->player_shown ? glm_min(view_enlargement(view, position, 1, least_pixels), largest)
                               : 1;
}

/* What the ground looks like at each of its vertices. The shader draws a crisp edge wherever one of
 * the shares crosses a half, so borders are smooth curves whatever the size of the triangles. */
#pragma once

#include "course/course.h"

typedef struct GroundVertex {
    vec3s position;
    int8_t normal[3];
    uint8_t planet;
    uint8_t sand, rock, ice, cliff; /* shares; what is left is grass */
    uint8_t tone;                   /* from hollows to hilltops, with blotches */
    uint8_t openness;               /* to the sky: less beside trees, rocks and platforms */
    uint8_t wetness;                /* a half at the waterline */
    bool bare;                      /* nothing small can grow in the cell that starts here */
    int16_t tile[2];                /* squares of the mown pattern, in GROUND_STEPS */
    int16_t altitude;               /* m, likewise */
} GroundVertex;

enum { GROUND_STEPS = 64 };

/* Fills in a planet's six faces, each row by row. */
void ground_paint(const Course *course, int planet, GroundVertex *vertices);

/* What the ground looks like at each of its vertices. The shader draws a crisp edge wherever one of
 * the shares crosses a half, so borders are smooth curves whatever the size of the triangles. */
#pragma once

#include "course/course.h"

/* How a triangle of ground is shaded. Most are of one Surface, whose numbers these share, and so
 * need far less work than one with a border. */
typedef enum GroundStyle {
    GROUND_GRASS,
    GROUND_SAND,
    GROUND_ROCK,
    GROUND_ICE,
    GROUND_SEABED, /* sand, too deep to show its ripples */
    GROUND_MIXED,
    GROUND_STYLES,
} GroundStyle;

typedef enum Habitat {
    HABITAT_LAND,
    HABITAT_SEABED,
    HABITAT_NONE,
    HABITAT_BURIED, /* under a hazard, which nothing shows through */
} Habitat;

typedef struct GroundVertex {
    vec3s position;
    int8_t normal[3];
    uint8_t planet;
    uint8_t sand, rock, ice, cliff; /* shares; each lies on the one before, and sand on grass */
    uint8_t tone;                   /* from hollows to hilltops, with blotches */
    uint8_t openness;               /* to the sky: less beside trees, rocks and platforms */
    uint8_t sunshine;               /* under a half in the shadow of something that never moves */
    uint8_t habitat;                /* a Habitat, for the cell that starts here */
    int16_t tile[2];                /* squares of the mown pattern, in GROUND_STEPS */
    int16_t altitude;               /* m, likewise */
    uint8_t style;                  /* the simplest GroundStyle that is right here */
} GroundVertex;

enum { GROUND_STEPS = 64 };

/* Fills in a planet's six faces, each row by row. */
void ground_paint(const Course *course, int planet, GroundVertex *vertices);

typedef void (*GroundPainter)(GroundVertex *vertex, const void *context);

/* Paints a planet's vertices within reach of a place, and some more, and counts them. */
int ground_paint_near(const Planet *planet, GroundVertex *vertices, vec3s place, float reach,
                      GroundPainter painter, const void *context);

/* Sets openness and sunshine, and keeps undergrowth from under platforms. */
void ground_paint_shadows(const Course *course, int planet, GroundVertex *vertices);

/* A square of one surface's lattice, while it is awake. */
#pragma once

#include "scene/ripple_lattice.h"

typedef struct RippleSurface {
    Lattice lattice;
    RippleRates rates;
    int *waters; /* the volumes that share it */
    int water_count;
} RippleSurface;

enum { SEAMS = 8 }; /* four sides and four corners */

/* Evenly spaced entries of a grid. */
typedef struct Run {
    int first, step;
} Run;

/* Where a segment meets another, whose axes may differ. */
typedef struct Seam {
    int length; /* in columns */
    Cell other;
    Run edge;      /* this one's outermost columns */
    Run border;    /* its copies of the other's */
    Run source;    /* those, in the other's grid */
    int neighbour; /* the other's place in the pool, or NONE while it sleeps */
} Seam;

typedef struct Segment {
    int surface; /* NONE for a free place in the pool */
    Cell origin;
    RippleGrid grid;
    Seam seams[SEAMS];
    float loudness; /* m, when it was last measured */
    int quiet_checks;
    bool fading; /* to make room */
} Segment;

/* Makes a segment calm water at its origin, with the shores that it has at a moment. */
void segment_lay(Segment *segment, const RippleSurface *surface, const Course *course,
                 const Moment *moment);

/* Copies a neighbour's edge into the border, or calm water for NULL. */
void segment_copy_border(Segment *segment, const Seam *seam, const Segment *neighbour);

/* The greatest height along one edge, either way. */
float segment_edge_height(const Segment *segment, const Seam *seam);

/* Adds a speed in m/s at a place, in rings that die away by `radius`. */
void segment_push(Segment *segment, vec3s center, float radius, float speed);

/* Between the columns, at a place within the segment. */
float segment_height(const Segment *segment, LatticePoint point);

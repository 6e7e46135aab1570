/* Where the columns stand. Every surface, whether of a pond, a sea or many boxes, is the wet part
 * of a fine cube-sphere lattice of its own, with a column in the middle of each cell. So rings
 * cross from box to box, and from face to face, with no case of their own. */
#pragma once

#include "course/course.h"
#include "scene/ripple_grid.h"

enum { SEGMENT_CELLS = 32 }; /* along a segment's side, in the game */

/* A cell of a lattice, or the first cell of a segment. */
typedef struct Cell {
    int face;
    int i, j;
} Cell;

static inline bool cell_equals(Cell a, Cell b) {
    return a.face == b.face && a.i == b.i && a.j == b.j;
}

typedef struct Lattice {
    const Planet *planet;
    int cells;       /* along a face's edge */
    int blocks;      /* likewise; a block is a square that halves again and again into segments */
    float cell_size; /* m, in the middle of a face */
} Lattice;

/* For a volume's top. */
Lattice lattice_of(const Course *course, const Water *water);

/* A place in a face, counted in cells from its first corner. */
typedef struct LatticePoint {
    int face;
    float x, y;
} LatticePoint;

vec3s lattice_direction(const Lattice *lattice, LatticePoint point);
LatticePoint lattice_locate(const Lattice *lattice, vec3s position);

/* The segment of a size that holds a place. */
Cell lattice_segment(const Lattice *lattice, LatticePoint point, int size);

/* The same cell, named from its own face if it lies one step over an edge of this one. Over a
 * corner there is no cell, and the one beside it stands in. */
Cell lattice_fold(const Lattice *lattice, Cell cell);

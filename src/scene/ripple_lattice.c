#include "scene/ripple_lattice.h"

enum { MOST_BLOCKS = 7 };

static const float CELL_SIZE = 0.22F; /* m, or near; on coarser cells a ring is not round */

Lattice lattice_of(const Course *course, const Water *water) {
    const Planet *planet = &course->planets[water->planet];
    float edge = glm_max(planet->radius + water->top, 1) * PI / 2;
    float segments = edge / (CELL_SIZE * SEGMENT_CELLS);
    /* An even number of segments keeps each in one quarter of a face, where all the shorter
     * diagonals slant one way. */
    int per_block = 2;
    while (segments / (float)per_block > MOST_BLOCKS + 0.5F) per_block *= 2;
    int blocks = int_clamp((int)(segments / (float)per_block + 0.5F), 1, MOST_BLOCKS);
    int cells = blocks * per_block * SEGMENT_CELLS;
    return (Lattice){planet, cells, blocks, edge / (float)cells};
}

vec3s lattice_direction(const Lattice *lattice, LatticePoint point) {
    float half = (float)lattice->cells / 2;
    return cube_direction(
        (CubePoint){point.face, (point.x - half) / half, (point.y - half) / half});
}

LatticePoint lattice_locate(const Lattice *lattice, vec3s position) {
    CubePoint point = cube_locate(glms_vec3_sub(position, lattice->planet->center));
    float half = (float)lattice->cells / 2;
    return (LatticePoint){point.face, (point.u + 1) * half, (point.v + 1) * half};
}

Cell lattice_segment(const Lattice *lattice, LatticePoint point, int size) {
    int i = int_clamp((int)point.x, 0, lattice->cells - 1);
    int j = int_clamp((int)point.y, 0, lattice->cells - 1);
    return (Cell){point.face, i - i % size, j - j % size};
}

Cell lattice_fold(const Lattice *lattice, Cell cell) {
    int last = lattice->cells - 1;
    bool over_side = cell.i < 0 || cell.i > last, over_end = cell.j < 0 || cell.j > last;
    if (!over_side && !over_end) return cell;
    if (over_end) cell.i = int_clamp(cell.i, 0, last);

    /* On a cube whose cells are two units wide, the middle of each is at whole numbers. */
    const CubeFace *from = &CUBE_FACE[cell.face];
    vec3s middle = glms_vec3_scale(from->out, (float)last);
    middle = vec3_step(middle, from->across, (float)(2 * cell.i - last));
    middle = vec3_step(middle, from->along, (float)(2 * cell.j - last));
    cell.face = cube_locate(middle).face;
    cell.i = ((int)glms_vec3_dot(middle, CUBE_FACE[cell.face].across) + last) / 2;
    cell.j = ((int)glms_vec3_dot(middle, CUBE_FACE[cell.face].along) + last) / 2;
    return cell;
}

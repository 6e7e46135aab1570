#include "scene/ripple_segment.h"

#include "course/query.h"

static const float WAVELENGTH = 1.5F; /* m between the rings of one splash */
static const float OVERHANG = 0.35F;  /* m of columns past a wall, so its edge has some to follow */

static bool is_wet(const RippleSurface *surface, const Course *course, const Moment *moment,
                   vec3s direction, vec3s place) {
    bool covered = false;
    for (int i = 0; i < surface->water_count && !covered; i++) {
        covered = water_covers(&course->waters[surface->waters[i]], surface->lattice.planet,
                               direction, OVERHANG);
    }
    Contact shore;
    return covered && (!course_nearest(course, moment, place, 0, BLOCKS_VIEW, &shore) ||
                       (shore.solid != NONE && course->solids[shore.solid].moves));
}

static Cell cell_of(const Segment *segment, const Lattice *lattice, int x, int y) {
    Cell origin = segment->origin;
    return lattice_fold(lattice, (Cell){origin.face, origin.i + x, origin.j + y});
}

static void place_columns(Segment *segment, const RippleSurface *surface, const Course *course,
                          const Moment *moment) {
    const Lattice *lattice = &surface->lattice;
    RippleGrid *grid = &segment->grid;
    float top = course_water_top(course, moment, surface->waters[0]);
    for (int y = -1; y <= grid->size; y++) {
        for (int x = -1; x <= grid->size; x++) {
            Cell cell = cell_of(segment, lattice, x, y);
            LatticePoint middle = {cell.face, (float)cell.i + 0.5F, (float)cell.j + 0.5F};
            vec3s direction = lattice_direction(lattice, middle);
            int i = ripple_index(grid, x, y);
            grid->places[i] = planet_point(lattice->planet, direction, top);
            grid->mobility[i] = is_wet(surface, course, moment, direction, grid->places[i]) ? 1 : 0;
        }
    }
}

/* `right` and `ahead` are each -1, 0 or 1. */
static Seam make_seam(const Segment *segment, const Lattice *lattice, int right, int ahead) {
    const RippleGrid *grid = &segment->grid;
    int x = right > 0 ? grid->size - 1 : 0, y = ahead > 0 ? grid->size - 1 : 0;
    int step_x = right == 0, step_y = ahead == 0;
    int step = step_x + step_y * ripple_stride(grid);
    int size = grid->size;
    Cell first = cell_of(segment, lattice, x + right, y + ahead);
    Cell second = cell_of(segment, lattice, x + right + step_x, y + ahead + step_y);
    int source = ripple_index(grid, first.i % size, first.j % size);
    return (Seam){.length = step ? size : 1,
                  .other = {first.face, first.i - first.i % size, first.j - first.j % size},
                  .edge = {ripple_index(grid, x, y), step},
                  .border = {ripple_index(grid, x + right, y + ahead), step},
                  .source = {source, ripple_index(grid, second.i % size, second.j % size) - source},
                  .neighbour = NONE};
}

void segment_lay(Segment *segment, const RippleSurface *surface, const Course *course,
                 const Moment *moment) {
    bool forward =
        terrain_cell_splits_forward(surface->lattice.cells, segment->origin.i, segment->origin.j);
    segment->grid.slant = ripple_stride(&segment->grid) + (forward ? 1 : -1);
    place_columns(segment, surface, course, moment);
    ripple_grid_link(&segment->grid);

    Seam *seam = segment->seams;
    for (int ahead = -1; ahead <= 1; ahead++)
        for (int right = -1; right <= 1; right++)
            if (right || ahead) *seam++ = make_seam(segment, &surface->lattice, right, ahead);
}

void segment_copy_border(Segment *segment, const Seam *seam, const Segment *neighbour) {
    for (int i = 0; i < seam->length; i++) {
        segment->grid.height[seam->border.first + i * seam->border.step] =
            neighbour ? neighbour->grid.height[seam->source.first + i * seam->source.step] : 0;
    }
}

float segment_edge_height(const Segment *segment, const Seam *seam) {
    float highest = 0;
    for (int i = 0; i < seam->length; i++)
        highest =
            glm_max(highest, fabsf(segment->grid.height[seam->edge.first + i * seam->edge.step]));
    return highest;
}

/* At a share of the way from a splash's middle to its rim. */
static float splash_window(float share) {
    return (1 - share * share) * (1 - share * share);
}

static float splash_rings(float distance) {
    return exact_cos(distance * TAU / WAVELENGTH);
}

/* With this taken away, a splash raises as much water as it pushes down. Otherwise a slow swell
 * would stand where it fell, and drown the rings. */
static float mean_of_rings(float radius) {
    enum { STEPS = 24 };
    float sum = 0, weights = 0;
    for (int i = 1; i < STEPS; i++) {
        float share = (float)i / STEPS, weight = splash_window(share) * share;
        sum += weight * splash_rings(share * radius);
        weights += weight;
    }
    return sum / weights;
}

void segment_push(Segment *segment, vec3s center, float radius, float speed) {
    RippleGrid *grid = &segment->grid;
    float mean = mean_of_rings(radius);
    for (int i = 0; i < ripple_index(grid, 0, grid->size); i++) {
        float distance = glms_vec3_distance(grid->places[i], center);
        if (distance >= radius || grid->mobility[i] == 0) continue;
        grid->velocity[i] +=
            speed * splash_window(distance / radius) * (splash_rings(distance) - mean);
    }
}

float segment_height(const Segment *segment, LatticePoint point) {
    const RippleGrid *grid = &segment->grid;
    float x = point.x - (float)segment->origin.i - 0.5F;
    float y = point.y - (float)segment->origin.j - 0.5F;
    float left = floorf(x), near = floorf(y);
    const float *low = &grid->height[ripple_index(grid, (int)left, (int)near)];
    const float *high = low + ripple_stride(grid);
    return glm_lerp(glm_lerp(low[0], low[1], x - left), glm_lerp(high[0], high[1], x - left),
                    y - near);
}

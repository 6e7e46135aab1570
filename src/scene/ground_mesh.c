#include "scene/ground_mesh.h"

enum { CHUNK_CELLS = 8 }; /* along a side, at most */

#define TOLERANCE 1.6F           /* pixels by which coarse ground may be out */
#define TOLERANCE_PICTURE 720.0F /* at this height of picture; larger ones are no more exact */
#define CELL_FLAW 0.035F         /* of a coarse cell's width: shores and patches lose their shape */
#define SUNKEN_FLAW 0.25F        /* of a flaw shows through water */
#define EXACT_WITHIN 16.0F       /* m from the eye, the ground is always the simulation's */
#define SUNKEN_EXACT_WITHIN 2.0F /* likewise, for a seabed that is seen from the air */

/* How a face is cut, the same in both directions. */
typedef struct Cuts {
    int cells, count;
    int first_chunk;
} Cuts;

/* The cuts are the same from either end, as a neighbouring face may count the other way. So an odd
 * number of cells cannot have a cut in the middle. */
static Cuts cuts_of(const Planet *planet, int first_chunk) {
    int cells = planet->terrain.cells;
    return (Cuts){cells, ((cells + CHUNK_CELLS - 1) / CHUNK_CELLS) | (cells & 1), first_chunk};
}

static int cut_at(Cuts cuts, int index) {
    if (2 * index <= cuts.count) return index * cuts.cells / cuts.count;
    return cuts.cells - (cuts.count - index) * cuts.cells / cuts.count;
}

/* The piece that holds a face coordinate. */
static int cut_piece(Cuts cuts, float coordinate) {
    int piece = 0;
    float cell = (coordinate + 1) / 2 * (float)cuts.cells;
    while (piece + 1 < cuts.count && (float)cut_at(cuts, piece + 1) <= cell) piece++;
    return piece;
}

static int steps_at(int cells, int level) {
    return (cells + (1 << level) - 1) >> level;
}

static const GroundVertex *chunk_vertex(const GroundMesh *mesh, const Chunk *chunk, int i, int j) {
    return &mesh->vertices[chunk->first_vertex + j * chunk->stride + i];
}

/* How far the true ground is from a coarse cell's corners, blended. */
static float cell_flaw(const GroundMesh *mesh, const Chunk *chunk, const int from[2],
                       const int to[2]) {
    vec3s corners[4];
    for (int k = 0; k < 4; k++)
        corners[k] =
            chunk_vertex(mesh, chunk, k & 1 ? to[0] : from[0], k & 2 ? to[1] : from[1])->position;
    float flaw = chunk->plain ? 0 : CELL_FLAW * glms_vec3_distance(corners[0], corners[1]);
    vec3s normal = glms_vec3_crossn(glms_vec3_sub(corners[3], corners[0]),
                                    glms_vec3_sub(corners[2], corners[1]));
    for (int j = from[1]; j <= to[1]; j++) {
        float along = (float)(j - from[1]) / (float)(to[1] - from[1]);
        float start = glms_vec3_dot(glms_vec3_lerp(corners[0], corners[2], along), normal);
        float end = glms_vec3_dot(glms_vec3_lerp(corners[1], corners[3], along), normal);
        for (int i = from[0]; i <= to[0]; i++) {
            float coarse = glm_lerp(start, end, (float)(i - from[0]) / (float)(to[0] - from[0]));
            float fine = glms_vec3_dot(chunk_vertex(mesh, chunk, i, j)->position, normal);
            flaw = glm_max(flaw, fabsf(fine - coarse));
        }
    }
    return flaw;
}

static float level_flaw(const GroundMesh *mesh, const Chunk *chunk, int level) {
    const int *cells = chunk->cells;
    int columns = steps_at(cells[0], level), rows = steps_at(cells[1], level);
    float flaw = chunk->flaws[level - 1];
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            const int from[] = {column * cells[0] / columns, row * cells[1] / rows};
            const int to[] = {(column + 1) * cells[0] / columns, (row + 1) * cells[1] / rows};
            flaw = glm_max(flaw, cell_flaw(mesh, chunk, from, to));
        }
    }
    return flaw;
}

static void measure_chunk(const GroundMesh *mesh, Chunk *chunk) {
    chunk->center = chunk_vertex(mesh, chunk, chunk->cells[0] / 2, chunk->cells[1] / 2)->position;
    float square = 0;
    chunk->sunken = chunk->plain = true;
    for (int j = 0; j <= chunk->cells[1]; j++) {
        for (int i = 0; i <= chunk->cells[0]; i++) {
            const GroundVertex *vertex = chunk_vertex(mesh, chunk, i, j);
            square = glm_max(square, glms_vec3_distance2(chunk->center, vertex->position));
            chunk->sunken &= vertex->style == GROUND_SEABED || vertex->habitat == HABITAT_BURIED;
            chunk->plain &= chunk->sunken && vertex->sunshine > UINT8_MAX / 2;
        }
    }
    chunk->radius = sqrtf(square);
    for (int level = 1; level < DETAIL_LEVELS; level++)
        chunk->flaws[level] = level_flaw(mesh, chunk, level);
    for (int level = 1; chunk->sunken && level < DETAIL_LEVELS; level++)
        chunk->flaws[level] *= SUNKEN_FLAW;
}

static void join_side(Chunk *chunk, Cuts cuts, int side) {
    int along = side / 2, across = 1 - along;
    int start[] = {chunk->corner.i, chunk->corner.j};
    start[across] += side % 2 * chunk->cells[across];
    int end[] = {start[0], start[1]};
    end[along] += chunk->cells[along];

    int face = chunk->corner.face;
    chunk->reversed[side] = cube_vertex_index(cuts.cells, (CubeVertex){face, start[0], start[1]}) >
                            cube_vertex_index(cuts.cells, (CubeVertex){face, end[0], end[1]});

    /* A point just beyond the middle of the side, which may be on another face. */
    float beyond[] = {(float)(start[0] + end[0]) / 2, (float)(start[1] + end[1]) / 2};
    beyond[across] += side % 2 ? 0.1F : -0.1F;
    float scale = 2 / (float)cuts.cells;
    CubePoint point = cube_locate(
        cube_direction((CubePoint){face, beyond[0] * scale - 1, beyond[1] * scale - 1}));
    int row = point.face * cuts.count + cut_piece(cuts, point.v);
    chunk->neighbours[side] = cuts.first_chunk + row * cuts.count + cut_piece(cuts, point.u);
}

static void add_planet(GroundMesh *mesh, int planet) {
    Cuts cuts = cuts_of(&mesh->course->planets[planet], mesh->chunk_count);
    int stride = cuts.cells + 1;
    ground_paint(mesh->course, planet, mesh->vertices + mesh->vertex_count);
    for (int index = 0; index < CUBE_FACES * cuts.count * cuts.count; index++) {
        int column = index % cuts.count, row = index / cuts.count % cuts.count;
        CubeVertex corner = {index / cuts.count / cuts.count, cut_at(cuts, column),
                             cut_at(cuts, row)};
        Chunk *chunk = &mesh->chunks[mesh->chunk_count++];
        *chunk = (Chunk){
            .planet = planet,
            .corner = corner,
            .cells = {cut_at(cuts, column + 1) - corner.i, cut_at(cuts, row + 1) - corner.j},
            .first_vertex =
                mesh->vertex_count + (corner.face * stride + corner.j) * stride + corner.i,
            .stride = stride,
        };
        measure_chunk(mesh, chunk);
        for (int side = 0; side < CHUNK_SIDES; side++) join_side(chunk, cuts, side);
    }
    mesh->vertex_count += CUBE_FACES * stride * stride;
}

GroundMesh ground_mesh_build(Arena *arena, const Course *course) {
    int vertices = 0, chunks = 0;
    for (int i = 0; i < course->planet_count; i++) {
        Cuts cuts = cuts_of(&course->planets[i], 0);
        vertices += CUBE_FACES * (cuts.cells + 1) * (cuts.cells + 1);
        chunks += CUBE_FACES * cuts.count * cuts.count;
    }
    GroundMesh mesh = {course, ARENA_NEW(arena, GroundVertex, vertices),
                       ARENA_NEW(arena, Chunk, chunks)};
    for (int i = 0; i < course->planet_count; i++) add_planet(&mesh, i);
    return mesh;
}

/* 0 is the finest. */
static int chunk_level(const Chunk *chunk, const View *view) {
    float distance = glms_vec3_distance(chunk->center, view->viewpoint.eye) - chunk->radius;
    bool blurred = chunk->sunken && view->water == NONE;
    if (distance * view->coarseness < (blurred ? SUNKEN_EXACT_WITHIN : EXACT_WITHIN)) return 0;
    float pixel = glm_max(view->pixel, view->viewpoint.field / TOLERANCE_PICTURE);
    int level = DETAIL_LEVELS - 1;
    while (chunk->flaws[level] > TOLERANCE * pixel * distance) level--;
    return level;
}

/* A chunk at a level of detail. Each side is as coarse as the coarser of the two that share it. */
typedef struct Tiling {
    const Chunk *chunk;
    int steps[2];
    int side_steps[CHUNK_SIDES];
} Tiling;

/* The cell at which one of a side's vertices lies, moved to the nearest that the neighbour has. */
static int side_cell(const Tiling *tiling, int side, int step) {
    int steps = tiling->steps[side / 2], cells = tiling->chunk->cells[side / 2];
    int coarse_steps = tiling->side_steps[side];
    int coarse = (2 * step * coarse_steps + steps) / (2 * steps);
    if (tiling->chunk->reversed[side])
        return cells - (coarse_steps - coarse) * cells / coarse_steps;
    return coarse * cells / coarse_steps;
}

static uint32_t tiling_vertex(const Tiling *tiling, int column, int row) {
    const Chunk *chunk = tiling->chunk;
    int i = column * chunk->cells[0] / tiling->steps[0];
    int j = row * chunk->cells[1] / tiling->steps[1];
    if (row == 0 || row == tiling->steps[1]) i = side_cell(tiling, row > 0, column);
    if (column == 0 || column == tiling->steps[0]) j = side_cell(tiling, 2 + (column > 0), row);
    return (uint32_t)(chunk->first_vertex + j * chunk->stride + i);
}

static GroundStyle style_between(GroundStyle a, GroundStyle b) {
    if (a == b) return a;
    bool sandy =
        (a == GROUND_SAND || a == GROUND_SEABED) && (b == GROUND_SAND || b == GROUND_SEABED);
    return sandy ? GROUND_SAND : GROUND_MIXED;
}

static void add_triangle(const GroundMesh *mesh, DrawList *list, uint32_t a, uint32_t b,
                         uint32_t c) {
    const GroundVertex *at = mesh->vertices;
    GroundTriangles *ground =
        &list->ground[style_between(style_between(at[a].style, at[b].style), at[c].style)];
    if (a == b || b == c || c == a || ground->count + 3 > MAX_GROUND_INDICES) return;
    bool buried = int_min(int_min(at[a].habitat, at[b].habitat), at[c].habitat) == HABITAT_BURIED;
    if (buried && !list->shadow_mapped && !list->view->in_hazard) return;
    ground->indices[ground->count++] = a;
    ground->indices[ground->count++] = b;
    ground->indices[ground->count++] = c;
}

static void add_row(const GroundMesh *mesh, DrawList *list, const Tiling *tiling, int row,
                    const uint32_t *low, const uint32_t *high) {
    const Chunk *chunk = tiling->chunk;
    int j = chunk->corner.j + row * chunk->cells[1] / tiling->steps[1];
    for (int at = 0; at < tiling->steps[0]; at++) {
        int i = chunk->corner.i + at * chunk->cells[0] / tiling->steps[0];
        bool forward = terrain_cell_splits_forward(chunk->stride - 1, i, j);
        add_triangle(mesh, list, low[at], low[at + 1], high[forward ? at + 1 : at]);
        add_triangle(mesh, list, low[forward ? at : at + 1], high[at + 1], high[at]);
    }
}

void ground_mesh_draw_chunk(const GroundMesh *mesh, const Chunk *chunk, DrawList *list) {
    int level = chunk_level(chunk, list->view);
    Tiling tiling = {chunk, {steps_at(chunk->cells[0], level), steps_at(chunk->cells[1], level)}};
    for (int side = 0; side < CHUNK_SIDES; side++) {
        int beside = chunk_level(&mesh->chunks[chunk->neighbours[side]], list->view);
        tiling.side_steps[side] = steps_at(chunk->cells[side / 2], int_max(level, beside));
    }

    assert(tiling.steps[0] <= CHUNK_CELLS + 1);
    uint32_t rows[2][CHUNK_CELLS + 2] = {0};
    for (int row = 0; row <= tiling.steps[1]; row++) {
        for (int column = 0; column <= tiling.steps[0]; column++)
            rows[row % 2][column] = tiling_vertex(&tiling, column, row);
        if (row > 0) add_row(mesh, list, &tiling, row - 1, rows[1 - row % 2], rows[row % 2]);
    }
}

/* Much of what passes for in view is over the horizon. A software renderer would light its corners
 * before it found that out. */
static void drop_backs(const GroundMesh *mesh, GroundTriangles *ground, vec3s eye) {
    uint32_t *kept = ground->indices;
    for (const uint32_t *at = ground->indices; at < ground->indices + ground->count; at += 3) {
        vec3s first = mesh->vertices[at[0]].position;
        vec3s normal = glms_vec3_cross(glms_vec3_sub(mesh->vertices[at[1]].position, first),
                                       glms_vec3_sub(mesh->vertices[at[2]].position, first));
        if (glms_vec3_dot(normal, glms_vec3_sub(eye, first)) < 0) continue;
        for (int i = 0; i < 3; i++) *kept++ = at[i];
    }
    ground->count = (int)(kept - ground->indices);
}

void ground_mesh_draw(const GroundMesh *mesh, DrawList *list) {
    for (const Chunk *chunk = mesh->chunks; chunk < mesh->chunks + mesh->chunk_count; chunk++)
        if (view_sees(list->view, chunk->planet, chunk->center, chunk->radius))
            ground_mesh_draw_chunk(mesh, chunk, list);
    for (int style = 0; style < GROUND_STYLES; style++)
        drop_backs(mesh, &list->ground[style], list->view->viewpoint.eye);
}

/* The terrain of every planet, cut into chunks that are each drawn only as finely as the eye can
 * tell. The finest are the simulation's own triangles, and neighbours always meet edge to edge. */
#pragma once

#include "scene/draw_list.h"
#include "scene/ground_paint.h"

enum { DETAIL_LEVELS = 4 }; /* each has cells twice as wide as the one before */

/* A chunk's two sides at least and most j, then those at least and most i. */
enum { CHUNK_SIDES = 4 };

typedef struct Chunk {
    int planet;
    CubeVertex corner;
    int cells[2];     /* in i and in j */
    int first_vertex; /* at its corner */
    int stride;       /* from one row of vertices to the next */

    vec3s center;
    float radius;
    bool sunken;                /* all of it is seabed, or under a hazard */
    bool plain;                 /* and none of that is in a shadow */
    float flaws[DETAIL_LEVELS]; /* m: the size of what would look wrong at each level */

    int neighbours[CHUNK_SIDES];
    bool reversed[CHUNK_SIDES]; /* counted from its far end, as its neighbour counts it */
} Chunk;

typedef struct GroundMesh {
    const Course *course;
    GroundVertex *vertices; /* each face of each planet as a grid of its own, row by row */
    Chunk *chunks;
    int vertex_count, chunk_count;
} GroundMesh;

GroundMesh ground_mesh_build(Arena *arena, const Course *course);

/* Adds a chunk's triangles, whether or not they are in view. */
void ground_mesh_draw_chunk(const GroundMesh *mesh, const Chunk *chunk, DrawList *list);

/* Adds those that are in view, and face the eye. */
void ground_mesh_draw(const GroundMesh *mesh, DrawList *list);

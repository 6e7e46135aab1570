/* A lattice on the sphere: six square grids, one for each face of a cube, warped so that their
 * cells are nearly equal and welded along the cube's edges. */
#pragma once

#include "base/vector.h"

enum { CUBE_FACES = 6 };

/* A face's axes: face 2a looks along +axis a, and face 2a + 1 along -a. across × along = out. */
typedef struct CubeFace {
    vec3s across, along, out;
} CubeFace;

extern const CubeFace CUBE_FACE[CUBE_FACES];

/* A place on a face. u and v run from -1 to 1, across and along it, evenly in angle. */
typedef struct CubePoint {
    int face;
    float u, v;
} CubePoint;

/* The unit vector through a place. */
vec3s cube_direction(CubePoint point);

/* The place that a vector of any length points through. */
CubePoint cube_locate(vec3s direction);

/* A lattice vertex, seen from one face: i and j run from 0 to the number of cells. */
typedef struct CubeVertex {
    int face;
    int i, j;
} CubeVertex;

static inline int cube_vertex_count(int cells) {
    return 6 * cells * cells + 2;
}

/* The vertex's number, below cube_vertex_count: the same from every face that shares it. */
int cube_vertex_index(int cells, CubeVertex vertex);

vec3s cube_vertex_direction(int cells, CubeVertex vertex);

/* Of the faces that share a vertex, exactly one owns it. */
bool cube_face_owns(int cells, CubeVertex vertex);

/* A block of one face's vertices, ends included. It is empty if a first is past its last. */
typedef struct CubeRange {
    int first_i, last_i, first_j, last_j;
} CubeRange;

/* A block that holds all of a face's vertices within an angle of a unit vector. */
CubeRange cube_range_near(int cells, int face, vec3s direction, float angle);

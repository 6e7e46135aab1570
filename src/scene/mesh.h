/* Triangles made by code, from a few toy shapes. Local axes are right, forward and up. */
#pragma once

#include "base/arena.h"
#include "scene/palette.h"
#include "scene/placement.h"

typedef struct MeshVertex {
    vec3s position;
    int8_t normal[3];
    int8_t glow;   /* how far it shines by itself */
    Rgba color;    /* alpha is how far an instance's tint colours it */
    float tile[3]; /* a place in its pattern, and 1 for squares, -1 for bricks or 0 for none */
} MeshVertex;

static inline void mesh_vertex_face(MeshVertex *vertex, vec3s normal) {
    for (int i = 0; i < 3; i++) vertex->normal[i] = (int8_t)(normal.raw[i] * INT8_MAX);
}

typedef struct Mesh {
    Arena *arena;
    float detail; /* multiplies the sides of smooth shapes */
    MeshVertex *vertices;
    uint32_t *indices;
    int vertex_count, index_count;
} Mesh;

/* Bits. */
typedef enum Finish {
    FACETED = 1 << 0,
    TINTED = 1 << 1, /* takes its instance's colour */
    GLOWING = 1 << 2,
    DUSKY = 1 << 3,    /* darker towards its underside, as light is kept from there */
    LUMPY = 1 << 4,    /* dented, as rock is */
    MIRRORED = 1 << 5, /* has a twin on the left */
    TWO_SIDED = 1 << 6,
    PATTERNED = 1 << 7, /* a polygon has squares, or bricks if it is a wall */
} Finish;

/* A point on the outline of something turned on a lathe. Outlines run from the bottom up, or more
 * exactly with the outside on their right; a repeated point makes a sharp edge. */
typedef struct Turn {
    float radius, height;
} Turn;

void mesh_add_lathe(Mesh *mesh, Pose pose, const Turn *outline, int count, int sides, vec3s color,
                    unsigned finish);

/* A flat convex face, anticlockwise from outside. */
void mesh_add_polygon(Mesh *mesh, const vec3s *corners, int count, vec3s color, unsigned finish);

/* Each has a radius of 1. Balls, rings and boxes are centred; the others rise from 0 to 1. */
typedef enum Shape { BALL, DOME, CONE, TUBE, DRUM, PLATE, RING, BOX } Shape;

typedef struct Part {
    Shape shape;
    int sides;
    vec3s color;
    float at[3], size[3];
    unsigned finish;
    float pitch, roll, yaw; /* degrees, applied yaw first */
} Part;

void mesh_add_part(Mesh *mesh, Pose pose, Part part);
void mesh_add_parts(Mesh *mesh, Pose pose, const Part *parts, int count);

/* A thin rod between two points. */
void mesh_add_rod(Mesh *mesh, vec3s from, vec3s to, float radius, vec3s color);

/* The pose for one of `count` things spaced evenly round the up axis, each facing outwards. */
static inline Pose pose_spoke(int index, int count) {
    return pose_yawed(POSE_ORIGIN, TAU * (float)index / (float)count);
}

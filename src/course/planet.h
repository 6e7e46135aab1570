/* A planet: its bare shape, which sets "up" and altitude, and the terrain on that.
 *
 * The bare shape is every point at one distance from a core cube. A sphere's core is a point, and a
 * planet of roundness 0 is a die, with just its edges rounded. Up is away from the core, so all six
 * sides of a cube are level. Positions are in world space; a `direction` is a unit vector from the
 * planet's centre. */
#pragma once

#include "course/cube_sphere.h"
#include "level/level.h"

/* The ground, as vertices of a cube-sphere lattice, numbered by cube_vertex_index. */
typedef struct Terrain {
    int cells;             /* along a face's edge */
    vec3s *vertices;       /* from the planet's centre */
    float *altitudes;      /* m */
    uint8_t *surfaces;     /* each a Surface */
    float lowest, highest; /* altitudes that bound the ground */
} Terrain;

typedef struct Planet {
    vec3s center;
    float radius;  /* m; for a cube, half its side */
    float core;    /* m, half the side of the core cube */
    float gravity; /* m/s² at altitude 0 */
    Terrain terrain;
} Planet;

/* The two formulas of that shape have no branches, so that the flight step can use them in vector
 * registers. First, from the nearest point of a core cube to a point; zero inside it. */
static inline vec3s beyond_core(vec3s point, vec3s center, float core) {
    return VEC3(point.x - glm_clamp(point.x, center.x - core, center.x + core),
                point.y - glm_clamp(point.y, center.y - core, center.y + core),
                point.z - glm_clamp(point.z, center.z - core, center.z + core));
}

/* Second, what is left at an altitude of the gravity at the surface. */
static inline float gravity_at_altitude(float gravity, float radius, float altitude) {
    float share = radius / (radius + glm_max(altitude, 0));
    return gravity * share * share;
}

vec3s planet_up(const Planet *planet, vec3s position);
float planet_altitude(const Planet *planet, vec3s position);
vec3s planet_direction(const Planet *planet, vec3s position);

/* The position at an altitude, along a direction. */
vec3s planet_point(const Planet *planet, vec3s direction, float altitude);

/* The position at altitude 0 between a position and the centre. */
vec3s planet_point_under(const Planet *planet, vec3s position);

/* The strength of its gravity at a position, m/s². */
float planet_pull(const Planet *planet, vec3s position);

/* The terrain's triangle between a position and the planet's centre. */
typedef struct Ground {
    vec3s point;
    vec3s normal;
    float height; /* of the position over the triangle's plane; negative under the ground */
    Surface surface;
} Ground;

Ground planet_ground(const Planet *planet, vec3s position);

/* The same for the position at altitude 0 along a direction. */
Ground planet_ground_along(const Planet *planet, vec3s direction);

/* About the side of one of the terrain's cells, m. */
float planet_cell_size(const Planet *planet);

/* Whether the cell with its first corner at (i, j) is cut into triangles from there to
 * (i + 1, j + 1), and not the other way. It is the shorter diagonal. */
static inline bool terrain_cell_splits_forward(int cells, int i, int j) {
    return (2 * i + 1 < cells) == (2 * j + 1 < cells);
}

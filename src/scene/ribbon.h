/* The one builder of ribbons: a strip of quads along any path. A strip has no width of its own. The
 * shader spreads it across the line of sight, so it shows from every side, also on a throw straight
 * up, and keeps it wide enough to see from afar. */
#pragma once

#include "course/course.h"

/* The level's textures, and after them a plain line. */
enum { PATTERN_LINE = TEXTURE_DOTS + 1, PATTERN_COUNT };

typedef struct RibbonStyle {
    GuidelineSpec spec;
    bool plain; /* a line, whatever the spec's texture */
    vec3s color;
    float opacity;
    float band;           /* the opacity of the strip that the pattern runs on */
    float least_width;    /* radians of the view */
    float fade_in;        /* m from its start over which it appears */
    float clearance;      /* m from the eye, within which it would only be in the way */
    float hidden_opacity; /* share that shows through whatever is in front */
} RibbonStyle;

/* Gives the points of a shape for t from 0 to 1. */
typedef struct Path {
    vec3s (*point)(const void *shape, float t);
    const void *shape;
    bool (*shows)(const void *shape, float t); /* or NULL, if it shows all along */
} Path;

typedef struct Polyline {
    const vec3s *points;
    int count;
} Polyline;

Path path_of_arc(const Arc *arc);
Path path_of_polyline(const Polyline *line);

/* Two stand at each point, one for each edge. */
typedef struct RibbonVertex {
    vec3s position;
    vec3s tangent;
    vec3s front; /* the side that is up, for culling */
    float edge;  /* -1 or 1 */
    float v;     /* arc length × tiling / thickness */
    float opacity;
} RibbonVertex;

typedef struct Ribbon {
    RibbonStyle style;
    int first, count; /* vertices of its triangle strip */
} Ribbon;

enum { MAX_RIBBONS = 64, MAX_RIBBON_VERTICES = 12288 };

typedef struct RibbonMesh {
    RibbonVertex vertices[MAX_RIBBON_VERTICES];
    Ribbon ribbons[MAX_RIBBONS];
    int vertex_count, ribbon_count;
} RibbonMesh;

void ribbon_mesh_clear(RibbonMesh *mesh);

/* Adds `faces` quads along a path, unless both sides are culled or the mesh is full. */
void ribbon_add(RibbonMesh *mesh, const Course *course, Path path, const RibbonStyle *style);

/* The patterns, one to a channel, for a piece of ribbon twice as long as it is wide. Each texel is
 * its distance from the pattern's edge: 128 on it, and 255 half a width inside. */
enum { PATTERN_WIDTH = 32, PATTERN_LENGTH = 2 * PATTERN_WIDTH };
void ribbon_paint_patterns(uint8_t texels[PATTERN_LENGTH][PATTERN_WIDTH][PATTERN_COUNT]);

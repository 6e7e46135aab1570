/* The inside of a canvas, for the files that draw into it. */
#pragma once

#include "render/buffers.h"
#include "render/canvas.h"
#include "render/font.h"

enum { MAX_CANVAS_VERTICES = 16384, MAX_CANVAS_INDICES = 3 * MAX_CANVAS_VERTICES };

typedef struct CanvasVertex {
    vec2s position; /* pixels */
    uint16_t texel[2];
    Ink ink;
} CanvasVertex;

/* The least and the most of some places, in pixels. */
typedef struct Extent {
    vec2s least, most;
} Extent;

struct Canvas {
    Arena arena;
    Font *font;
    unsigned program;
    Buffers buffers;
    int size_uniform;

    int width, height; /* pixels */
    float scale, opacity;
    bool clipped;
    Viewport clip;

    /* The batch, in the order in which it is drawn. */
    Underlay underlay;
    Covers covers;
    Ink cover_inks[MAX_COVERS];
    CanvasVertex vertices[MAX_CANVAS_VERTICES];
    uint16_t indices[MAX_CANVAS_INDICES];
    int vertex_count, index_count;

    Extent shapes[MAX_CANVAS_VERTICES]; /* that the vertices make up */
    int shape_count;
};

/* To the nearest whole one. */
int canvas_pixels(const Canvas *canvas, float units);

/* Adds a large, opaque rectangle as a cover, which a software renderer paints much faster than it
 * blends. False if it is not such a one, and has to be made of triangles. */
bool canvas_try_cover(Canvas *canvas, Viewport pixels, Ink ink);

/* Call it before canvas_reserve, since it may have to flush. */
const Glyph *canvas_glyph(Canvas *canvas, GlyphKey key);

/* Makes room for a shape of so many vertices, and returns the index of its first. */
int canvas_reserve(Canvas *canvas, int vertex_count);

/* Texel (0, 0) is solid. */
void canvas_add_vertex(Canvas *canvas, vec2s pixel, int texel_x, int texel_y, Ink ink);
void canvas_add_triangle(Canvas *canvas, int a, int b, int c);
void canvas_add_quad(Canvas *canvas, int a, int b, int c, int d);

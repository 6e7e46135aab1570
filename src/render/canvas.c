#include "render/canvas_batch.h"
#include "render/shader.h"

#include <glad/gl.h>

enum { MOST_INDICES_PER_VERTEX = 5 }; /* a stroke has 18 to every 4 */

/* Pixels: fewer are not worth a cover, and then not worth breaking the batch for one. */
enum { LEAST_COVERED = 4000, LEAST_COVERED_APART = 16000 };

static const Attribute VERTEX[] = {
    {offsetof(CanvasVertex, position), 2, GL_FLOAT},
    {offsetof(CanvasVertex, texel), 2, GL_UNSIGNED_SHORT, true},
    {offsetof(CanvasVertex, ink), 4, GL_UNSIGNED_BYTE},
};

static uint8_t mix_channel(uint8_t from, uint8_t to, float share) {
    return (uint8_t)(glm_lerpc(from, to, share) + 0.5F);
}

Ink ink_faded(Ink ink, float opacity) {
    ink.alpha = mix_channel(0, ink.alpha, opacity);
    return ink;
}

Ink ink_mixed(Ink from, Ink to, float share) {
    return (Ink){mix_channel(from.red, to.red, share), mix_channel(from.green, to.green, share),
                 mix_channel(from.blue, to.blue, share), mix_channel(from.alpha, to.alpha, share)};
}

Canvas *canvas_create(Error *error) {
    Arena arena = {0};
    Canvas *canvas = ARENA_NEW(&arena, Canvas, 1);
    canvas->font = font_load(&arena, error);
    canvas->arena = arena;
    if (canvas->font) canvas->program = shader_load("canvas", "", error);
    if (!canvas->program) {
        canvas_destroy(canvas);
        return NULL;
    }
    canvas->size_uniform = glGetUniformLocation(canvas->program, "window_size");
    canvas->buffers = buffers_create(LAYOUT_OF(CanvasVertex, VERTEX));
    return canvas;
}

void canvas_destroy(Canvas *canvas) {
    if (!canvas) return;
    if (canvas->font) font_unload(canvas->font);
    glDeleteProgram(canvas->program);
    buffers_destroy(&canvas->buffers);
    arena_free(&canvas->arena);
}

void canvas_begin(Canvas *canvas, int width, int height, float scale) {
    assert(scale > 0 && canvas->vertex_count == 0);
    canvas->width = width;
    canvas->height = height;
    canvas->scale = scale;
    canvas->opacity = 1;
}

void canvas_end(Canvas *canvas) {
    canvas_clip(canvas, NULL);
}

void canvas_set_underlay(Canvas *canvas, Underlay underlay) {
    canvas->underlay = underlay;
}

static void paint_covers(const Canvas *canvas) {
    for (int i = 0; i < canvas->covers.count; i++) {
        Ink ink = canvas->cover_inks[i];
        viewport_scissor(&canvas->covers.items[i], canvas->height);
        glClearColor((float)ink.red / UINT8_MAX, (float)ink.green / UINT8_MAX,
                     (float)ink.blue / UINT8_MAX, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }
    glClearColor(0, 0, 0, 0);
}

static void draw_triangles(const Canvas *canvas) {
    glViewport(0, 0, canvas->width, canvas->height);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    viewport_scissor(canvas->clipped ? &canvas->clip : NULL, canvas->height);
    glUseProgram(canvas->program);
    glUniform2f(canvas->size_uniform, (float)canvas->width, (float)canvas->height);
    glBindTexture(GL_TEXTURE_2D, font_texture(canvas->font));
    buffers_bind(&canvas->buffers);
    BUFFER_FILL(GL_ARRAY_BUFFER, canvas->vertices, canvas->vertex_count, GL_STREAM_DRAW);
    BUFFER_FILL(GL_ELEMENT_ARRAY_BUFFER, canvas->indices, canvas->index_count, GL_STREAM_DRAW);
    glDrawElements(GL_TRIANGLES, canvas->index_count, GL_UNSIGNED_SHORT, NULL);
}

void canvas_flush(Canvas *canvas) {
    if (canvas->underlay.draw) canvas->underlay.draw(&canvas->covers, canvas->underlay.context);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    paint_covers(canvas);
    if (canvas->index_count > 0) draw_triangles(canvas);
    viewport_scissor(NULL, 0);
    canvas->underlay = (Underlay){0};
    canvas->covers.count = canvas->shape_count = canvas->vertex_count = canvas->index_count = 0;
}

int canvas_pixels(const Canvas *canvas, float units) {
    return (int)roundf(units * canvas->scale);
}

void canvas_clip(Canvas *canvas, const Rect *rect) {
    canvas_flush(canvas);
    canvas->clipped = rect != NULL;
    if (!rect) return;
    int height = int_max(canvas_pixels(canvas, rect->height), 0);
    canvas->clip = (Viewport){canvas_pixels(canvas, rect->x),
                              canvas_pixels(canvas, rect->y + rect->height) - height,
                              int_max(canvas_pixels(canvas, rect->width), 0), height};
}

void canvas_set_opacity(Canvas *canvas, float opacity) {
    canvas->opacity = opacity;
}

static bool batch_touches(const Canvas *canvas, Viewport pixels) {
    for (const Extent *shape = canvas->shapes; shape < canvas->shapes + canvas->shape_count;
         shape++) {
        if (shape->most.x > (float)pixels.x && shape->least.x < (float)(pixels.x + pixels.width) &&
            shape->most.y > (float)pixels.y && shape->least.y < (float)(pixels.y + pixels.height))
            return true;
    }
    return false;
}

bool canvas_try_cover(Canvas *canvas, Viewport pixels, Ink ink) {
    int area = pixels.width * pixels.height;
    bool opaque = ink.alpha == UINT8_MAX && canvas->opacity >= 1;
    if (!opaque || canvas->clipped || area < LEAST_COVERED) return false;
    /* Covers are painted first, so one that lies over a shape starts a new batch. */
    if (canvas->covers.count == MAX_COVERS || batch_touches(canvas, pixels)) {
        if (area < LEAST_COVERED_APART) return false;
        canvas_flush(canvas);
    }
    canvas->cover_inks[canvas->covers.count] = ink;
    canvas->covers.items[canvas->covers.count++] = pixels;
    return true;
}

const Glyph *canvas_glyph(Canvas *canvas, GlyphKey key) {
    const Glyph *glyph = font_glyph(canvas->font, key);
    if (glyph) return glyph;
    canvas_flush(canvas);
    font_forget_glyphs(canvas->font);
    return font_glyph(canvas->font, key);
}

int canvas_reserve(Canvas *canvas, int vertex_count) {
    if (canvas->vertex_count + vertex_count > MAX_CANVAS_VERTICES ||
        canvas->index_count + vertex_count * MOST_INDICES_PER_VERTEX > MAX_CANVAS_INDICES) {
        canvas_flush(canvas);
    }
    canvas->shapes[canvas->shape_count++] =
        (Extent){VEC2(FLT_MAX, FLT_MAX), VEC2(-FLT_MAX, -FLT_MAX)};
    return canvas->vertex_count;
}

void canvas_add_vertex(Canvas *canvas, vec2s pixel, int texel_x, int texel_y, Ink ink) {
    assert(canvas->vertex_count < MAX_CANVAS_VERTICES);
    Extent *shape = &canvas->shapes[canvas->shape_count - 1];
    *shape = (Extent){glms_vec2_minv(shape->least, pixel), glms_vec2_maxv(shape->most, pixel)};
    canvas->vertices[canvas->vertex_count++] = (CanvasVertex){
        pixel, {(uint16_t)texel_x, (uint16_t)texel_y}, ink_faded(ink, canvas->opacity)};
}

void canvas_add_triangle(Canvas *canvas, int a, int b, int c) {
    assert(canvas->index_count + 3 <= MAX_CANVAS_INDICES);
    canvas->indices[canvas->index_count++] = (uint16_t)a;
    canvas->indices[canvas->index_count++] = (uint16_t)b;
    canvas->indices[canvas->index_count++] = (uint16_t)c;
}

void canvas_add_quad(Canvas *canvas, int a, int b, int c, int d) {
    canvas_add_triangle(canvas, a, b, c);
    canvas_add_triangle(canvas, a, c, d);
}

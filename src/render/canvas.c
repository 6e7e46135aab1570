#include "render/canvas_batch.h"
#include "render/shader.h"

#include <glad/gl.h>

enum { MOST_INDICES_PER_VERTEX = 5 }; /* a stroke has 18 to every 4 */

enum { LEAST_CLEARED_PIXELS = 16000 }; /* fewer are not worth breaking the batch for */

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

static void describe_attribute(GLuint index, GLint size, GLenum type, size_t offset) {
    glEnableVertexAttribArray(index);
    glVertexAttribPointer(index, size, type, type == GL_UNSIGNED_BYTE, sizeof(CanvasVertex),
                          (const void *)offset); // NOLINT(performance-no-int-to-ptr)
}

static void create_buffers(Canvas *canvas) {
    glGenVertexArrays(1, &canvas->vertex_array);
    glGenBuffers(1, &canvas->vertex_buffer);
    glGenBuffers(1, &canvas->index_buffer);
    glBindVertexArray(canvas->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, canvas->vertex_buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, canvas->index_buffer);
    describe_attribute(0, 2, GL_FLOAT, offsetof(CanvasVertex, position));
    describe_attribute(1, 2, GL_UNSIGNED_SHORT, offsetof(CanvasVertex, texel));
    describe_attribute(2, 4, GL_UNSIGNED_BYTE, offsetof(CanvasVertex, ink));
    glBindVertexArray(0);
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
    create_buffers(canvas);
    return canvas;
}

void canvas_destroy(Canvas *canvas) {
    if (!canvas) return;
    if (canvas->font) font_unload(canvas->font);
    glDeleteProgram(canvas->program);
    glDeleteVertexArrays(1, &canvas->vertex_array);
    glDeleteBuffers(1, &canvas->vertex_buffer);
    glDeleteBuffers(1, &canvas->index_buffer);
    Arena arena = canvas->arena;
    arena_free(&arena);
}

void canvas_begin(Canvas *canvas, int width, int height, float scale) {
    assert(scale > 0 && canvas->vertex_count == 0);
    canvas->width = width;
    canvas->height = height;
    canvas->scale = scale;
    canvas->opacity = 1;

    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, width, height);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glUseProgram(canvas->program);
    glUniform2f(canvas->size_uniform, (float)width, (float)height);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, font_texture(canvas->font));
    glBindVertexArray(canvas->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, canvas->vertex_buffer);
}

void canvas_end(Canvas *canvas) {
    canvas_clip(canvas, NULL);
    glDisable(GL_BLEND);
    glBindVertexArray(0);
}

void canvas_flush(Canvas *canvas) {
    if (canvas->index_count > 0) {
        glBufferData(GL_ARRAY_BUFFER, canvas->vertex_count * (GLsizeiptr)sizeof(CanvasVertex),
                     canvas->vertices, GL_STREAM_DRAW);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, canvas->index_count * (GLsizeiptr)sizeof(uint16_t),
                     canvas->indices, GL_STREAM_DRAW);
        glDrawElements(GL_TRIANGLES, canvas->index_count, GL_UNSIGNED_SHORT, NULL);
    }
    canvas->vertex_count = canvas->index_count = 0;
}

int canvas_pixels(const Canvas *canvas, float units) {
    return (int)roundf(units * canvas->scale);
}

void canvas_clip(Canvas *canvas, const Rect *rect) {
    canvas_flush(canvas);
    canvas->clipped = rect != NULL;
    if (!rect) {
        glDisable(GL_SCISSOR_TEST);
        return;
    }
    glEnable(GL_SCISSOR_TEST);
    glScissor(canvas_pixels(canvas, rect->x),
              canvas->height - canvas_pixels(canvas, rect->y + rect->height),
              int_max(canvas_pixels(canvas, rect->width), 0),
              int_max(canvas_pixels(canvas, rect->height), 0));
}

void canvas_set_opacity(Canvas *canvas, float opacity) {
    canvas->opacity = opacity;
}

bool canvas_try_clear(Canvas *canvas, int left, int top, int right, int bottom, Ink ink) {
    bool opaque = ink.alpha == UINT8_MAX && canvas->opacity >= 1;
    if (!opaque || canvas->clipped || (right - left) * (bottom - top) < LEAST_CLEARED_PIXELS)
        return false;
    canvas_flush(canvas);
    glEnable(GL_SCISSOR_TEST);
    glScissor(left, canvas->height - bottom, right - left, bottom - top);
    glClearColor((float)ink.red / UINT8_MAX, (float)ink.green / UINT8_MAX,
                 (float)ink.blue / UINT8_MAX, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glClearColor(0, 0, 0, 0);
    glDisable(GL_SCISSOR_TEST);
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
    return canvas->vertex_count;
}

void canvas_add_vertex(Canvas *canvas, vec2s pixel, int texel_x, int texel_y, Ink ink) {
    assert(canvas->vertex_count < MAX_CANVAS_VERTICES);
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

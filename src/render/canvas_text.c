#include "level/text.h"
#include "render/canvas_batch.h"

#include <stdarg.h>
#include <stdio.h>

enum { ELLIPSIS = 0x2026, REPLACEMENT = 0xFFFD };

static const float LINE_SPACING = 1.3F; /* ems */
static const float SHADOW_DROP = 0.07F; /* ems */

/* Reads one character and moves past it. A broken sequence is one replacement character. */
static int next_character(const char **text) {
    int character = text_take_letter(text);
    return character == NONE ? REPLACEMENT : character == '\t' ? ' ' : character;
}

/* Text is drawn at a whole number of pixels, and measured as it is drawn. */
static int pixel_size(const Canvas *canvas, float size) {
    return int_clamp((int)roundf(size * canvas->scale), 1, MAX_FONT_PIXELS);
}

static float advance(const Canvas *canvas, float size, int character, const char *rest) {
    int next = *rest ? next_character(&rest) : 0;
    float pixels = font_advance(canvas->font, character, next) * (float)pixel_size(canvas, size);
    return roundf(pixels) / canvas->scale;
}

typedef struct Line {
    const char *start, *end;
    float width;
} Line;

/* As much of a text as fits a width, up to any newline. */
static Line fit_line(const Canvas *canvas, float size, const char *text, float most_width) {
    Line line = {text, text, 0};
    while (*text && *text != '\n') {
        int character = next_character(&text);
        float width = line.width + advance(canvas, size, character, text);
        if (most_width > 0 && width > most_width && line.end > line.start) break;
        line.end = text;
        line.width = width;
    }
    return line;
}

static void add_glyph(Canvas *canvas, vec2s at, TextStyle style, int character) {
    int pixels = pixel_size(canvas, style.size);
    int swell = int_min((int)roundf(style.swell * (float)pixels), pixels / 8);
    const Glyph *glyph = canvas_glyph(canvas, (GlyphKey){character, pixels, swell});
    if (glyph->width == 0) return;
    float baseline = at.y * canvas->scale + font_capital_height(canvas->font) * (float)pixels / 2;
    vec2s corner = VEC2(roundf(at.x * canvas->scale) + (float)glyph->left,
                        roundf(baseline) + (float)glyph->top);
    int first = canvas_reserve(canvas, 4);
    for (int i = 0; i < 4; i++) {
        int x = i % 2 * glyph->width, y = i / 2 * glyph->height;
        canvas_add_vertex(canvas, glms_vec2_add(corner, VEC2((float)x, (float)y)), glyph->x + x,
                          glyph->y + y, style.ink);
    }
    canvas_add_quad(canvas, first, first + 1, first + 3, first + 2);
}

static void add_glyphs(Canvas *canvas, vec2s pen, TextStyle style, Line line, bool cut) {
    for (const char *text = line.start; text < line.end;) {
        int character = next_character(&text);
        add_glyph(canvas, pen, style, character);
        pen.x += advance(canvas, style.size, character, text);
    }
    if (cut) add_glyph(canvas, pen, style, ELLIPSIS);
}

static void add_line(Canvas *canvas, vec2s at, TextStyle style, Line line, bool cut) {
    /* Starting on a whole pixel keeps the gaps between letters even while a text moves. */
    at.x = roundf((at.x - line.width * (float)style.align / 2) * canvas->scale) / canvas->scale;
    if (style.shadow.alpha) {
        vec2s lower = VEC2(at.x, at.y + fmaxf(style.size * SHADOW_DROP, 1.5F));
        add_glyphs(canvas, lower, (TextStyle){style.size, style.shadow}, line, cut);
    }
    add_glyphs(canvas, at, style, line, cut);
}

float canvas_text(Canvas *canvas, vec2s at, TextStyle style, const char *text) {
    Line line = fit_line(canvas, style.size, text, style.most_width);
    bool cut = *line.end != '\0';
    if (cut) {
        float dots = advance(canvas, style.size, ELLIPSIS, "");
        if (style.most_width > 0) {
            line = fit_line(canvas, style.size, text, fmaxf(style.most_width - dots, 1));
        }
        line.width += dots;
    }
    add_line(canvas, at, style, line, cut);
    return line.width;
}

float canvas_print(Canvas *canvas, vec2s at, TextStyle style, const char *format, ...) {
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return canvas_text(canvas, at, style, text);
}

float canvas_text_width(Canvas *canvas, float size, const char *text) {
    return fit_line(canvas, size, text, 0).width;
}

/* Takes the next line of a paragraph, breaking at the last space that fits if there is one. */
static Line take_line(const Canvas *canvas, TextStyle style, const char **text) {
    Line line = fit_line(canvas, style.size, *text, style.most_width);
    if (*line.end && *line.end != '\n') {
        const char *space = line.end;
        while (space > line.start && *space != ' ') space--;
        if (space > line.start) {
            line.end = space;
            line.width = 0;
            for (const char *rest = line.start; rest < space;) {
                int character = next_character(&rest);
                line.width += advance(canvas, style.size, character, rest);
            }
        }
    }
    *text = line.end + (*line.end == ' ' || *line.end == '\n');
    return line;
}

float canvas_paragraph(Canvas *canvas, vec2s at, TextStyle style, const char *text) {
    float height = 0;
    while (*text) {
        add_line(canvas, VEC2(at.x, at.y + height), style, take_line(canvas, style, &text), false);
        height += style.size * LINE_SPACING;
    }
    return height;
}

float canvas_paragraph_height(Canvas *canvas, TextStyle style, const char *text) {
    int lines = 0;
    for (; *text; lines++) take_line(canvas, style, &text);
    return (float)lines * style.size * LINE_SPACING;
}

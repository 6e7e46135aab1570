/* The game's typeface. Each glyph is drawn at the very size in pixels that is asked for, on first
 * use, and kept in one texture. */
#pragma once

#include "base/arena.h"
#include "base/error.h"

enum {
    MAX_FONT_PIXELS = 640,
    GLYPH_CORNER = -1, /* no character: the top left quarter of a disc, with `pixels` its radius */
};

typedef struct GlyphKey {
    int character;
    int pixels; /* to the em; none in a free slot */
    int swell; /* pixels by which a character is made fatter all round, up to an eighth of the em */
    int hole;  /* the radius of one in a corner's middle */
} GlyphKey;

typedef struct Glyph {
    GlyphKey key;
    int x, y, width, height; /* in the texture */
    int left, top;           /* from the pen, on the baseline */
} Glyph;

typedef struct Font Font;

/* The font lives in the arena. Texel (0, 0) of its texture is solid, for shapes. */
Font *font_load(Arena *arena, Error *error);
void font_unload(Font *font);

unsigned font_texture(const Font *font);

/* In ems: how far the pen moves from a character to the next, which may be 0 for none. */
float font_advance(const Font *font, int character, int next);
float font_capital_height(const Font *font);

/* NULL if the texture is full: draw what refers to it, and call font_forget_glyphs. */
const Glyph *font_glyph(Font *font, GlyphKey key);
void font_forget_glyphs(Font *font);

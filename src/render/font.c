#include "render/font.h"

#include "base/exact.h"
#include "base/file.h"

#include <glad/gl.h>
#include <math.h>
#include <stb_truetype.h>
#include <string.h>

enum {
    MAX_FONT_BYTES = 4 * 1024 * 1024,
    TEXTURE_SIZE = 1024,
    FIRST_TEXTURE_HEIGHT = 256, /* enough for the HUD in a small window */
    LARGEST_GLYPH = TEXTURE_SIZE - 2 - MAX_FONT_PIXELS / 4, /* with room to swell */
    GLYPH_SLOTS = 2048, /* filled only half way, so that a search is short */
    ASCII = 128,
    KERNING_UNKNOWN = INT16_MIN,
};

/* The box that stands for a character that the font lacks, in ems. */
static const float PLACEHOLDER_ADVANCE = 0.62F;
static const float PLACEHOLDER_WIDTH = 0.48F;
static const float PLACEHOLDER_LINE = 0.07F;

struct Font {
    stbtt_fontinfo info;
    float ems_per_unit;
    float capital_height;
    int16_t (*kerning)[ASCII]; /* the font's own table is slow to search */

    GLuint texture;
    int texture_height;
    Glyph glyphs[GLYPH_SLOTS];
    int glyph_count;
    int shelf_x, shelf_y, shelf_height; /* where the next glyph goes */
    unsigned char *bitmap, *spare_bitmap;
};

static void upload(const Font *font, int x, int y, int width, int height) {
    glBindTexture(GL_TEXTURE_2D, font->texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, width, height, GL_RED, GL_UNSIGNED_BYTE, font->bitmap);
}

static void empty_texture(Font *font, int height) {
    font->texture_height = height;
    glBindTexture(GL_TEXTURE_2D, font->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, TEXTURE_SIZE, height, 0, GL_RED, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    font->bitmap[0] = UINT8_MAX;
    upload(font, 0, 0, 1, 1);

    memset(font->glyphs, 0, sizeof font->glyphs);
    font->glyph_count = 0;
    font->shelf_x = font->shelf_height = 1; /* past the solid texel */
    font->shelf_y = 0;
}

Font *font_load(Arena *arena, Error *error) {
    const char *path = path_of_data(arena, "fonts/Quicksand-Bold.ttf");
    Bytes file;
    if (!file_read(arena, path, MAX_FONT_BYTES, &file, error)) return NULL;
    Font *font = ARENA_NEW(arena, Font, 1);
    const unsigned char *data = (const unsigned char *)file.data;
    if (file.size < 12 || stbtt_GetFontOffsetForIndex(data, 0) != 0 ||
        !stbtt_InitFont(&font->info, data, 0)) {
        error_format(error, "%s is not a TrueType font", path);
        return NULL;
    }
    font->ems_per_unit = stbtt_ScaleForMappingEmToPixels(&font->info, 1);
    int top = 0;
    stbtt_GetCodepointBox(&font->info, 'H', NULL, NULL, NULL, &top);
    font->capital_height = (float)top * font->ems_per_unit;
    font->kerning = arena_allocate(arena, ASCII, sizeof *font->kerning);
    for (int i = 0; i < ASCII * ASCII; i++) font->kerning[i / ASCII][i % ASCII] = KERNING_UNKNOWN;
    font->bitmap = arena_allocate(arena, TEXTURE_SIZE, TEXTURE_SIZE);
    font->spare_bitmap = arena_allocate(arena, TEXTURE_SIZE, TEXTURE_SIZE);
    glGenTextures(1, &font->texture);
    empty_texture(font, FIRST_TEXTURE_HEIGHT);
    return font;
}

void font_unload(Font *font) {
    glDeleteTextures(1, &font->texture);
}

unsigned font_texture(const Font *font) {
    return font->texture;
}

static int kerning(const Font *font, int character, int next) {
    if (character >= ASCII || next >= ASCII) return 0;
    int16_t *known = &font->kerning[character][next];
    if (*known == KERNING_UNKNOWN) {
        *known = (int16_t)stbtt_GetCodepointKernAdvance(&font->info, character, next);
    }
    return *known;
}

float font_advance(const Font *font, int character, int next) {
    int index = stbtt_FindGlyphIndex(&font->info, character);
    if (index == 0) return PLACEHOLDER_ADVANCE;
    int advance = 0;
    stbtt_GetGlyphHMetrics(&font->info, index, &advance, NULL);
    return (float)(advance + kerning(font, character, next)) * font->ems_per_unit;
}

float font_capital_height(const Font *font) {
    return font->capital_height;
}

static Glyph draw_placeholder(Font *font, int pixels) {
    float size = (float)pixels;
    int line = int_max((int)(size * PLACEHOLDER_LINE + 0.5F), 1);
    Glyph glyph = {.width = (int)(size * PLACEHOLDER_WIDTH),
                   .height = (int)(size * font->capital_height + 0.5F),
                   .left = line};
    glyph.top = -glyph.height;
    for (int y = 0; y < glyph.height; y++) {
        for (int x = 0; x < glyph.width; x++) {
            int from_edge =
                int_min(int_min(x, glyph.width - 1 - x), int_min(y, glyph.height - 1 - y));
            font->bitmap[y * glyph.width + x] = from_edge < line ? UINT8_MAX : 0;
        }
    }
    return glyph;
}

static Glyph draw_glyph(Font *font, int character, int pixels) {
    int index = stbtt_FindGlyphIndex(&font->info, character);
    if (index == 0) return draw_placeholder(font, pixels);
    float scale = font->ems_per_unit * (float)pixels;
    Glyph glyph = {0};
    int right, bottom;
    stbtt_GetGlyphBitmapBox(&font->info, index, scale, scale, &glyph.left, &glyph.top, &right,
                            &bottom);
    glyph.width = int_min(right - glyph.left, LARGEST_GLYPH);
    glyph.height = int_min(bottom - glyph.top, LARGEST_GLYPH);
    stbtt_MakeGlyphBitmap(&font->info, font->bitmap, glyph.width, glyph.height, glyph.width, scale,
                          scale, index);
    return glyph;
}

/* One more row and column are solid, for the straight parts between corners. */
static Glyph draw_corner(Font *font, int radius, int hole) {
    int side = radius + 1;
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            float distance = hypotf((float)(radius - x) - 0.5F, (float)(radius - y) - 0.5F);
            float cover = x == radius || y == radius ? 1 : (float)radius + 0.5F - distance;
            if (hole > 0) cover = fminf(cover, distance + 0.5F - (float)hole);
            font->bitmap[y * side + x] = (unsigned char)(fminf(fmaxf(cover, 0), 1) * UINT8_MAX);
        }
    }
    return (Glyph){.width = side, .height = side};
}

static void stamp(unsigned char *restrict row, const unsigned char *restrict marks, int width) {
    for (int x = 0; x < width; x++) row[x] = row[x] > marks[x] ? row[x] : marks[x];
}

/* Stamps the glyph all round a circle. Its strokes are too thick to leave a gap inside that. */
static Glyph swell(Font *font, Glyph thin, int pixels) {
    int stamps = 8 + 4 * pixels;
    Glyph fat = {.width = thin.width + 2 * pixels,
                 .height = thin.height + 2 * pixels,
                 .left = thin.left - pixels,
                 .top = thin.top - pixels};
    unsigned char *marks = font->bitmap;
    font->bitmap = font->spare_bitmap;
    font->spare_bitmap = marks;
    memset(font->bitmap, 0, (size_t)fat.width * (size_t)fat.height);
    for (int i = 0; i <= stamps; i++) {
        float angle = TAU * (float)i / (float)stamps, reach = i < stamps ? (float)pixels : 0;
        long x = pixels + lroundf(reach * sinf(angle)), top = pixels + lroundf(reach * cosf(angle));
        for (long y = 0; y < thin.height; y++)
            stamp(&font->bitmap[(top + y) * fat.width + x], &marks[y * thin.width], thin.width);
    }
    return fat;
}

static bool find_room(Font *font, Glyph *glyph) {
    if (font->shelf_x + glyph->width > TEXTURE_SIZE) {
        font->shelf_y += font->shelf_height;
        font->shelf_x = font->shelf_height = 0;
    }
    if (font->shelf_y + glyph->height > font->texture_height) return false;
    glyph->x = font->shelf_x;
    glyph->y = font->shelf_y;
    font->shelf_x += glyph->width;
    font->shelf_height = int_max(font->shelf_height, glyph->height);
    return true;
}

const Glyph *font_glyph(Font *font, GlyphKey key) {
    assert(key.pixels > 0 && key.pixels <= MAX_FONT_PIXELS && key.swell <= key.pixels / 8);
    unsigned slot =
        ((unsigned)key.character * 31U + (unsigned)(key.pixels + key.swell + key.hole) * 977U) %
        GLYPH_SLOTS;
    for (; font->glyphs[slot].key.pixels; slot = (slot + 1) % GLYPH_SLOTS) {
        if (memcmp(&font->glyphs[slot].key, &key, sizeof key) == 0) return &font->glyphs[slot];
    }
    Glyph glyph = key.character == GLYPH_CORNER ? draw_corner(font, key.pixels, key.hole)
                                                : draw_glyph(font, key.character, key.pixels);
    if (key.swell > 0 && glyph.width > 0) glyph = swell(font, glyph, key.swell);
    if (font->glyph_count == GLYPH_SLOTS / 2 || !find_room(font, &glyph)) return NULL;
    upload(font, glyph.x, glyph.y, glyph.width, glyph.height);
    glyph.key = key;
    font->glyph_count++;
    font->glyphs[slot] = glyph;
    return &font->glyphs[slot];
}

void font_forget_glyphs(Font *font) {
    empty_texture(font, TEXTURE_SIZE);
}

#include "ui/lettering.h"

#include "level/text.h"

#include <string.h>

static const float EDGE = 0.095F;         /* ems */
static const float WEIGHT = 0.012F;       /* ems, added to the letters themselves */
static const float DROP = 0.025F;         /* ems: the edge is thicker underneath */
static const float HOP = 0.6F;            /* ems */
static const float LETTER_DELAY = 0.025F; /* s */

static void draw_letters(Canvas *canvas, vec2s at, TextStyle style, const char *text, float age) {
    Bytes bytes = {text, strlen(text)};
    for (size_t start = 0, end; start < bytes.size && age > 0; start = end) {
        end = text_next(bytes, start);
        vec2s place = VEC2(at.x, at.y + (1 - ease_pop(age)) * HOP * style.size);
        at.x += canvas_print(canvas, place, style, "%.*s", (int)(end - start), text + start);
        age -= LETTER_DELAY;
    }
}

void ui_lettering(Ui *ui, vec2s at, TextStyle style, const char *text, float age) {
    float width = canvas_text_width(ui->canvas, style.size, text);
    if (style.most_width > 0 && width > style.most_width) {
        style.size *= style.most_width / width;
        width = style.most_width;
    }
    at.x -= width * (float)style.align / 2;
    TextStyle edge = {style.size, INK_NIGHT, .swell = EDGE};
    draw_letters(ui->canvas, VEC2(at.x, at.y + DROP * style.size), edge, text, age);
    draw_letters(ui->canvas, at, (TextStyle){style.size, style.ink, .swell = WEIGHT}, text, age);
}

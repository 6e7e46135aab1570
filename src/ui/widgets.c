#include "ui/widgets.h"

#include "level/text.h"
#include "ui/icons.h"

#include <string.h>

static const float PANEL_RADIUS = 22;
static const float BOARD_RADIUS = 16;
static const float BUTTON_LIP = 4;
static const float VALUE_SHARE = 0.55F; /* of a row's width */

static float text_size_for(Rect rect) {
    if (rect.height >= 52) return TEXT_LARGE;
    return rect.height >= 36 ? TEXT_BODY : TEXT_SMALL;
}

static void claim_pointer(Ui *ui, Rect rect) {
    if (ui->panel_count < MAX_PANELS) ui->panels[ui->panel_count++] = rect;
}

Rect ui_panel(Ui *ui, Rect rect) {
    claim_pointer(ui, rect);
    Rect underside = {rect.x, rect.y + rect.height - 2 * PANEL_RADIUS, rect.width,
                      2 * PANEL_RADIUS + 7};
    canvas_panel(ui->canvas, underside, PANEL_RADIUS, INK(0xD9BF8F));
    canvas_panel(ui->canvas, rect, PANEL_RADIUS, INK_PAPER);
    return rect_inset(rect, UI_MARGIN);
}

void ui_board(Ui *ui, Rect rect) {
    claim_pointer(ui, rect);
    canvas_panel(ui->canvas, rect, BOARD_RADIUS, INK_BOARD);
}

void ui_label(Ui *ui, Rect rect, TextStyle style, const char *text) {
    style.most_width = fmaxf(rect.width, 1);
    vec2s at = VEC2(rect.x + rect.width * (float)style.align / 2, rect_center(rect).y);
    canvas_text(ui->canvas, at, style, text);
}

Rect ui_button_face(Ui *ui, Rect rect, Widget widget) {
    float radius = fminf(rect.height * 0.4F, 18), glow = widget.glow;
    rect = rect_inset(rect, -2 * glow);
    canvas_panel(ui->canvas, rect, radius, ink_mixed(INK(0xDCC8A0), INK(0xDB8A1B), glow));
    rect.height -= BUTTON_LIP;
    canvas_gradient(ui->canvas, rect, radius, ink_mixed(INK_WHITE, INK(0xFFE27A), glow),
                    ink_mixed(INK(0xFBEFD5), INK_SUN, glow));
    /* The focus has a shape as well as a colour. */
    if (glow > 0) {
        Rect whole = {rect.x, rect.y, rect.width, rect.height + BUTTON_LIP};
        canvas_outline(ui->canvas, whole, radius, 2.5F, ink_faded(INK_NIGHT, glow));
    }
    return rect;
}

bool ui_button(Ui *ui, Rect rect, const char *label) {
    Widget widget = ui_widget(ui, rect, false);
    Rect face = ui_button_face(ui, rect, widget);
    ui_label(ui, rect_inset(face, 4), (TextStyle){text_size_for(rect), INK_NIGHT, ALIGN_CENTER},
             label);
    return widget.activated;
}

static void draw_back(Ui *ui, Rect rect, Widget widget, Ink ink) {
    float radius = rect.height * 0.3F;
    canvas_panel(ui->canvas, rect, radius, ink);
    if (widget.glow > 0) {
        canvas_outline(ui->canvas, rect_inset(rect, 1), radius, 2.5F,
                       ink_faded(INK_NIGHT, widget.glow));
    }
}

bool ui_tab(Ui *ui, Rect rect, const char *label, bool selected) {
    Widget widget = ui_widget(ui, rect, false);
    draw_back(ui, rect, widget, selected ? INK_NIGHT : ink_mixed(INK_SAND, INK_SUN, widget.glow));
    Ink ink = selected ? ink_mixed(INK_WHITE, INK_SUN, widget.glow) : INK_NIGHT;
    ui_label(ui, rect_inset(rect, 4), (TextStyle){text_size_for(rect), ink, ALIGN_CENTER}, label);
    return widget.activated;
}

Rect ui_row(Ui *ui, Rect rect, Widget widget, const char *label) {
    draw_back(ui, rect, widget, ink_mixed(INK_SAND, INK_SUN, widget.glow));
    float padding = rect.height / 3;
    Rect space = {rect.x + padding, rect.y, rect.width - 2 * padding, rect.height};
    Rect value = ui_cut_right(&space, space.width * VALUE_SHARE);
    ui_label(ui, space, (TextStyle){text_size_for(rect), INK_NIGHT}, label);
    return value;
}

bool ui_toggle(Ui *ui, Rect rect, const char *label, bool *value) {
    Widget widget = ui_widget(ui, rect, true);
    bool changed = widget.activated || widget.step;
    *value ^= changed;
    Rect space = ui_row(ui, rect, widget, label);
    float height = rect.height * 0.6F;
    Rect track =
        rect_around(rect_center(ui_cut_right(&space, 1.9F * height)), 1.9F * height, height);
    canvas_panel(ui->canvas, track, height, *value ? INK_TEAL : INK_SLATE);
    float knob = *value ? track.x + track.width - height / 2 : track.x + height / 2;
    canvas_circle(ui->canvas, VEC2(knob, rect_center(track).y), height / 2 - 3, INK_WHITE);
    ui_label(ui, space, (TextStyle){text_size_for(rect), INK_NIGHT, ALIGN_RIGHT},
             *value ? "On" : "Off");
    return changed;
}

bool ui_choice(Ui *ui, Rect rect, const char *label, const char *const *names, int count,
               int *value) {
    Widget widget = ui_widget(ui, rect, true);
    Rect space = ui_row(ui, rect, widget, label);
    float arrow = rect.height * 0.45F;
    vec2s previous = rect_center(ui_cut_left(&space, arrow)),
          next = rect_center(ui_cut_right(&space, arrow));
    bool on_previous = widget.dragged && fabsf(ui->pointer.position.x - previous.x) < 2 * arrow;
    int step = widget.activated ? (on_previous ? -1 : 1) : widget.step;
    *value = (*value + step + count) % count;
    icon_chevron(ui->canvas, previous, arrow, -PI / 2, INK_NIGHT);
    icon_chevron(ui->canvas, next, arrow, PI / 2, INK_NIGHT);
    ui_label(ui, space, (TextStyle){text_size_for(rect), INK_NIGHT, ALIGN_CENTER}, names[*value]);
    return step != 0;
}

bool ui_slider(Ui *ui, Rect rect, const char *label, SliderRange range, float *value) {
    Widget widget = ui_widget(ui, rect, true);
    Rect space = ui_row(ui, rect, widget, label);
    Rect figure = ui_cut_right(&space, 3.2F * text_size_for(rect));
    Rect track = rect_around(rect_center(space), space.width - 20, 8);
    float before = *value, wanted = before + (float)widget.step * range.step;
    bool pulled = widget.dragged && ui->pointer.position.x > space.x - UI_MARGIN;
    if (pulled)
        wanted =
            glm_lerp(range.least, range.most, (ui->pointer.position.x - track.x) / track.width);
    if (pulled || widget.step)
        *value = glm_clamp(roundf(wanted / range.step) * range.step, range.least, range.most);

    canvas_panel(ui->canvas, track, 4, ink_faded(INK_NIGHT, 0.2F));
    track.width *= glm_percentc(range.least, range.most, *value);
    canvas_panel(ui->canvas, track, 4, INK_TEAL);
    vec2s knob = VEC2(track.x + track.width, rect_center(track).y);
    canvas_circle(ui->canvas, knob, 11, INK_NIGHT);
    canvas_circle(ui->canvas, knob, 8, INK_WHITE);
    canvas_print(ui->canvas, VEC2(figure.x + figure.width, knob.y),
                 (TextStyle){text_size_for(rect), INK_NIGHT, ALIGN_RIGHT}, "%.0f%%",
                 (double)*value * 100);
    return *value != before;
}

static void type_byte(TextEntry *entry, char byte) {
    size_t length = entry->replace ? 0 : strlen(entry->text);
    entry->replace = false;
    if (byte == TYPED_BACKSPACE) {
        while (length > 0 && text_continues(entry->text[--length])) continue;
    } else {
        /* A character is begun only where the longest one would fit. */
        bool room = length + 4 < sizeof entry->text;
        bool begun = text_continues(byte) && length + 1 < sizeof entry->text && length > 0 &&
                     (entry->text[length - 1] & 0x80);
        if (room || begun) entry->text[length++] = byte;
    }
    entry->text[length] = '\0';
}

/* True when the text is entered. */
static bool type_into(Ui *ui, Widget widget, TextEntry *entry) {
    for (const char *byte = ui->typed; *byte; byte++) {
        if (*byte == TYPED_RETURN || *byte == TYPED_ESCAPE) {
            ui->typing = NONE;
            return *byte == TYPED_RETURN;
        }
        type_byte(entry, *byte);
    }
    if (!ui->pointer.pressed || widget.dragged) return false;
    ui->typing = NONE;
    return !entry->replace;
}

static void draw_entry(Ui *ui, Rect space, float size, const TextEntry *entry) {
    const char *tail = entry->text;
    while (*tail &&
           (text_continues(*tail) || canvas_text_width(ui->canvas, size, tail) > space.width - 4))
        tail++;
    Rect mark = {space.x, rect_center(space).y - size * 0.6F,
                 canvas_text_width(ui->canvas, size, tail), size * 1.2F};
    if (entry->replace) canvas_panel(ui->canvas, mark, 2, ink_faded(INK_SKY, 0.5F));
    canvas_panel(ui->canvas, (Rect){mark.x + mark.width + 1, mark.y, 2, mark.height}, 0, INK_NIGHT);
    ui_label(ui, space, (TextStyle){size, INK_NIGHT}, tail);
}

bool ui_text_field(Ui *ui, Rect rect, const char *label, const char *value, TextEntry *entry) {
    Widget widget = ui_widget(ui, rect, false);
    bool entered = false;
    if (ui->typing == widget.index) {
        entered = type_into(ui, widget, entry);
    } else if (widget.activated) {
        ui->wants_typing = widget.index;
    } else if (ui->wants_typing == widget.index) {
        /* A frame later, when the field that was being typed in has handed over its text. */
        SDL_utf8strlcpy(entry->text, value, sizeof entry->text);
        entry->replace = true;
        ui->typing = widget.index;
        ui->wants_typing = NONE;
        entered = type_into(ui, widget, entry);
    }
    Rect space = ui_row(ui, rect, widget, label);
    Rect box = rect_around(rect_center(space), space.width + 12, rect.height - 8);
    canvas_panel(ui->canvas, box, 6, INK_WHITE);
    if (ui->typing == widget.index) {
        canvas_outline(ui->canvas, box, 6, 2, INK_TEAL);
        draw_entry(ui, space, text_size_for(rect), entry);
    } else {
        ui_label(ui, space, (TextStyle){text_size_for(rect), INK_NIGHT}, value);
    }
    return entered;
}

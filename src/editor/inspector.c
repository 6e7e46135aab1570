#include "editor/actions.h"
#include "editor/panels.h"
#include "editor/properties.h"

#include <string.h>

static const float WIDTH = 290;
static const float ROW_PITCH = PANEL_ROW + 3;
static const float HEADING_HEIGHT = 24;
static const float HELP_HEIGHT = 72;
static const float HELP_TEXT = 13;
enum { LONGEST_LABEL = 9 }; /* bytes of a key and its unit that fit beside a value */

static const char *label_of(Arena *arena, const Property *property) {
    const char *unit = property->field->unit;
    bool brief = unit && strlen(property->label) + strlen(unit) <= LONGEST_LABEL;
    return brief ? arena_format(arena, "%s (%s)", property->label, unit) : property->label;
}

/* The text that the property is to have now, or NULL. */
static const char *draw_row(Editor *editor, Rect rect, const Property *property) {
    Ui *ui = &editor->app->ui;
    const Field *field = property->field;
    const char *label = label_of(&editor->frame_arena, property);
    if (editor->dialog != DIALOG_NONE) {
        ui_label(ui, ui_row(ui, rect, (Widget){0}, label), (TextStyle){TEXT_SMALL, INK_NIGHT},
                 property->value);
        return NULL;
    }
    if (field->type == VALUE_FLAG) {
        bool on = flag_value(property->value) == true;
        return ui_toggle(ui, rect, label, &on) ? (on ? "true" : "false") : NULL;
    }
    if (field->type == VALUE_CHOICE) {
        int choice = field_find_choice(field, property->value), count = 0;
        while (field->choices[count]) count++;
        return ui_choice(ui, rect, label, field->choices, count, &choice) ? field->choices[choice]
                                                                          : NULL;
    }
    /* The entry would cut a longer value short. */
    if (strlen(property->value) >= sizeof editor->entry.text) {
        ui_label(ui, ui_row(ui, rect, ui_widget(ui, rect, false), label),
                 (TextStyle){HELP_TEXT, INK_SLATE}, "too long to type");
        return NULL;
    }
    return ui_text_field(ui, rect, label, property->value, &editor->entry) ? editor->entry.text
                                                                           : NULL;
}

static bool starts_record(const Properties *all, int index) {
    return all->items[index].heading &&
           (index == 0 || all->items[index - 1].heading != all->items[index].heading);
}

static float rows_height(const Properties *all) {
    float height = 0;
    for (int i = 0; i < all->count; i++)
        height += ROW_PITCH + (starts_record(all, i) ? HEADING_HEIGHT : 0);
    return height;
}

static void change(Editor *editor, const Property *property, const char *text) {
    Piece piece = action_begin(editor);
    property_set(&piece, property, text);
    action_finish(editor, &piece);
}

/* Returns the one with the focus, or NULL. */
static const Property *draw_rows(Editor *editor, Rect rect, const Properties *all) {
    Ui *ui = &editor->app->ui;
    const Property *focused = NULL;
    Rect row = ui_scroll_begin(ui, &editor->scroll, rect, rows_height(all));
    row.height = PANEL_ROW;
    for (int i = 0; i < all->count; i++) {
        const Property *property = &all->items[i];
        if (starts_record(all, i)) {
            ui_label(ui, rect_moved(row, 4, 0), (TextStyle){TEXT_SMALL, INK_SLATE},
                     property->heading);
            row.y += HEADING_HEIGHT;
        }
        if (ui->widget_count == (ui->typing != NONE ? ui->typing : ui->focus)) focused = property;
        const char *text = draw_row(editor, row, property);
        if (text && editor->gesture.kind == GESTURE_NONE) change(editor, property, text);
        row.y += ROW_PITCH;
    }
    ui_scroll_end(ui, &editor->scroll);
    return focused;
}

static void draw_title(Editor *editor, Rect rect, const Piece *piece) {
    Ui *ui = &editor->app->ui;
    const LevelObject *object = piece->object;
    rect = rect_inset(rect, 4);
    if (object) {
        const char *line = arena_format(&editor->frame_arena, "line %d", object->mark.line);
        ui_label(ui, ui_cut_right(&rect, 76), (TextStyle){TEXT_SMALL, INK_SLATE, ALIGN_RIGHT},
                 line);
    }
    ui_label(ui, rect, (TextStyle){TEXT_BODY, INK_NIGHT},
             object ? object_title(object) : "The hole");
}

static void draw_help(Editor *editor, Rect rect, const Piece *piece, const Property *focused) {
    const char *help =
        piece->object ? format_field_of(piece->object->kind)->help
                      : "Click an object to change it. An emptied field goes back to its default.";
    if (focused && editor->dialog == DIALOG_NONE)
        help = arena_format(&editor->frame_arena, "%s: %s", focused->label, focused->help);
    Canvas *canvas = editor->app->ui.canvas;
    canvas_clip(canvas, &rect);
    canvas_paragraph(canvas, VEC2(rect.x + 4, rect.y + 8),
                     (TextStyle){HELP_TEXT, INK_SLATE, .most_width = rect.width - 8}, help);
    canvas_clip(canvas, NULL);
}

Rect panels_picture(const Ui *ui) {
    return (Rect){0, 0, ui->width - WIDTH, ui->height};
}

static Rect draw_sheet(Ui *ui) {
    Rect sheet = {panels_picture(ui).width, 0, WIDTH, ui->height};
    /* Its corners lie outside the window. */
    ui_panel(ui, (Rect){sheet.x, -2 * UI_ROW, WIDTH + UI_ROW, ui->height + 4 * UI_ROW});
    return rect_inset(sheet, PANEL_MARGIN);
}

void inspector_draw(Editor *editor) {
    Ui *ui = &editor->app->ui;
    Piece piece = editor_piece(editor, editor->bench.shown, editor->selection);
    Properties all = properties_of(&piece);
    bool listed = piece.object && format_field_of(piece.object->kind)->item;
    Rect inside = draw_sheet(ui);
    draw_title(editor, ui_cut_top(&inside, PANEL_ROW), &piece);
    Rect buttons = listed ? ui_cut_bottom(&inside, PANEL_ROW) : inside;
    Rect help = ui_cut_bottom(&inside, HELP_HEIGHT);
    draw_help(editor, help, &piece, draw_rows(editor, inside, &all));
    if (!listed || editor->dialog != DIALOG_NONE) return;
    if (ui_button(ui, ui_column(buttons, 0, 2), "Duplicate")) action_duplicate(editor);
    if (ui_button(ui, ui_column(buttons, 1, 2), "Delete")) action_delete(editor);
}

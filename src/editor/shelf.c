#include "editor/actions.h"
#include "editor/mouse.h"
#include "editor/panels.h"

static const float SHELF_WIDTH = 230;
static const float SHELF_PITCH = PANEL_ROW + 4;

static Rect shelf_sheet(Editor *editor, Rect *space, int rows) {
    Ui *ui = &editor->app->ui;
    Rect sheet = ui_cut_left(space, SHELF_WIDTH);
    sheet.height = (float)rows * SHELF_PITCH - (SHELF_PITCH - PANEL_ROW) + 2 * PANEL_MARGIN;
    if (editor->focus_shelf) ui->focus = ui->widget_count;
    editor->focus_shelf = false;
    Rect row = panel_sheet(ui, sheet);
    row.height = PANEL_ROW;
    return row;
}

static void draw_presets(Editor *editor, Rect *space) {
    Ui *ui = &editor->app->ui;
    int count = 0;
    while (PRESETS[count].label) count++;
    Rect row = shelf_sheet(editor, space, (count + 1) / 2);
    for (int i = 0; i < count; i++) {
        int line = i / 2;
        Rect rect = rect_moved(ui_column(row, i % 2, 2), 0, (float)line * SHELF_PITCH);
        if (!ui_tab(ui, rect, PRESETS[i].label, editor->gesture.preset == &PRESETS[i])) continue;
        editor->panel_keys = false;
        if (ui->pointer.pressed) {
            mouse_start_placing(editor, &PRESETS[i]);
        } else {
            action_add(editor, &PRESETS[i]);
            editor->shelf = SHELF_NONE;
            ui->focus = NONE;
        }
    }
}

/* In pages, since a level may have thousands. */
static void draw_objects(Editor *editor, Rect *space) {
    Ui *ui = &editor->app->ui;
    const Level *level = editor->bench.shown->course->level;
    int room = (int)((space->height - 2 * PANEL_MARGIN) / SHELF_PITCH) - 1,
        count = level->object_count;
    int shown = int_min(room, count);
    Rect row = shelf_sheet(editor, space, shown + (count > room));
    if (ui->pointer.position.x < row.x + row.width && ui_has_pointer(ui))
        editor->shelf_first -= (int)(3 * ui->pointer.wheel);
    editor->shelf_first = int_clamp(editor->shelf_first, 0, count - shown);

    int selected = item_object(level, editor->selection);
    for (int i = editor->shelf_first; i < editor->shelf_first + shown; i++, row.y += SHELF_PITCH) {
        const LevelObject *object = &level->objects[i];
        const char *label = object->name
                                ? object->name
                                : arena_format(&editor->frame_arena, "%s, line %d",
                                               object_kind_name(object), object->mark.line);
        if (!ui_tab(ui, row, label, i == selected)) continue;
        mouse_finish(editor);
        action_select(editor, item_of(level, i));
        action_visit(editor);
    }
    if (count > room && ui_button(ui, ui_column(row, 0, 2), "Earlier")) editor->shelf_first -= room;
    if (count > room && ui_button(ui, ui_column(row, 1, 2), "Later")) editor->shelf_first += room;
}

void shelf_draw(Editor *editor, Rect *space) {
    if (editor->shelf == SHELF_ADD) draw_presets(editor, space);
    if (editor->shelf == SHELF_OBJECTS) draw_objects(editor, space);
}

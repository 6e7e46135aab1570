#include "base/file.h"
#include "editor/actions.h"
#include "editor/panels.h"

enum { TOOL_COUNT = 8 };
static const float TOOL_WIDTH = 62;

static Rect tool_rect(const Ui *ui, Rect *bar) {
    float room = panels_picture(ui).width - 4 * PANEL_MARGIN + UI_GAP;
    return ui_cut_left(bar, fminf(TOOL_WIDTH, room / TOOL_COUNT - UI_GAP));
}

static bool tool(Ui *ui, Rect *bar, const char *label) {
    return ui_button(ui, tool_rect(ui, bar), label);
}

static void shelf_tab(Editor *editor, Rect *bar, Shelf shelf, const char *label) {
    Ui *ui = &editor->app->ui;
    if (ui_tab(ui, tool_rect(ui, bar), label, editor->shelf == shelf)) {
        editor->shelf = editor->shelf == shelf ? SHELF_NONE : shelf;
    }
}

static void draw_file_name(Editor *editor, Rect rect) {
    const Workbench *bench = &editor->bench;
    const char *state = workbench_conflicted(bench) ? "Changed outside: "
                        : workbench_unsaved(bench)  ? "Unsaved: "
                                                    : "";
    ui_label(&editor->app->ui, rect,
             (TextStyle){TEXT_SMALL, *state ? INK_CORAL : INK_SLATE, ALIGN_CENTER},
             arena_format(&editor->frame_arena, "%s%s", state, path_name(bench->path)));
}

void toolbar_draw(Editor *editor, Rect *space) {
    Ui *ui = &editor->app->ui;
    Rect bar = panel_sheet(ui, ui_cut_top(space, PANEL_ROW + 2 * PANEL_MARGIN));
    shelf_tab(editor, &bar, SHELF_ADD, "Add");
    shelf_tab(editor, &bar, SHELF_OBJECTS, "List");
    if (tool(ui, &bar, "Undo")) action_undo(editor);
    if (tool(ui, &bar, "Redo")) action_redo(editor);
    if (tool(ui, &bar, "Try")) action_try(editor, NULL);
    if (tool(ui, &bar, "Solve")) action_solve(editor);
    Rect end = ui_cut_right(&bar, fminf(bar.width, 2 * TOOL_WIDTH + UI_GAP));
    if (bar.width > 2 * TOOL_WIDTH) draw_file_name(editor, bar);
    if (tool(ui, &end, workbench_unsaved(&editor->bench) ? "Save *" : "Save"))
        action_save(editor, false);
    if (tool(ui, &end, "Leave")) action_leave(editor);
    ui_cut_top(space, 0);
}

#include "editor/actions.h"
#include "editor/keys.h"
#include "editor/panels.h"
#include "ui/prompt.h"

static const float DIALOG_WIDTH = 560;
static const float HELP_WIDTH = 780, HELP_HEIGHT = 530, CLOSE_WIDTH = 124;

/* Returns the index of the answer, or NONE. */
static int ask(Ui *ui, const char *title, const char *text, const char *const answers[3]) {
    TextStyle style = {TEXT_BODY, INK_SLATE, .most_width = DIALOG_WIDTH - 2 * UI_MARGIN};
    float height = canvas_paragraph_height(ui->canvas, style, text) + 2 * UI_ROW + 4 * UI_MARGIN;
    Rect inside = ui_panel(ui, rect_around(rect_center(ui_screen(ui)), DIALOG_WIDTH, height));
    ui_label(ui, ui_cut_top(&inside, UI_ROW), (TextStyle){TEXT_LARGE, INK_NIGHT}, title);
    canvas_paragraph(ui->canvas, VEC2(inside.x, inside.y + UI_GAP), style, text);
    Rect row = ui_cut_bottom(&inside, UI_ROW);
    int answer = NONE;
    for (int i = 0; i < 3; i++) {
        if (ui_button(ui, ui_column(row, i, 3), answers[i])) answer = i;
    }
    return answer;
}

static void ask_before_leaving(Editor *editor) {
    enum { SAVE, DISCARD, STAY };
    int answer = ask(&editor->app->ui, "Save before leaving?",
                     "The level has changes that are not in its file.",
                     (const char *const[]){"Save", "Discard", "Stay"});
    if (answer == SAVE) action_save(editor, false);
    if (answer == STAY) action_open_dialog(editor, DIALOG_NONE);
    if (answer != DISCARD) return;
    workbench_discard(&editor->bench);
    editor->request.kind = EDITOR_LEAVE;
}

static void ask_about_conflict(Editor *editor) {
    enum { CANCEL, LOAD, OVERWRITE };
    int answer = ask(&editor->app->ui, "The file has changed outside",
                     "Saving now would overwrite those changes. If you load them, Undo brings your "
                     "version back.",
                     (const char *const[]){"Cancel", "Load the file", "Overwrite"});
    if (answer == CANCEL) action_open_dialog(editor, DIALOG_NONE);
    if (answer == LOAD) action_load_file(editor);
    if (answer == OVERWRITE) action_save(editor, true);
}

static void draw_help(Editor *editor) {
    Ui *ui = &editor->app->ui;
    Rect inside = ui_panel(ui, rect_around(rect_center(ui_screen(ui)), HELP_WIDTH, HELP_HEIGHT));
    ui_label(ui, ui_cut_top(&inside, UI_ROW), (TextStyle){TEXT_LARGE, INK_NIGHT},
             "The editor's keys");
    Rect foot = ui_cut_bottom(&inside, UI_ROW);
    if (ui_button(ui, ui_cut_right(&foot, CLOSE_WIDTH), "Close"))
        action_open_dialog(editor, DIALOG_NONE);
    ui_label(ui, foot, (TextStyle){TEXT_SMALL, INK_SLATE},
             "Shift makes a key's steps finer. A double click goes to an object or a planet.");
    keys_draw_help(ui, inside);
    /* Not in the first frame, which still has the press that opened it. */
    bool again =
        ui->age > ui->seconds && control_equals(ui->input->frame.control, CONTROL_OF_KEY(F1));
    if (again) action_open_dialog(editor, DIALOG_NONE);
}

void dialog_draw(Editor *editor) {
    Ui *ui = &editor->app->ui;
    inspector_draw(editor);
    canvas_panel(ui->canvas, ui_screen(ui), 0, INK_SHADOW);
    switch (editor->dialog) {
    case DIALOG_LEAVE: ask_before_leaving(editor); break;
    case DIALOG_CONFLICT: ask_about_conflict(editor); break;
    default: draw_help(editor);
    }
    if (ui_take(ui, MENU_BACK)) action_open_dialog(editor, DIALOG_NONE);
}

#include "editor/panels.h"

#include "base/file.h"
#include "editor/actions.h"
#include "editor/keys.h"
#include "editor/mouse.h"
#include "ui/faults.h"
#include "ui/prompt.h"

enum { TOOL_COUNT = 8 };
static const float TOOL_WIDTH = 62;
static const float SHELF_WIDTH = 230;
static const float SHELF_PITCH = PANEL_ROW + 4;
static const float FAULTS_HEIGHT = 150;
static const float DIALOG_WIDTH = 560, HELP_WIDTH = 780, HELP_HEIGHT = 530;

/* A sheet of paper with narrow margins. Returns the space inside them. */
static Rect panel_sheet(Ui *ui, Rect rect) {
    ui_panel(ui, rect);
    return rect_inset(rect, PANEL_MARGIN);
}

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

static void adopt_par(Editor *editor, int par) {
    mouse_finish(editor);
    Piece level = editor_piece(editor, editor->bench.settled, NO_ITEM);
    piece_set_number(&level, "par", (float)par, 1);
    action_finish(editor, &level);
}

static void draw_solver_buttons(Editor *editor, Rect row, const Solved *solved) {
    Ui *ui = &editor->app->ui;
    if (ui_button(ui, ui_column(row, 3, 4), solved ? "Close" : "Stop")) {
        action_solve(editor);
        return;
    }
    if (!solved) return;
    if (ui_button(ui, ui_column(row, 0, 4), "Watch")) {
        editor->request = (EditorRequest){EDITOR_WATCH, solved->course, .run = &solved->run};
    }
    if (solved->run.outcome.holed && ui_button(ui, ui_column(row, 1, 4), "Keep run"))
        action_keep_run(editor, solved);
    if (solved->par > 0 && solved->par != solved->course->level->par &&
        ui_button(ui, ui_column(row, 2, 4),
                  arena_format(&editor->frame_arena, "Set par %d", solved->par))) {
        adopt_par(editor, solved->par);
    }
}

static void draw_solver(Editor *editor, Rect *space) {
    Ui *ui = &editor->app->ui;
    const Solved *solved = solving_result(editor->solving);
    SolverProgress progress = solving_progress(editor->solving);
    const char *text =
        solved ? arena_format(&editor->frame_arena, "Solver: %s", solved->summary)
        : progress.stage == SOLVER_RATING
            ? "Solved. Working out a par..."
            : arena_format(&editor->frame_arena, "Solving: stroke %d, %lld throws tried",
                           int_max(progress.stroke, 1), (long long)progress.throws);
    float width = fminf(space->width, DIALOG_WIDTH);
    TextStyle style = {TEXT_SMALL, INK_WHITE, .most_width = width - 2 * UI_MARGIN};
    Rect rect = ui_cut_top(space, canvas_paragraph_height(ui->canvas, style, text) + PANEL_ROW +
                                      3 * PANEL_MARGIN);
    rect.width = width;
    ui_glass(ui, rect);
    canvas_paragraph(ui->canvas, VEC2(rect.x + UI_MARGIN, rect.y + 2 * PANEL_MARGIN), style, text);
    rect = rect_inset(rect, PANEL_MARGIN);
    draw_solver_buttons(editor, ui_cut_bottom(&rect, PANEL_ROW), solved);
}

static float draw_prompts(Editor *editor, Rect space) {
    Ui *ui = &editor->app->ui;
    const Control left = {CONTROL_MOUSE, SDL_BUTTON_LEFT},
                  right = {CONTROL_MOUSE, SDL_BUTTON_RIGHT};
    const Prompt cancel = {{CONTROL_OF_KEY(ESCAPE)}, "Cancel"};
    const Prompt placing[] = {{{left}, "Put it here"}, cancel};
    const Prompt dragging[] = {{{CONTROL_OF_KEY(LCTRL)}, "Larger steps", "Hold"}, cancel};
    const Prompt fields[] = {prompt_for_menu(ui, MENU_ACCEPT, "Choose"),
                             prompt_for_menu(ui, MENU_BACK, "Back")};
    const Prompt usual[] = {{{left}, "Select, drag"},
                            {{right}, "Turn the view"},
                            {{CONTROL_OF_KEY(T)}, "Try from here"},
                            {{CONTROL_OF_KEY(F1)}, "All keys"}};
    GestureKind gesture = editor->gesture.kind;
    if (gesture == GESTURE_PLACE) return ui_prompt_bar(ui, space, placing, COUNT_OF(placing));
    if (gesture == GESTURE_HANDLE && editor->gesture.knob > 0)
        return ui_prompt_bar(ui, space, dragging, COUNT_OF(dragging));
    if (editor->panel_keys) return ui_prompt_bar(ui, space, fields, COUNT_OF(fields));
    return ui_prompt_bar(ui, space, usual, COUNT_OF(usual));
}

void status_draw(Editor *editor, Rect space) {
    if (editor->solving) draw_solver(editor, &space);
    draw_prompts(editor, space);
    const Diagnostics *outside = &editor->bench.file_faults;
    ui_faults(&editor->app->ui,
              (Rect){space.x, space.y, fminf(space.width, DIALOG_WIDTH), FAULTS_HEIGHT},
              outside->count > 0 ? outside : &editor->bench.shown->faults);
}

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
    int answer = ask(&editor->app->ui, "Save before leaving?",
                     "The level has changes that are not in its file.",
                     (const char *const[]){"Save", "Discard", "Stay"});
    if (answer == 0) action_save(editor, false);
    if (answer == 2) action_open_dialog(editor, DIALOG_NONE);
    if (answer != 1) return;
    workbench_discard(&editor->bench);
    editor->request.kind = EDITOR_LEAVE;
}

static void ask_about_conflict(Editor *editor) {
    int answer = ask(&editor->app->ui, "The file has changed outside",
                     "Saving now would overwrite those changes. If you load them, Undo brings your "
                     "version back.",
                     (const char *const[]){"Cancel", "Load the file", "Overwrite"});
    if (answer == 0) action_open_dialog(editor, DIALOG_NONE);
    if (answer == 1) action_load_file(editor);
    if (answer == 2) action_save(editor, true);
}

static void draw_help(Editor *editor) {
    Ui *ui = &editor->app->ui;
    Rect inside = ui_panel(ui, rect_around(rect_center(ui_screen(ui)), HELP_WIDTH, HELP_HEIGHT));
    ui_label(ui, ui_cut_top(&inside, UI_ROW), (TextStyle){TEXT_LARGE, INK_NIGHT},
             "The editor's keys");
    Rect foot = ui_cut_bottom(&inside, UI_ROW);
    if (ui_button(ui, ui_cut_right(&foot, 2 * TOOL_WIDTH), "Close"))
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

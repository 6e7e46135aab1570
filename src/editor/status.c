#include "editor/actions.h"
#include "editor/panels.h"
#include "ui/faults.h"
#include "ui/prompt.h"

static const float WIDEST = 560, FAULTS_HEIGHT = 150;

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
        action_set_par(editor, solved->par);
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
    float width = fminf(space->width, WIDEST);
    TextStyle style = {TEXT_SMALL, INK_WHITE, .most_width = width - 2 * UI_MARGIN};
    Rect rect = ui_cut_top(space, canvas_paragraph_height(ui->canvas, style, text) + PANEL_ROW +
                                      3 * PANEL_MARGIN);
    rect.width = width;
    ui_board(ui, rect);
    canvas_paragraph(ui->canvas, VEC2(rect.x + UI_MARGIN, rect.y + 2 * PANEL_MARGIN), style, text);
    rect = rect_inset(rect, PANEL_MARGIN);
    draw_solver_buttons(editor, ui_cut_bottom(&rect, PANEL_ROW), solved);
}

static void draw_prompts(Editor *editor, Rect space) {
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
    if (gesture == GESTURE_PLACE) {
        ui_prompt_bar(ui, space, placing, COUNT_OF(placing));
    } else if (gesture == GESTURE_HANDLE && editor->gesture.knob > 0) {
        ui_prompt_bar(ui, space, dragging, COUNT_OF(dragging));
    } else if (editor->panel_keys) {
        ui_prompt_bar(ui, space, fields, COUNT_OF(fields));
    } else {
        ui_prompt_bar(ui, space, usual, COUNT_OF(usual));
    }
}

void status_draw(Editor *editor, Rect space) {
    if (editor->solving) draw_solver(editor, &space);
    draw_prompts(editor, space);
    const Diagnostics *outside = &editor->bench.file_faults;
    ui_faults(&editor->app->ui, (Rect){space.x, space.y, fminf(space.width, WIDEST), FAULTS_HEIGHT},
              outside->count > 0 ? outside : &editor->bench.shown->faults);
}

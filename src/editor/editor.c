#include "editor/editor.h"

#include "editor/actions.h"
#include "editor/grid.h"
#include "editor/keys.h"
#include "editor/mouse.h"
#include "editor/outline.h"
#include "editor/panels.h"
#include "editor/pins.h"

enum { PATH_TICKS = 6 }; /* between the points of the solver's paths */

Overlay editor_overlay(const Editor *editor, const Version *version) {
    const Ui *ui = &editor->app->ui;
    Rect picture = panels_picture(ui);
    return overlay_make(ui->canvas, version->course, &editor->view, picture.width, picture.height);
}

Piece editor_piece(Editor *editor, const Version *version, Item item) {
    Edit *edit = ARENA_NEW(&editor->frame_arena, Edit, 1);
    *edit = (Edit){&editor->frame_arena, version->text};
    return piece_of(edit, version, item_object(version->course->level, item));
}

Editor *editor_open(App *app, const char *path, const char *draft_folder, Error *error) {
    Arena arena = {0};
    Editor *editor = ARENA_NEW(&arena, Editor, 1);
    *editor = (Editor){app, .grid = true, .selection = NO_ITEM, .hovered = NO_ITEM, .arena = arena};
    file_watch_add(&editor->watch, &editor->arena, path);
    if (!workbench_open(&editor->bench, path, draft_folder, error)) {
        editor_close(editor);
        return NULL;
    }
    const Course *course = editor->bench.shown->course;
    editor->orbit = orbit_start(course);
    editor->view = orbit_update(&editor->orbit, course, 0);
    if (editor->bench.recovered) app_notify(app, "Recovered your unsaved work. Undo drops it.");
    editor_resume(editor);
    return editor;
}

void editor_close(Editor *editor) {
    solving_stop(editor->solving);
    workbench_close(&editor->bench);
    arena_free(&editor->frame_arena);
    arena_free(&editor->arena);
}

void editor_resume(Editor *editor) {
    editor->staged = NULL;
    action_open_dialog(editor, DIALOG_NONE);
}

static void follow_file(Editor *editor) {
    App *app = editor->app;
    Workbench *bench = &editor->bench;
    /* Neither a drag nor a field may have its object changed under it. */
    bool busy = editor->gesture.kind != GESTURE_NONE || app->ui.typing != NONE;
    if (!busy && file_watch_changed(&editor->watch, app->now)) {
        if (workbench_reload(bench, false)) {
            app_notify(app, "Loaded the file's changes");
        } else if (workbench_conflicted(bench) && workbench_edited(bench)) {
            app_notify(app, "The file has changed outside. Saving will ask which version to keep.");
        }
    }
    if (bench->warning.message[0]) app_notify(app, "%s", bench->warning.message);
    bench->warning.message[0] = '\0';
}

/* A gamepad has no pointer, so it works the widgets. */
static void take_pad(Editor *editor) {
    const Input *input = &editor->app->input;
    if (input->device != DEVICE_PAD) return;
    editor->panel_keys = true;
    if (input->frame.menu[MENU_BACK]) action_leave(editor);
}

static void take_input(Editor *editor) {
    const App *app = editor->app;
    bool typing = app->ui.typing != NONE || app->ui.wants_typing != NONE;
    for (const SDL_Event *event = app->events; event < app->events + app->event_count; event++) {
        if (editor->dialog != DIALOG_NONE || editor->request.kind != EDITOR_STAY) return;
        if (event->type == SDL_KEYDOWN && !typing) keys_handle(editor, &event->key);
        mouse_handle(editor, event);
    }
    if (editor->dialog != DIALOG_NONE) return;
    if (app->interrupted) mouse_finish(editor);
    mouse_update(editor);
    if (!typing) keys_update(editor);
    take_pad(editor);
}

static void draw_scene(Editor *editor) {
    App *app = editor->app;
    const Course *course = editor->bench.shown->course;
    if (editor->staged != editor->bench.shown) app_show_course(app, course);
    editor->staged = editor->bench.shown;
    workbench_tidy(&editor->bench);

    editor->view = orbit_update(&editor->orbit, course, app->seconds);
    World world = world_start(course);
    Staging staging = {world_frame(&world), app->seconds};
    app_draw_scene_beside(app, &staging, editor->view, panels_picture(&app->ui).width);
}

/* The throws in yellow, and the walks in blue. */
static void draw_run(const Overlay *overlay, const Solved *solved) {
    OverlayPen disc = {overlay, 3, INK_SUN}, player = {overlay, 2, INK_SKY};
    for (int tick = 0; tick <= solved->run.outcome.ticks; tick += PATH_TICKS) {
        Frame frame = track_frame(&solved->run.track, solved->course, tick);
        pen_to(&player, frame.player.position);
        if (frame.disc.state == DISC_HELD) {
            pen_lift(&disc);
        } else {
            pen_to(&disc, frame.disc.position);
        }
    }
    pen_lift(&player);
    pen_lift(&disc);
}

static void draw_overlay(Editor *editor) {
    const Version *shown = editor->bench.shown;
    const Gesture *gesture = &editor->gesture;
    Overlay overlay = editor_overlay(editor, shown);
    if (editor->grid) grid_draw(&overlay, orbit_planet(&editor->orbit, overlay.course));
    const Solved *solved = editor->solving ? solving_result(editor->solving) : NULL;
    if (solved) draw_run(&overlay, solved);

    Piece hovered = editor_piece(editor, shown, editor->hovered);
    Piece selected = editor_piece(editor, shown, editor->selection);
    outline_draw(&overlay, &hovered, ink_faded(INK_WHITE, 0.8F));
    outline_draw(&overlay, &selected, INK_SUN);
    outline_draw_ties(&overlay, &selected);
    pins_draw(&overlay, selected.index);

    Handles handles = handles_of(&overlay, &selected);
    int hot = gesture->kind == GESTURE_HANDLE
                  ? gesture->knob
                  : handle_at(&handles, editor->app->ui.pointer.position);
    if (gesture->kind != GESTURE_PLACE) handles_draw(&overlay, &selected, &handles, hot);
}

static void draw_panels(Editor *editor) {
    inspector_draw(editor);
    /* Widgets are known by their order, so those after the inspector's move as it grows. */
    Ui *ui = &editor->app->ui;
    if (ui->focus >= editor->inspector_widgets)
        ui->focus += ui->widget_count - editor->inspector_widgets;
    editor->inspector_widgets = ui->widget_count;

    Rect space = rect_inset(panels_picture(ui), PANEL_MARGIN);
    toolbar_draw(editor, &space);
    shelf_draw(editor, &space);
    status_draw(editor, space);
    if (ui->focus >= ui->widget_count) ui->focus = NONE; /* its panel has closed */
}

static const char *activity_of(Editor *editor) {
    if (editor->dialog == DIALOG_LEAVE) return ", asking to save";
    if (editor->dialog == DIALOG_CONFLICT) return ", asking about the file";
    if (editor->dialog == DIALOG_HELP) return ", showing the keys";
    if (editor->app->ui.typing != NONE) return ", typing";
    if (editor->gesture.kind == GESTURE_PLACE) return ", placing";
    if (editor->solving) return solving_result(editor->solving) ? ", solved" : ", solving";
    if (editor->shelf != SHELF_NONE) return editor->shelf == SHELF_ADD ? ", adding" : ", listing";
    return "";
}

static void narrate(Editor *editor) {
    const Level *level = editor->bench.shown->course->level;
    int object = item_object(level, editor->selection);
    app_narrate(editor->app, "editor: step %d, %s, %s%s", editor->bench.history.done,
                object == NONE ? "nothing" : object_title(&level->objects[object]),
                workbench_unsaved(&editor->bench) ? "unsaved" : "saved", activity_of(editor));
}

EditorRequest editor_frame(Editor *editor) {
    arena_free(&editor->frame_arena);
    editor->request = (EditorRequest){EDITOR_STAY};
    follow_file(editor);
    if (editor->solving && !solving_is_of(editor->solving, editor->bench.settled->text))
        action_solve(editor);
    take_input(editor);
    if (editor->request.kind != EDITOR_STAY) return editor->request;

    draw_scene(editor);
    Ui *ui = app_draw_interface(editor->app);
    draw_overlay(editor);
    if (editor->dialog != DIALOG_NONE) {
        dialog_draw(editor);
    } else {
        draw_panels(editor);
    }
    ui->pointer_only = !editor->panel_keys && editor->dialog == DIALOG_NONE;
    narrate(editor);
    return editor->request;
}

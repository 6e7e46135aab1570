#include "editor/actions.h"

#include "base/file.h"
#include "editor/mouse.h"

#include <ctype.h>

static const float COPY_GAP = 1.5F; /* m between an object and its copy */

static void complain(Editor *editor, Error *error) {
    error->message[0] = (char)toupper((unsigned char)error->message[0]);
    app_notify(editor->app, "%s", error->message);
}

Piece action_begin(Editor *editor) {
    mouse_finish(editor);
    return editor_piece(editor, editor->bench.settled, editor->selection);
}

bool action_finish(Editor *editor, const Piece *piece) {
    Error error;
    if (!workbench_propose(&editor->bench, piece->edit, &error)) {
        complain(editor, &error);
        return false;
    }
    workbench_settle(&editor->bench);
    return true;
}

void action_select(Editor *editor, Item item) {
    if (item.kind != editor->selection.kind || item.index == NONE) editor->scroll = (Scroll){0};
    editor->selection = item;
}

/* Its greatest width, in metres. */
static float width_of(const Piece *piece) {
    float width = 0;
    for (const Dimension *size = object_dimensions(piece->object); size->key; size++) {
        float reach = piece_number(piece, size->key) * size->reach;
        width = fmaxf(width, size->axis == AXIS_UP ? reach / 2 : 2 * reach);
    }
    return width;
}

void action_visit(Editor *editor) {
    Piece piece = action_begin(editor);
    if (piece.object) {
        orbit_visit(&editor->orbit, piece.course, piece.index, width_of(&piece));
    } else {
        editor->orbit = orbit_start(piece.course);
    }
}

void action_add(Editor *editor, const Preset *preset) {
    mouse_finish(editor);
    Piece level = editor_piece(editor, editor->bench.settled, NO_ITEM);
    Item item = roster_add(
        &level, preset,
        (Spot){orbit_planet(&editor->orbit, level.course), editor->orbit.goal.direction, NONE});
    if (action_finish(editor, &level)) action_select(editor, item);
}

void action_duplicate(Editor *editor) {
    Piece piece = action_begin(editor);
    if (!piece.object) return;
    vec3s right = glms_vec3_cross(editor->view.forward, editor->view.up);
    Item copy = roster_duplicate(&piece, glms_vec3_scale(right, width_of(&piece) + COPY_GAP));
    if (action_finish(editor, &piece)) action_select(editor, copy);
}

void action_delete(Editor *editor) {
    Piece piece = action_begin(editor);
    if (!piece.object) return;
    roster_delete(&piece);
    if (action_finish(editor, &piece)) action_select(editor, NO_ITEM);
}

static void travel(Editor *editor, bool (*step)(Workbench *), const char *none) {
    mouse_finish(editor);
    int count = editor->bench.settled->course->level->object_count;
    if (!step(&editor->bench)) app_notify(editor->app, "%s", none);
    /* Another object may have taken the selection's place in its list. */
    if (editor->bench.settled->course->level->object_count != count) action_select(editor, NO_ITEM);
}

void action_undo(Editor *editor) {
    travel(editor, workbench_undo, "Nothing to undo");
}

void action_redo(Editor *editor) {
    travel(editor, workbench_redo, "Nothing to redo");
}

void action_open_dialog(Editor *editor, Dialog dialog) {
    mouse_finish(editor);
    editor->dialog = dialog;
    editor->panel_keys = false;
    if (dialog == DIALOG_NONE) editor->leaving = false;
    ui_open_page(&editor->app->ui, dialog == DIALOG_NONE ? NONE : 0);
}

void action_save(Editor *editor, bool overwrite) {
    mouse_finish(editor);
    Error error;
    SaveResult result = workbench_save(&editor->bench, overwrite, &error);
    if (result == SAVE_DONE) app_notify(editor->app, "Saved %s", path_name(editor->bench.path));
    if (result == SAVE_DONE && editor->leaving) editor->request.kind = EDITOR_LEAVE;
    if (result == SAVE_FAILED) complain(editor, &error);
    action_open_dialog(editor, result == SAVE_CONFLICT ? DIALOG_CONFLICT : DIALOG_NONE);
}

void action_load_file(Editor *editor) {
    bool loaded = workbench_reload(&editor->bench, true);
    app_notify(editor->app, "%s",
               loaded ? "Loaded the file. Undo brings your version back."
                      : "The file has faults, so your version stays.");
    action_open_dialog(editor, DIALOG_NONE);
}

void action_leave(Editor *editor) {
    mouse_finish(editor);
    if (workbench_edited(&editor->bench)) {
        action_open_dialog(editor, DIALOG_LEAVE);
        editor->leaving = true;
    } else {
        editor->request.kind = EDITOR_LEAVE;
    }
}

void action_try(Editor *editor, const vec2s *point) {
    mouse_finish(editor);
    const Course *course = editor->bench.settled->course;
    Pose start = course->tee;
    if (point) {
        Overlay overlay = editor_overlay(editor, editor->bench.settled);
        Footing footing;
        if (!pick_footing(&overlay, *point, true, NONE, &footing)) {
            app_notify(editor->app, "Point at the ground to try the hole from there");
            return;
        }
        vec3s up = planet_up(&course->planets[footing.spot.planet], footing.position);
        start = pose_make(footing.position, up,
                          glms_vec3_sub(course->basket.position, footing.position));
    }
    editor->request = (EditorRequest){EDITOR_TRY, course, start};
}

void action_solve(Editor *editor) {
    mouse_finish(editor);
    if (editor->solving) {
        solving_stop(editor->solving);
        editor->solving = NULL;
        return;
    }
    Error error;
    editor->solving = solving_start(editor->bench.settled->course->level->source, &error);
    if (!editor->solving) complain(editor, &error);
}

void action_set_par(Editor *editor, int par) {
    mouse_finish(editor);
    Piece level = editor_piece(editor, editor->bench.settled, NO_ITEM);
    piece_set_number(&level, "par", (float)par, 1);
    action_finish(editor, &level);
}

void action_keep_run(Editor *editor, const Solved *solved) {
    const char *path = path_with_extension(&editor->frame_arena, editor->bench.path, ".replay");
    Error error;
    Replay old;
    if (file_is_link(path)) {
        app_notify(editor->app, "%s is a link, so it is left as it is", path_name(path));
    } else if (file_exists(path) &&
               !(file_is_regular(path) && replay_load(&editor->frame_arena, path, &old, &error))) {
        app_notify(editor->app, "%s is not a replay, so it is left as it is", path_name(path));
    } else if (workbench_unsaved(&editor->bench)) {
        app_notify(editor->app, "Save the level first: the run belongs to this version of it");
    } else if (replay_save(&solved->run, path, &error)) {
        app_notify(editor->app, "Kept the solver's run as %s", path_name(path));
    } else {
        complain(editor, &error);
    }
}

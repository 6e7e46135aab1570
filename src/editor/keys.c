#include "editor/keys.h"

#include "editor/actions.h"
#include "editor/mouse.h"
#include "editor/panels.h"
#include "ui/prompt.h"

static const float PAN_SPEED = 0.9F;  /* picture heights a second */
static const float TURN_SPEED = 1.8F; /* radians a second */
static const float ZOOM_SPEED = 6;    /* steps a second */

/* What one press does, and what it does with Shift. */
static const float MOVE_STEPS[] = {1, 0.2F};    /* m */
static const float LIFT_STEPS[] = {0.5F, 0.1F}; /* m */
static const float TURN_STEPS[] = {15, 1};      /* degrees */
static const float SCALE_STEPS[] = {1.2F, 1.03F};

/* Which of a shortcut's keys was pressed, and how. */
typedef struct Press {
    int which;
    bool shift;
} Press;

static float sign_of(Press press) {
    return press.which % 2 ? 1 : -1;
}

static void move(Editor *editor, Press press) {
    Piece piece = action_begin(editor);
    if (!piece.object || !object_can_move(piece.object)) return;
    vec3s up = object_pose(piece.course, piece.index).up;
    vec3s right = vec3_tangent(glms_vec3_cross(editor->view.forward, editor->view.up), up);
    vec3s way = press.which < 2 ? right : glms_vec3_cross(up, right);
    arrange_shift(&piece, glms_vec3_scale(way, sign_of(press) * MOVE_STEPS[press.shift]));
    action_finish(editor, &piece);
}

static void lift(Editor *editor, Press press) {
    Piece piece = action_begin(editor);
    if (!piece.object || !object_lift_key(piece.object)) return;
    arrange_lift(&piece, sign_of(press) * LIFT_STEPS[press.shift], LIFT_STEPS[true]);
    action_finish(editor, &piece);
}

static void turn(Editor *editor, Press press) {
    Piece piece = action_begin(editor);
    if (!piece.object || !object_can_turn(piece.object)) return;
    arrange_turn(&piece, sign_of(press) * TURN_STEPS[press.shift], TURN_STEPS[true]);
    action_finish(editor, &piece);
}

static void scale(Editor *editor, Press press) {
    Piece piece = action_begin(editor);
    if (!piece.object) return;
    arrange_scale(&piece, powf(SCALE_STEPS[press.shift], sign_of(press)));
    action_finish(editor, &piece);
}

static void select_next(Editor *editor, Press press) {
    Piece piece = action_begin(editor);
    const Level *level = piece.course->level;
    int next = piece.object ? piece.index + (press.shift ? -1 : 1) : level->tee;
    action_select(editor, item_of(level, (next + level->object_count) % level->object_count));
    action_visit(editor);
}

static void toggle_shelf(Editor *editor, Shelf shelf) {
    mouse_finish(editor);
    editor->shelf = editor->shelf == shelf ? SHELF_NONE : shelf;
    editor->app->ui.focus = NONE;
    editor->panel_keys = editor->focus_shelf = editor->shelf != SHELF_NONE;
}

static void toggle_presets(Editor *editor) {
    toggle_shelf(editor, SHELF_ADD);
}

static void toggle_list(Editor *editor) {
    toggle_shelf(editor, SHELF_OBJECTS);
}

static void enter_fields(Editor *editor) {
    mouse_finish(editor);
    editor->panel_keys = true;
    editor->app->ui.focus = 0;
}

static void try_here(Editor *editor) {
    const Ui *ui = &editor->app->ui;
    /* A mouse that has never been over the window counts as being in its corner. */
    bool pointing = glms_vec2_norm2(ui->pointer.position) > 0 && !ui_has_pointer(ui);
    vec2s point = pointing ? ui->pointer.position : rect_center(panels_picture(ui));
    action_try(editor, &point);
}

static void try_from_tee(Editor *editor) {
    action_try(editor, NULL);
}

static void undo_or_redo(Editor *editor, Press press) {
    (press.which == 1 || press.shift ? action_redo : action_undo)(editor);
}

static void save(Editor *editor) {
    action_save(editor, false);
}

static void toggle_grid(Editor *editor) {
    editor->grid = !editor->grid;
}

static void show_help(Editor *editor) {
    action_open_dialog(editor, DIALOG_HELP);
}

/* Each press lets go of one more thing. */
static void back_out(Editor *editor) {
    if (editor->gesture.kind != GESTURE_NONE) {
        mouse_cancel(editor);
    } else if (editor->panel_keys || editor->shelf != SHELF_NONE) {
        editor->panel_keys = false;
        editor->shelf = SHELF_NONE;
        editor->app->ui.focus = NONE;
    } else if (editor->selection.index != NONE) {
        action_select(editor, NO_ITEM);
    } else if (editor->solving) {
        action_solve(editor);
    } else {
        action_leave(editor);
    }
}

typedef struct Shortcut {
    SDL_Scancode keys[4];
    const char *help;
    void (*act)(Editor *editor);               /* once for each press */
    void (*step)(Editor *editor, Press press); /* again and again while it is held */
    bool control;
    bool anywhere; /* also while the keys work the widgets */
} Shortcut;

#define KEY(name) SDL_SCANCODE_##name

/* Those with nothing to call are held, and keys_update reads them. */
static const Shortcut SHORTCUTS[] = {
    {{KEY(W), KEY(A), KEY(S), KEY(D)}, "Go round the planet, or drag it"},
    {{KEY(Q), KEY(E)}, "Turn the view, or right-drag"},
    {{KEY(MINUS), KEY(EQUALS)}, "Zoom, or the wheel"},
    {{KEY(TAB)}, "Select the next object", .step = select_next},
    {{KEY(F)}, "Go to the selection", action_visit},
    {{KEY(G)}, "Grid on and off", toggle_grid, .anywhere = true},
    {{KEY(N)}, "Add an object", toggle_presets, .anywhere = true},
    {{KEY(L)}, "List the objects", toggle_list, .anywhere = true},
    {{KEY(T)}, "Try the hole from the pointer", try_here, .anywhere = true},
    {{KEY(F5)}, "Try it from the tee", try_from_tee, .anywhere = true},
    {{KEY(F6)}, "Run the solver", action_solve, .anywhere = true},
    {{KEY(F1)}, "This page", show_help, .anywhere = true},
    {{KEY(LEFT), KEY(RIGHT), KEY(DOWN), KEY(UP)}, "Move the selection", .step = move},
    {{KEY(PAGEDOWN), KEY(PAGEUP)}, "Lower and raise it", .step = lift},
    {{KEY(COMMA), KEY(PERIOD)}, "Turn it", .step = turn},
    {{KEY(LEFTBRACKET), KEY(RIGHTBRACKET)}, "Resize it", .step = scale},
    {{KEY(RETURN)}, "Go to its fields", enter_fields},
    {{KEY(D)}, "Duplicate it", action_duplicate, .control = true, .anywhere = true},
    {{KEY(DELETE), KEY(BACKSPACE)}, "Delete it", action_delete},
    {{KEY(Z), KEY(Y)}, "Undo and redo", .step = undo_or_redo, .control = true, .anywhere = true},
    {{KEY(S)}, "Save", save, .control = true, .anywhere = true},
    {{KEY(ESCAPE)}, "Cancel, deselect or leave", back_out, .anywhere = true},
};

/* Keys count by their place, but those with Ctrl by their letter, as in other programs. */
static SDL_Scancode key_of(const Shortcut *shortcut, int which) {
    SDL_Scancode key = shortcut->keys[which];
    if (!shortcut->control || key == KEY(UNKNOWN)) return key;
    SDL_Scancode lettered = SDL_GetScancodeFromKey(SDLK_a + (int)key - KEY(A));
    return lettered != KEY(UNKNOWN) ? lettered : key;
}

void keys_handle(Editor *editor, const SDL_KeyboardEvent *key) {
    bool control = key->keysym.mod & KMOD_CTRL;
    if (key->keysym.scancode == KEY(UNKNOWN)) return;
    for (const Shortcut *shortcut = SHORTCUTS; shortcut < SHORTCUTS + COUNT_OF(SHORTCUTS);
         shortcut++) {
        if (shortcut->control != control || (editor->panel_keys && !shortcut->anywhere)) continue;
        for (int which = 0; which < COUNT_OF(shortcut->keys); which++) {
            if (key_of(shortcut, which) != key->keysym.scancode) continue;
            if (shortcut->step)
                shortcut->step(editor, (Press){which, key->keysym.mod & KMOD_SHIFT});
            if (shortcut->act && !key->repeat) shortcut->act(editor);
        }
    }
}

static float held(SDL_Scancode less, SDL_Scancode more) {
    const Uint8 *down = SDL_GetKeyboardState(NULL);
    return (float)(down[more] - down[less]);
}

void keys_update(Editor *editor) {
    if (editor->panel_keys || SDL_GetModState() & KMOD_CTRL) return;
    float seconds = editor->app->seconds, right = held(KEY(A), KEY(D)), up = held(KEY(S), KEY(W));
    if (right != 0 || up != 0) {
        orbit_pan(&editor->orbit, editor->bench.shown->course, right * PAN_SPEED * seconds,
                  up * PAN_SPEED * seconds);
    }
    orbit_turn(&editor->orbit, held(KEY(Q), KEY(E)) * TURN_SPEED * seconds, 0);
    orbit_zoom(&editor->orbit, held(KEY(MINUS), KEY(EQUALS)) * ZOOM_SPEED * seconds);
}

void keys_draw_help(Ui *ui, Rect space) {
    int rows = (COUNT_OF(SHORTCUTS) + 1) / 2;
    float pitch = space.height / (float)rows;
    for (int i = 0; i < COUNT_OF(SHORTCUTS); i++) {
        const Shortcut *shortcut = &SHORTCUTS[i];
        Prompt prompt = {.text = shortcut->help, .lead = shortcut->control ? "Ctrl" : NULL};
        for (int which = 0; which < COUNT_OF(shortcut->keys) && shortcut->keys[which]; which++) {
            prompt.controls[which] = (Control){CONTROL_KEY, (int)key_of(shortcut, which)};
        }
        vec2s at =
            VEC2(ui_column(space, i / rows, 2).x, space.y + pitch * ((float)(i % rows) + 0.5F));
        ui_prompt(ui, at, (TextStyle){TEXT_SMALL, INK_NIGHT}, prompt);
    }
}

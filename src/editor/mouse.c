#include "editor/mouse.h"

#include "editor/actions.h"

static const float CLICK_SLACK = 4;      /* units that the pointer may move in a click */
static const float ORBIT_SPEED = 0.006F; /* radians a unit */

static bool is_over_panel(const Editor *editor, vec2s point) {
    Ui then = editor->app->ui;
    then.pointer.position = point;
    return ui_has_pointer(&then);
}

void mouse_cancel(Editor *editor) {
    if (editor->gesture.kind == GESTURE_PLACE) action_select(editor, NO_ITEM);
    workbench_withdraw(&editor->bench);
    editor->gesture = (Gesture){GESTURE_NONE};
}

void mouse_finish(Editor *editor) {
    if (editor->gesture.kind == GESTURE_HANDLE) workbench_settle(&editor->bench);
    mouse_cancel(editor);
}

void mouse_start_placing(Editor *editor, const Preset *preset) {
    mouse_finish(editor);
    editor->gesture = (Gesture){GESTURE_PLACE, .preset = preset};
}

/* The object stays where it last fitted, unless a click wants to know why. */
static bool show_placing(Editor *editor, vec2s point, bool clicked) {
    const Preset *preset = editor->gesture.preset;
    Piece level = editor_piece(editor, editor->bench.settled, NO_ITEM);
    Overlay overlay = editor_overlay(editor, editor->bench.settled);
    Footing footing;
    if (is_over_panel(editor, point) ||
        !pick_footing(&overlay, point, kind_stands_on_things(preset->kind), NONE, &footing)) {
        return false;
    }
    Item item = roster_add(&level, preset, footing.spot);
    Error error;
    bool fits = clicked ? action_finish(editor, &level)
                        : workbench_propose(&editor->bench, level.edit, &error);
    if (fits) action_select(editor, item);
    return fits;
}

static void drag_handle(Editor *editor, vec2s point) {
    const Gesture *gesture = &editor->gesture;
    Piece piece = editor_piece(editor, editor->bench.settled, editor->selection);
    Overlay overlay = editor_overlay(editor, editor->bench.settled);
    Error error;
    if (handle_drag(&overlay, &piece, gesture->handle, gesture->start, point,
                    SDL_GetModState() & KMOD_CTRL)) {
        workbench_propose(&editor->bench, piece.edit, &error);
    }
}

static void move(Editor *editor, vec2s point) {
    Gesture *gesture = &editor->gesture;
    vec2s step = glms_vec2_sub(point, gesture->last);
    gesture->begun |= glms_vec2_distance(point, gesture->start) > CLICK_SLACK;
    if (!gesture->begun || glms_vec2_norm2(step) == 0) return;
    gesture->last = point;
    float height = editor->app->ui.height;
    switch (gesture->kind) {
    case GESTURE_PAN:
        orbit_pan(&editor->orbit, editor->bench.shown->course, -step.x / height, step.y / height);
        break;
    case GESTURE_ORBIT:
        orbit_turn(&editor->orbit, step.x * ORBIT_SPEED, step.y * ORBIT_SPEED);
        break;
    case GESTURE_HANDLE: drag_handle(editor, point); break;
    case GESTURE_PLACE: show_placing(editor, point, false); break;
    case GESTURE_NONE: break;
    }
}

static Handles selection_handles(Editor *editor, const Overlay *overlay) {
    Piece piece = editor_piece(editor, editor->bench.settled, editor->selection);
    return handles_of(overlay, &piece);
}

static void take_hold(Editor *editor, vec2s point) {
    Overlay overlay = editor_overlay(editor, editor->bench.settled);
    const Level *level = overlay.course->level;
    Handles handles = selection_handles(editor, &overlay);
    int knob = handle_at(&handles, point), picked = item_object(level, editor->selection);
    bool again = knob == 0;
    if (knob == NONE) picked = pick_object(&overlay, point);
    /* A scatter's trees are all over the ground, so dragging one drags the planet. */
    if (knob == NONE && picked != NONE && level->objects[picked].kind != OBJECT_SCATTER) {
        action_select(editor, item_of(level, picked));
        handles = selection_handles(editor, &overlay);
        knob = handles.count > 0 ? 0 : NONE;
    }
    editor->gesture = (Gesture){knob == NONE ? GESTURE_PAN : GESTURE_HANDLE,
                                point,
                                point,
                                .picked = picked,
                                .again = again,
                                .knob = knob};
    if (knob != NONE) editor->gesture.handle = handles.items[knob];
}

/* A second click on a pin goes on to any that it hides. A double click goes to the object, or
 * selects the planet under the bare ground. */
static void click(Editor *editor, vec2s point, bool twice) {
    Overlay overlay = editor_overlay(editor, editor->bench.settled);
    int object = editor->gesture.picked;
    Footing footing;
    if (editor->gesture.again && !twice) object = pick_next_pin(&overlay, point, object);
    if (object == NONE && twice && pick_footing(&overlay, point, false, NONE, &footing))
        object = footing.spot.planet;
    action_select(editor, item_of(overlay.course->level, object));
    if (twice) action_visit(editor);
}

static void press(Editor *editor, const SDL_MouseButtonEvent *button, vec2s point) {
    const Ui *ui = &editor->app->ui;
    bool left = button->button == SDL_BUTTON_LEFT;
    /* A click that ends typing must not change what the text is for. */
    if (is_over_panel(editor, point) || ui->typing != NONE) return;
    editor->panel_keys = false;
    if (editor->gesture.kind == GESTURE_PLACE && left) {
        if (show_placing(editor, point, true)) editor->gesture = (Gesture){GESTURE_NONE};
    } else if (editor->gesture.kind != GESTURE_NONE) {
        mouse_cancel(editor);
    } else if (left) {
        take_hold(editor, point);
    } else {
        GestureKind kind = button->button == SDL_BUTTON_RIGHT ? GESTURE_ORBIT : GESTURE_PAN;
        editor->gesture = (Gesture){kind, point, point, .begun = true};
    }
}

static void release(Editor *editor, const SDL_MouseButtonEvent *button, vec2s point) {
    const Gesture *gesture = &editor->gesture;
    if (gesture->kind == GESTURE_NONE || gesture->kind == GESTURE_PLACE) return;
    move(editor, point);
    if (!gesture->begun) click(editor, point, button->clicks == 2);
    mouse_finish(editor);
}

/* From the window's own coordinates, which on a dense display are not pixels. */
static vec2s in_units(const App *app, int x, int y) {
    int width;
    SDL_GetWindowSize(app->window.handle, &width, NULL);
    return glms_vec2_scale(VEC2((float)x, (float)y), app->ui.width / (float)int_max(width, 1));
}

void mouse_handle(Editor *editor, const SDL_Event *event) {
    const App *app = editor->app;
    const SDL_MouseButtonEvent *button = &event->button;
    if (event->type == SDL_MOUSEBUTTONDOWN)
        press(editor, button, in_units(app, button->x, button->y));
    if (event->type == SDL_MOUSEBUTTONUP)
        release(editor, button, in_units(app, button->x, button->y));
    if (event->type == SDL_MOUSEWHEEL && !ui_has_pointer(&app->ui))
        orbit_zoom(&editor->orbit, event->wheel.preciseY);
}

void mouse_update(Editor *editor) {
    const Ui *ui = &editor->app->ui;
    if (editor->gesture.kind != GESTURE_NONE) move(editor, ui->pointer.position);
    if (editor->gesture.kind != GESTURE_NONE || ui_has_pointer(ui) || editor->app->event_count > 0)
        editor->hovered = NO_ITEM;
    if (editor->gesture.kind == GESTURE_NONE && !ui_has_pointer(ui) && ui->pointer.moved) {
        Overlay overlay = editor_overlay(editor, editor->bench.shown);
        editor->hovered =
            item_of(overlay.course->level, pick_object(&overlay, ui->pointer.position));
    }
}

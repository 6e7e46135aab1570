/* The state behind the widgets: the size of the screen, the pointer and the focus. A screen calls
 * for its widgets afresh in each frame, and each is known by its place in that order. The menu keys
 * move the focus to the nearest widget their way, and the pointer to the one under it. */
#pragma once

#include "input/input.h"
#include "ui/palette.h"

/* Whatever the window and the text size, the screen has at least this many units. */
#define UI_LEAST_WIDTH 820.0F
#define UI_LEAST_HEIGHT 570.0F

enum { MAX_WIDGETS = 256, MAX_PANELS = 16 };

typedef enum Feedback { FEEDBACK_NONE, FEEDBACK_MOVE, FEEDBACK_ACCEPT, FEEDBACK_BACK } Feedback;

typedef struct Pointer {
    vec2s position;            /* in units */
    bool moved, down, pressed; /* the left button */
    float wheel;               /* notches away from the user */
} Pointer;

/* Keys for a text field, in the order typed: text, and these. */
enum { TYPED_BACKSPACE = '\b', TYPED_RETURN = '\n', TYPED_ESCAPE = 0x1B };

typedef struct Ui {
    Canvas *canvas;
    const Input *input;
    float width, height; /* in units */
    float scale;         /* pixels to the unit */
    float seconds;       /* since the last frame */
    float age;           /* seconds since ui_open_page, for animation */
    Pointer pointer;
    bool menu[MENU_KEY_COUNT]; /* pressed in this frame, and not yet used */
    bool pointer_only;         /* set it to keep the keys for the screen; ui_open_page clears it */
    Feedback feedback;         /* the sound that this frame deserves */

    int focus, dragged, typing, wants_typing; /* widgets, or NONE */
    char typed[64];

    Rect widgets[MAX_WIDGETS], panels[MAX_PANELS]; /* the last frame's, until ui_begin */
    bool sideways[MAX_WIDGETS];
    float glows[MAX_WIDGETS];
    int widget_count, panel_count;
    Rect visible; /* the window, or the list that is being drawn */
} Ui;

/* Pixels to the unit in a window of this size, with a text size of which 1 is the usual. */
float ui_scale(int width, int height, float text_size);

/* For the app: a frame's events go between ui_clear_input and ui_route_input, and its widgets after
 * ui_begin. `density` is pixels to the window's own coordinates. */
void ui_clear_input(Ui *ui);
void ui_handle(Ui *ui, const SDL_Event *event, float density);
void ui_route_input(Ui *ui);
void ui_begin(Ui *ui);

/* A menu takes one key or click a frame. Leaving the rest for later keeps them in order, and loses
 * none however slow the frames are. */
bool ui_has_enough_input(const Ui *ui);

/* Call when the widgets become a different set. The focus goes to one of them, or NONE. */
void ui_open_page(Ui *ui, int focus);

/* Whether a menu key was pressed; nothing else then sees it. */
bool ui_take(Ui *ui, MenuKey key);

/* Whether the pointer is over a panel or a widget, and so not over the scene. */
bool ui_has_pointer(const Ui *ui);

static inline bool ui_is_typing(const Ui *ui) {
    return ui->typing != NONE || ui->wants_typing != NONE;
}

static inline Rect ui_screen(const Ui *ui) {
    return (Rect){0, 0, ui->width, ui->height};
}

/* From 0 to 1 with a little overshoot, as a page opens and after a delay in seconds. */
float ui_entrance(const Ui *ui, float delay);

/* The same for any time since something appeared. */
float ease_pop(float seconds);

/* Each cuts a piece off a space, with UI_GAP after it. */
Rect ui_cut_top(Rect *space, float height);
Rect ui_cut_bottom(Rect *space, float height);
Rect ui_cut_left(Rect *space, float width);
Rect ui_cut_right(Rect *space, float width);

/* One of so many equal columns, with UI_GAP between them. */
Rect ui_column(Rect space, int index, int count);

typedef struct Widget {
    int index;
    bool focused;
    bool activated; /* clicked, or accepted with the focus */
    bool dragged;   /* the pointer went down on it and is still down */
    int step;       /* -1 or 1: left or right was pressed on a widget that takes them */
    float glow;     /* eases to 1 while it has the focus */
} Widget;

/* A widget that draws nothing, for the others to be made from. One that is `sideways` takes left
 * and right for itself. */
Widget ui_widget(Ui *ui, Rect rect, bool sideways);

/* Says where the last widget will be once it has slid in, for the focus to move by. */
void ui_settle(Ui *ui, Rect rect);

/* A zeroed one is at the top. */
typedef struct Scroll {
    float offset, target;
    int first_widget, followed;
} Scroll;

/* A list of this height seen through a rectangle. It follows the focus and the wheel. Returns the
 * space to lay its widgets out in. */
Rect ui_scroll_begin(Ui *ui, Scroll *scroll, Rect rect, float height);
void ui_scroll_end(Ui *ui, Scroll *scroll);

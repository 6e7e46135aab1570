/* Keys and buttons as they look, with what they do. */
#pragma once

#include "ui/ui.h"

#define CAP_HEIGHT 26.0F

/* Draws a key or a button from the middle of its left edge, and returns its width. */
float ui_cap(Ui *ui, vec2s at, Control control);
float ui_cap_width(Ui *ui, Control control);

#define CONTROL_OF_KEY(name) ((Control){CONTROL_KEY, SDL_SCANCODE_##name})

/* Controls and then words. The halves of one stick show as that stick. */
typedef struct Prompt {
    Control controls[4]; /* the unused ones are zero */
    const char *text;
    const char *lead; /* a word before the controls, such as "Hold", or NULL */
} Prompt;

/* For `count` actions in a row, or for a menu key, on the device that is in use. */
Prompt prompt_for_actions(const Ui *ui, Action first, int count, const char *text);
Prompt prompt_for_menu(const Ui *ui, MenuKey key, const char *text);

/* Draws one in a style's size, ink and alignment, and returns its width. */
float ui_prompt(Ui *ui, vec2s at, TextStyle style, Prompt prompt);
float ui_prompt_width(Ui *ui, float size, Prompt prompt);

/* A row of them on a board, centred along the bottom of a space; it wraps upwards if it must.
 * Returns its height. */
float ui_prompt_bar(Ui *ui, Rect space, const Prompt *prompts, int count);

/* A menu's prompts at the bottom left of a space, starting with a way back that can also be
 * clicked. True to go back. */
bool ui_footer(Ui *ui, Rect space, Prompt first);

/* What the menus between the title and a hole share. */
#pragma once

#include "game/backdrop.h"
#include "game/library.h"
#include "ui/prompt.h"

typedef struct Menu {
    Game *game;
    Backdrop backdrop;
    Arena library_arena;
    Library library;
    int players;
    const HoleEntry *wanted_preview;
    float wanted_seconds;
    bool preview_opened, preview_failed; /* neither, until it has been tried */
    Error preview_error;
} Menu;

/* Reads the courses again. Entries from before are gone. */
void menu_scan(Menu *menu);

/* Call in each frame, before drawing: puts a hole behind the menu once the focus has rested on it.
 * True while that hole is the one shown. */
bool menu_preview(Menu *menu, const HoleEntry *hole);

/* A heading at the top left, and at the bottom the prompts and a way back. True to go back. */
bool menu_draw_frame(Ui *ui, const char *heading, const char *accept);

/* The space between the heading and the prompts. */
Rect menu_space(const Ui *ui);

void course_menu(Menu *menu);

/* For the course with an index in the library, which it may scan again. */
void hole_menu(Menu *menu, int course);

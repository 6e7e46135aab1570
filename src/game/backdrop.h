/* The live scene behind the menus: a hole, with its author's run playing on it. */
#pragma once

#include "game/game.h"
#include "game/hole.h"

/* A zeroed one shows nothing yet. */
typedef struct Backdrop {
    Hole hole;
    Arena run_arena;
    Replay run;
    bool has_run;
    double tick;
    Camera camera;
    vec3s heading;       /* of the camera, which circles slowly */
    bool close;          /* follows the player; otherwise it shows the whole planet */
    vec2s subject;       /* where on the screen that is, from 0 to 1 */
    vec2s shown_subject; /* on its way there */
    float field;         /* of view, as a multiple of the camera's */
} Backdrop;

/* After a failure it keeps the hole that it had. */
bool backdrop_open(Backdrop *backdrop, Game *game, const char *path, Error *error);
void backdrop_close(Backdrop *backdrop);

/* Call after a screen that showed another course. */
void backdrop_resume(Backdrop *backdrop, Game *game);

/* Turns a view so that its middle is at another place on the screen, clear of a menu. */
Viewpoint backdrop_frame_view(Viewpoint view, float aspect, vec2s subject);

/* Draws the game's backdrop, or its picture, and starts the interface over it. */
Ui *backdrop_draw(Game *game);

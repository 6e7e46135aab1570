/* A window with an OpenGL 3.3 core context, or the same with nothing on any screen. */
#pragma once

#include "base/error.h"

#include <SDL.h>

typedef struct WindowSpec {
    int width, height;
    bool offscreen;  /* needs no display */
    bool fit_screen; /* a size that the screen cannot hold is cut down to it */
    bool fullscreen; /* at the size of the desktop */
    bool vertical_sync;
} WindowSpec;

typedef struct Window {
    SDL_Window *handle;
    SDL_GLContext context;
    bool synced; /* the driver accepted vertical sync */
} Window;

/* Also makes the context current and loads OpenGL. The error names what the machine lacks. */
bool window_open(Window *window, WindowSpec spec, Error *error);

/* Also ends SDL, so sound and gamepads are closed first. */
void window_close(Window *window);

void window_set_vertical_sync(Window *window, bool wanted);
void window_set_fullscreen(const Window *window, bool wanted);

/* In pixels, which on a dense display are more than its size. */
void window_pixels(const Window *window, int *width, int *height);

void window_show_frame(const Window *window);

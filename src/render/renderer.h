/* Draws a scene with OpenGL 3.3, into the current context's window. */
#pragma once

#include "base/error.h"
#include "render/viewport.h"
#include "scene/scene.h"

typedef void (*GlFunction)(void);

/* Loads OpenGL's functions for the current context, before anything else in this layer is used. */
bool render_load_gl(GlFunction (*find)(const char *name), Error *error);

/* Low on a software renderer, and high on a graphics card. */
Quality render_default_quality(void);

typedef struct Renderer Renderer;

Renderer *renderer_create(Quality quality, Error *error);
void renderer_destroy(Renderer *renderer);

/* Compiles the shader files again. After a failure the old ones stay in use. */
bool renderer_reload_shaders(Renderer *renderer, Error *error);

/* The scene to draw from the next picture on, which must outlive its use. This leaves OpenGL alone,
 * so it is safe while a canvas is being drawn. */
void renderer_set_scene(Renderer *renderer, const Scene *scene);

/* Whether there is the memory for pictures of this size in pixels. High takes 64 bytes for each. */
bool renderer_fits(Renderer *renderer, int width, int height, Error *error);

typedef struct Pane {
    Viewpoint viewpoint;
    Viewport viewport;
} Pane;

/* What goes where in a window. */
typedef struct Composition {
    int width, height; /* pixels */
    Pane main;
    Pane inset;    /* over that; one of no size is left out */
    Covers covers; /* under which the main view may be left undrawn */
} Composition;

/* One view that fills a window. */
static inline Composition composition_of(Viewpoint viewpoint, int width, int height) {
    return (Composition){width, height, {viewpoint, {0, 0, width, height}}};
}

/* Draws the picture that was last given to scene_stage. */
void renderer_draw(Renderer *renderer, const Composition *composition);

/* Saves what has been drawn in a window of this size, before it is shown. */
bool render_save_png(const char *path, int width, int height, Error *error);

/* Returns once all that has been asked for is drawn, for timing it. */
void render_wait(void);

#include "ui/window.h"

#include "render/renderer.h"

#include <malloc.h>
#include <string.h>

enum { LEAST_WIDTH = 320, LEAST_HEIGHT = 240 };

static GlFunction find_gl_function(const char *name) {
    /* ISO C has no cast from an object pointer to a function pointer. */
    void *address = SDL_GL_GetProcAddress(name);
    GlFunction function;
    memcpy(&function, &address, sizeof function);
    return function;
}

/* With no display SDL falls back on drivers that show nothing, and the game would seem to hang. */
static bool shows_nothing(const char *driver) {
    return strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
}

static bool start_video(bool offscreen, Error *error) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, offscreen ? "offscreen" : NULL,
                            offscreen ? SDL_HINT_OVERRIDE : SDL_HINT_DEFAULT);
    const char *asked = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    bool chosen = asked && asked[0];
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return FAIL(error, "cannot open a window: there is no display (%s)", SDL_GetError());
    }
    if (!chosen && shows_nothing(SDL_GetCurrentVideoDriver())) {
        SDL_Quit();
        return FAIL(error, "cannot open a window: there is no display (neither DISPLAY nor "
                           "WAYLAND_DISPLAY leads to one)");
    }
    return true;
}

static void fit_screen(WindowSpec *spec) {
    SDL_Rect screen;
    if (SDL_GetDisplayUsableBounds(0, &screen) != 0) return;
    spec->width = int_min(spec->width, screen.w);
    spec->height = int_min(spec->height, screen.h);
}

static bool create(Window *window, WindowSpec spec, Error *error) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);

    Uint32 flags = SDL_WINDOW_OPENGL;
    if (!spec.offscreen) flags |= SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    if (spec.fullscreen) flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
    window->handle = SDL_CreateWindow("Hyzer", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      spec.width, spec.height, flags);
    if (window->handle) window->context = SDL_GL_CreateContext(window->handle);
    if (!window->context) {
        return FAIL(error, "this machine gives no OpenGL 3.3, which the game needs (%s)",
                    SDL_GetError());
    }
    if (!spec.offscreen) SDL_SetWindowMinimumSize(window->handle, LEAST_WIDTH, LEAST_HEIGHT);
    return render_load_gl(find_gl_function, error);
}

/* A software renderer takes and frees megabytes in each frame. Left to itself, glibc would hand
 * them back to the system every time, and each page would fault again. */
static void keep_spare_heap(void) {
#ifdef __GLIBC__
    enum { LARGEST_BLOCK = 512 * 1024, SPARE_HEAP = 8 * 1024 * 1024 };
    mallopt(M_MMAP_THRESHOLD, LARGEST_BLOCK);
    mallopt(M_TRIM_THRESHOLD, SPARE_HEAP);
#endif
}

bool window_open(Window *window, WindowSpec spec, Error *error) {
    *window = (Window){0};
    keep_spare_heap();
    if (!start_video(spec.offscreen, error)) return false;
    if (spec.fit_screen) fit_screen(&spec);
    if (!create(window, spec, error)) {
        window_close(window);
        return false;
    }
    window_set_vertical_sync(window, spec.vertical_sync);
    return true;
}

void window_close(Window *window) {
    if (window->context) SDL_GL_DeleteContext(window->context);
    if (window->handle) SDL_DestroyWindow(window->handle);
    SDL_Quit();
    *window = (Window){0};
}

void window_set_vertical_sync(Window *window, bool wanted) {
    bool accepted = SDL_GL_SetSwapInterval(wanted) == 0;
    window->synced = wanted && accepted;
}

void window_set_fullscreen(const Window *window, bool wanted) {
    SDL_SetWindowFullscreen(window->handle, wanted ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void window_pixels(const Window *window, int *width, int *height) {
    SDL_GL_GetDrawableSize(window->handle, width, height);
}

void window_show_frame(const Window *window) {
    SDL_GL_SwapWindow(window->handle);
}

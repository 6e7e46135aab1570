#include "render/viewport.h"

#include <glad/gl.h>

void viewport_scissor(const Viewport *viewport, int window_height) {
    if (!viewport) {
        glDisable(GL_SCISSOR_TEST);
        return;
    }
    glEnable(GL_SCISSOR_TEST);
    glScissor(viewport->x, window_height - viewport->y - viewport->height, viewport->width,
              viewport->height);
}

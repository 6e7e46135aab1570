#include "render/darkroom.h"

#include "render/shader.h"

#include <glad/gl.h>

enum { SAMPLES = 4, BLUR_ROWS = 180 }; /* a fixed height keeps the bloom's size at any resolution */

/* As in shaders/develop.frag. */
typedef enum Step { STEP_GATHER, STEP_BLUR_ACROSS, STEP_BLUR_DOWN, STEP_COMBINE } Step;

bool darkroom_begin(Darkroom *darkroom, int width, int height) {
    GLint most_colors, most_depths;
    glGetIntegerv(GL_MAX_COLOR_TEXTURE_SAMPLES, &most_colors);
    glGetIntegerv(GL_MAX_DEPTH_TEXTURE_SAMPLES, &most_depths);
    int samples = int_min(SAMPLES, int_min(most_colors, most_depths));
    target_resize(&darkroom->picture, (TargetSpec){width, height, true, true, samples});
    target_resize(&darkroom->resolved, (TargetSpec){width, height, true, true});
    for (int i = 0; i < COUNT_OF(darkroom->blurs); i++)
        target_resize(
            &darkroom->blurs[i],
            (TargetSpec){int_clamp(BLUR_ROWS * width / height, 1, 8 * BLUR_ROWS), BLUR_ROWS, true});
    target_bind(&darkroom->picture);
    return darkroom->picture.complete && darkroom->resolved.complete;
}

static void bind_texture(TextureUnit unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0);
}

static void resolve(const Darkroom *darkroom, GLbitfield buffers) {
    int width = darkroom->picture.width, height = darkroom->picture.height;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, darkroom->resolved.framebuffer);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, buffers, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, darkroom->picture.framebuffer);
    bind_texture(UNIT_BEHIND, darkroom->resolved.colors);
}

void darkroom_keep_behind(const Darkroom *darkroom) {
    resolve(darkroom, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    bind_texture(UNIT_BEHIND_DEPTHS, darkroom->resolved.depths);
}

static void run_step(GLuint program, Step step, GLuint source) {
    bind_texture(UNIT_FIRST, source);
    glUniform1i(glGetUniformLocation(program, "stage"), (GLint)step);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void darkroom_develop(const Darkroom *darkroom, unsigned program, Viewport area) {
    resolve(darkroom, GL_COLOR_BUFFER_BIT);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
    shader_set_texture(program, "picture", UNIT_BEHIND);
    float width = (float)darkroom->picture.width, height = (float)darkroom->picture.height;
    glUniform4f(glGetUniformLocation(program, "area"), (float)area.x / width,
                (float)area.y / height, (float)area.width / width, (float)area.height / height);
    for (Step step = STEP_GATHER; step < STEP_COMBINE; step++) {
        target_bind(&darkroom->blurs[step % 2]);
        run_step(program, step, darkroom->blurs[1 - step % 2].colors);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(area.x, area.y, area.width, area.height);
    run_step(program, STEP_COMBINE, darkroom->blurs[0].colors);
}

void darkroom_destroy(Darkroom *darkroom) {
    target_destroy(&darkroom->picture);
    target_destroy(&darkroom->resolved);
    for (int i = 0; i < COUNT_OF(darkroom->blurs); i++) target_destroy(&darkroom->blurs[i]);
}

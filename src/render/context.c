/* What the renderer asks of the OpenGL context as a whole. */
#include "render/renderer.h"

#include "base/file.h"

#include <glad/gl.h>
#include <stb_image_write.h>
#include <string.h>

bool render_load_gl(GlFunction (*find)(const char *name), Error *error) {
    int version = gladLoadGL(find);
    if (version == 0) return FAIL(error, "OpenGL's functions cannot be loaded");
    return GLAD_GL_VERSION_3_3 || FAIL(error, "OpenGL 3.3 is needed, and this machine has %d.%d",
                                       GLAD_VERSION_MAJOR(version), GLAD_VERSION_MINOR(version));
}

Quality render_default_quality(void) {
    static const char *const SOFTWARE[] = {"llvmpipe", "softpipe", "SwiftShader", "Software"};
    const char *name = (const char *)glGetString(GL_RENDERER);
    for (int i = 0; i < COUNT_OF(SOFTWARE); i++)
        if (strstr(name, SOFTWARE[i])) return QUALITY_LOW;
    return QUALITY_HIGH;
}

typedef struct PngFile {
    const char *path;
    Error *error;
    bool written;
} PngFile;

/* stb hands over the whole file in one call. */
static void write_png(void *context, void *data, int size) {
    PngFile *file = context;
    file->written = file_write(file->path, (Bytes){data, (size_t)size}, file->error);
}

bool render_save_png(const char *path, int width, int height, Error *error) {
    enum { CHANNELS = 3 };
    Arena arena = {0};
    int stride = CHANNELS * width;
    uint8_t *pixels = arena_allocate(&arena, (size_t)height, (size_t)stride);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, pixels);

    PngFile file = {path, error, false};
    const uint8_t *top_row = pixels + (ptrdiff_t)stride * (height - 1);
    if (!stbi_write_png_to_func(write_png, &file, width, height, CHANNELS, top_row, -stride))
        error_format(error, "%s: there is no memory to encode the picture", path);
    arena_free(&arena);
    return file.written;
}

void render_wait(void) {
    glFinish();
}

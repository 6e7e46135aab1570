#include "render/shader.h"

#include "base/file.h"

#include <glad/gl.h>
#include <string.h>

enum { MAX_SHADER_BYTES = 256 * 1024, MAX_INCLUDE_DEPTH = 4 };

#define INCLUDE "#include \""

/* The text of a file in shaders/ with its includes brought in, or NULL. */
static const char *read_source(Arena *arena, const char *name, int depth, Error *error) {
    if (depth > MAX_INCLUDE_DEPTH) {
        error_format(error, "shaders/%s is included more than %d deep", name, MAX_INCLUDE_DEPTH);
        return NULL;
    }
    Bytes text;
    const char *path = path_of_data(arena, arena_format(arena, "shaders/%s", name));
    if (!file_read(arena, path, MAX_SHADER_BYTES, &text, error)) return NULL;

    const char *source = "";
    const char *rest = text.data;
    for (const char *line; (line = strstr(rest, INCLUDE));) {
        const char *quoted = line + strlen(INCLUDE);
        const char *file = arena_copy(arena, quoted, strcspn(quoted, "\"\n"));
        const char *included = read_source(arena, file, depth + 1, error);
        if (!included) return NULL;
        source = arena_format(arena, "%s%.*s%s", source, (int)(line - rest), rest, included);
        rest = quoted + strcspn(quoted, "\n");
    }
    return arena_format(arena, "%s%s", source, rest);
}

static bool attach(GLuint program, GLenum stage, const char *file, const char *defines,
                   Arena *arena, Error *error) {
    const char *parts[] = {"#version 330 core\n", defines, "\n#line 1\n",
                           read_source(arena, file, 0, error)};
    if (!parts[3]) return false;

    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, COUNT_OF(parts), parts, NULL);
    glCompileShader(shader);
    GLint compiled;
    char log[sizeof error->message] = "";
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader); /* it lasts while it is attached */
    return compiled || FAIL(error, "shaders/%s does not compile: %s", file, log);
}

static bool link_program(GLuint program, const char *name, Error *error) {
    glLinkProgram(program);
    GLint linked;
    char log[sizeof error->message] = "";
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    return linked || FAIL(error, "the shaders called %s do not link: %s", name, log);
}

/* A linked program needs them no more, and they take much memory. */
static void release_shaders(GLuint program) {
    GLuint shaders[2];
    GLsizei count;
    glGetAttachedShaders(program, COUNT_OF(shaders), &count, shaders);
    for (int i = 0; i < count; i++) glDetachShader(program, shaders[i]);
}

unsigned shader_load(const char *name, const char *defines, Error *error) {
    Arena arena = {0};
    const char *vertex = arena_format(&arena, "%s.vert", name);
    const char *fragment = arena_format(&arena, "%s.frag", name);
    GLuint program = glCreateProgram();
    bool loaded = attach(program, GL_VERTEX_SHADER, vertex, defines, &arena, error) &&
                  attach(program, GL_FRAGMENT_SHADER, fragment, defines, &arena, error) &&
                  link_program(program, name, error);
    release_shaders(program);
    arena_free(&arena);
    if (loaded) return program;
    glDeleteProgram(program);
    return 0;
}

const char *shader_defines(Quality quality) {
    static const char *const DEFINES[] = {
        [QUALITY_LOW] = "#define QUALITY 0\n#define INSIDE",
        [QUALITY_MEDIUM] = "#define QUALITY 1\n#define INSIDE",
        [QUALITY_HIGH] = "#define QUALITY 2\n#define INSIDE centroid",
    };
    return DEFINES[quality];
}

void shader_set_texture(unsigned program, const char *sampler, TextureUnit unit) {
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, sampler), (GLint)unit);
}

void shader_release_compiler(void) {
    if (GLAD_GL_ARB_ES2_compatibility) glReleaseShaderCompiler();
}

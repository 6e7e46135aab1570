#include "support/fixture.h"

#include "base/file.h"
#include "support/test.h"

#include <string.h>

const Course *fixture_course(const char *format, ...) {
    static Arena arena;
    static char body[MAX_LEVEL_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(body, sizeof body, format, arguments);
    va_end(arguments);

    const char *text = arena_format(&arena, "%s\nformat: 1\nname: Test\npar: 3\n", body);
    LevelSource source = {.path = "fixture.yaml", .text = {text, strlen(text)}};
    Error error;
    const char *discs = path_of_data(&arena, "assets/discs.yaml");
    if (!file_read(&arena, discs, MAX_LEVEL_BYTES, &source.discs, &error)) {
        fail_msg("%s", error.message);
    }
    Diagnostics diagnostics;
    const Course *course = course_load(&arena, source, &diagnostics);
    if (!course) diagnostics_print(&diagnostics, stderr);
    assert_non_null(course);
    return course;
}

#include "course/check.h"
#include "fuzz/fuzzer.h"

void fuzz(Arena *arena, Bytes input) {
    LevelSource source = fuzz_source();
    source.text = input;
    fuzz_play(arena, source);

    /* `hyzer check` builds even what is left of a faulty level. */
    Diagnostics diagnostics = {.arena = arena, .path = source.path};
    const Level *level = level_salvage(arena, source, &diagnostics);
    if (level) course_check(course_build(arena, level), &diagnostics);
    fuzz_print(&diagnostics);
}

#include "fuzz/fuzzer.h"
#include "replay/script.h"

static const Course *pond_course(void) {
    static Arena arena;
    static const Course *course;
    Diagnostics diagnostics;
    if (!course) course = course_load(&arena, fuzz_source(), &diagnostics);
    return course;
}

void fuzz(Arena *arena, Bytes input) {
    Script script;
    Error error;
    if (!script_decode(arena, "fuzz.script", input, &script, &error)) return;
    Mark mark;
    script_level(arena, &script, &mark);
    assert(mark.line >= 1 && mark.column >= 1);

    Performance performance;
    Diagnostics diagnostics;
    bool passed = script_run(arena, &script, pond_course(), &performance, &diagnostics);
    assert(passed == (diagnostics.count == 0));
    fuzz_print(&diagnostics);
}

#include "fuzz/fuzzer.h"
#include "game/progress.h"

void fuzz(Arena *arena, Bytes input) {
    Progress progress = {0}, reloaded;
    Error error;
    if (!progress_parse(arena, input, &progress, &error)) return;

    /* Whatever was read can be saved, and no record is lost by that. */
    SaveFile file = {fuzz_save_path()};
    bool kept = progress_store(&file, arena, &progress, &error) &&
                progress_load(&file, arena, &reloaded, &error);
    assert(kept);
    for (int i = 0; i < progress.record_count; i++) {
        Record before = progress.records[i], after = progress_find(&reloaded, before.key);
        assert(after.medal >= before.medal && (after.stars & before.stars) == before.stars);
        assert(!finish_beats(before.best, after.best));
    }
}

#include "fuzz/fuzzer.h"
#include "replay/replay_file.h"
#include "replay/verify.h"

enum { MOST_TICKS = 20 * TICKS_PER_SECOND }; /* a longer run finds no more, and takes longer */

void fuzz(Arena *arena, Bytes input) {
    Replay replay;
    Error error;
    if (!replay_decode(arena, input, &replay, &error)) return;
    replay.source.path = "fuzz.replay";
    const Course *course = replay_course(arena, &replay, &error);
    if (!course) return;

    for (int tick = 0; tick <= int_min(replay.track.ticks, MOST_TICKS); tick++) {
        Frame frame = track_frame(&replay.track, course, tick + 0.5);
        fuzz_check_frame(&frame);
        assert(frame.disc.kind >= 0 && frame.disc.kind < course->bag_count);
        assert(track_events(&replay.track, course, tick).count <= MAX_EVENTS);
    }
    if (replay.outcome.ticks <= MOST_TICKS) replay_verify(arena, &replay, course);
}

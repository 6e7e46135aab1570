#include "replay/replay.h"

#include "replay/sample.h"

Outcome outcome_of(const World *world) {
    return (Outcome){
        .ticks = world->moment.tick,
        .strokes = world->score.strokes,
        .clock = world->score.clock,
        .stars = world->score.stars,
        .holed = world_holed(world),
        .hash = hash_world(world),
    };
}

const char *outcome_describe(Arena *arena, Outcome outcome) {
    int stars = __builtin_popcount(outcome.stars);
    const char *with_stars =
        stars ? arena_format(arena, ", %d star%s", stars, stars == 1 ? "" : "s") : "";
    return arena_format(arena, "%s, %d stroke%s, %.2f s%s", outcome.holed ? "holed" : "not holed",
                        outcome.strokes, outcome.strokes == 1 ? "" : "s",
                        (double)outcome.clock / TICKS_PER_SECOND, with_stars);
}

Replay replay_allocate(Arena *arena, int ticks, int events) {
    return (Replay){
        .commands = ARENA_NEW(arena, Command, ticks),
        .checkpoints = ARENA_NEW(arena, Hashes, slot_count(ticks, CHECKPOINT_TICKS)),
        .track.samples = ARENA_NEW(arena, Sample, slot_count(ticks, SAMPLE_TICKS)),
        .track.events = ARENA_NEW(arena, TrackEvent, events),
    };
}

const Course *replay_course(Arena *arena, const Replay *replay, Error *error) {
    Diagnostics diagnostics;
    const Course *course = course_load(arena, replay->source, &diagnostics);
    if (course) return course;
    assert(diagnostics.count > 0);
    error_format(error, "%s: the level in it has a fault on line %d: %s", replay->source.path,
                 diagnostics.items[0].mark.line, diagnostics.items[0].message);
    return NULL;
}

#include "replay/verify.h"

#include "replay/sample.h"

#include <string.h>

static double seconds_at(int tick) {
    return (double)tick / TICKS_PER_SECOND;
}

/* "the player, the disc and the world", or NULL. */
static const char *differing_parts(Arena *arena, Hashes stored, Hashes fresh) {
    const char *names[PART_COUNT];
    int count = 0;
    for (WorldPart part = 0; part < PART_COUNT; part++) {
        if (stored.parts[part] != fresh.parts[part]) names[count++] = part_name(part);
    }
    if (count == 0) return NULL;
    const char *text = arena_format(arena, "the %s", names[0]);
    for (int i = 1; i < count; i++) {
        text = arena_format(arena, "%s%s the %s", text, i + 1 < count ? "," : " and", names[i]);
    }
    return text;
}

static bool checkpoints_match(Arena *arena, const Replay *stored, const Replay *fresh,
                              Error *difference) {
    int ticks = stored->outcome.ticks;
    for (int slot = 0; slot < slot_count(ticks, CHECKPOINT_TICKS); slot++) {
        const char *parts =
            differing_parts(arena, stored->checkpoints[slot], fresh->checkpoints[slot]);
        if (!parts) continue;
        int tick = slot_tick(slot, CHECKPOINT_TICKS, ticks);
        return FAIL(difference, "checkpoint %d, at tick %d (%.2f s), differs in %s", slot, tick,
                    seconds_at(tick), parts);
    }
    return true;
}

static bool outcomes_match(Arena *arena, Outcome stored, Outcome fresh, Error *difference) {
    if (stored.strokes != fresh.strokes || stored.clock != fresh.clock ||
        stored.stars != fresh.stars || stored.holed != fresh.holed) {
        return FAIL(difference, "the stored score (%s) is not the one that its commands give",
                    outcome_describe(arena, stored));
    }
    return stored.hash == fresh.hash || FAIL(difference, "the stored final hash is not the run's");
}

static bool tracks_match(const Track *stored, const Track *fresh, Error *difference) {
    for (int slot = 0; slot < slot_count(stored->ticks, SAMPLE_TICKS); slot++) {
        if (memcmp(&stored->samples[slot], &fresh->samples[slot], sizeof(Sample)) == 0) continue;
        return FAIL(difference, "the stored track leaves the run at tick %d",
                    slot_tick(slot, SAMPLE_TICKS, stored->ticks));
    }
    size_t size = (size_t)fresh->event_count * sizeof(TrackEvent);
    return (stored->event_count == fresh->event_count &&
            memcmp(stored->events, fresh->events, size) == 0) ||
           FAIL(difference, "the stored track's events are not the run's");
}

bool replays_match(Arena *arena, const Replay *stored, const Replay *fresh, Error *difference) {
    if (stored->outcome.ticks != fresh->outcome.ticks)
        return FAIL(difference, "the lengths differ");
    return checkpoints_match(arena, stored, fresh, difference) &&
           outcomes_match(arena, stored->outcome, fresh->outcome, difference) &&
           tracks_match(&stored->track, &fresh->track, difference);
}

Verdict replay_verify(Arena *arena, const Replay *replay, const Course *course) {
    Verdict verdict = {
        .fresh = replay_from_commands(arena, course, replay->commands, replay->outcome.ticks)};
    verdict.matches = replays_match(arena, replay, &verdict.fresh, &verdict.difference);
    return verdict;
}

const char *verdict_describe(Arena *arena, const Verdict *verdict, const Replay *replay) {
    const char *text = outcome_describe(arena, verdict->fresh.outcome);
    if (!verdict->matches) {
        const char *fate = "the run now ends";
        if (replay->outcome.holed) {
            fate = verdict->fresh.outcome.holed ? "the hole is still finished"
                                                : "the hole is no longer finished";
        }
        text = arena_format(arena, "%s; %s: %s", verdict->difference.message, fate, text);
    }
    if (replay->simulation_version == SIMULATION_VERSION) return text;
    return arena_format(arena, "made by simulation version %d, and this is %d; %s%s",
                        replay->simulation_version, SIMULATION_VERSION,
                        verdict->matches ? "all still matches: " : "", text);
}

Outcome replay_outcome_on(const Replay *replay, const Course *course) {
    World world = world_start(course);
    Events events;
    for (int i = 0; i < replay->outcome.ticks; i++) {
        world_step(&world, course, replay->commands[i], &events);
    }
    return outcome_of(&world);
}

bool runs_match(const Replay *first, const Course *first_course, const Replay *second,
                const Course *second_course, Error *difference) {
    World one = world_start(first_course), other = world_start(second_course);
    int ticks = int_min(first->outcome.ticks, second->outcome.ticks);
    for (int tick = 0;; tick++) {
        if (!worlds_match(&one, &other, difference)) {
            return FAIL(difference, "at tick %d (%.2f s), %s", tick, seconds_at(tick),
                        difference->message);
        }
        if (tick == ticks) break;
        Events events;
        world_step(&one, first_course, first->commands[tick], &events);
        world_step(&other, second_course, second->commands[tick], &events);
    }
    return first->outcome.ticks == second->outcome.ticks ||
           FAIL(difference, "at tick %d (%.2f s), the %s ends and the other goes on", ticks,
                seconds_at(ticks), first->outcome.ticks == ticks ? "first" : "second");
}

#include "replay/recorder.h"

#include "replay/sample.h"

Recorder recorder_create(Arena *arena, int most_ticks) {
    assert(most_ticks >= 0 && most_ticks <= MAX_REPLAY_TICKS);
    int most_events = int_min(most_ticks * MAX_EVENTS, MAX_TRACK_EVENTS);
    return (Recorder){replay_allocate(arena, most_ticks, most_events), .most_ticks = most_ticks};
}

/* Until the tick of a sample or a checkpoint comes, its slot holds the run's last tick. */
static void keep_sample(Recorder *recorder, const World *world) {
    Frame frame = world_frame(world);
    Track *track = &recorder->replay.track;
    track->samples[slot_of(track->ticks, SAMPLE_TICKS)] = sample_pack(&frame, recorder->course);
}

static void keep_checkpoint(Replay *replay, const World *world) {
    replay->checkpoints[slot_of(world->moment.tick, CHECKPOINT_TICKS)] = hash_parts(world);
}

static void keep_ending(Recorder *recorder, const World *world) {
    keep_sample(recorder, world);
    keep_checkpoint(&recorder->replay, world);
    recorder->replay.outcome = outcome_of(world);
}

static void keep_step(Replay *replay, Command command, const World *world, const Events *events) {
    Track *track = &replay->track;
    replay->commands[track->ticks++] = command;
    assert(world->moment.tick == track->ticks);
    for (int i = 0; i < events->count && track->event_count < MAX_TRACK_EVENTS; i++) {
        track->events[track->event_count++] =
            event_pack(&events->items[i], track->ticks, track->samples);
    }
}

void recorder_start(Recorder *recorder, const Course *course) {
    recorder->course = course;
    recorder->replay.simulation_version = SIMULATION_VERSION;
    recorder->replay.source = course->level->source;
    recorder->replay.track.ticks = recorder->replay.track.event_count = 0;
    World world = world_start(course);
    keep_ending(recorder, &world);
}

void recorder_add(Recorder *recorder, Command command, const World *world, const Events *events) {
    if (recorder->replay.track.ticks == recorder->most_ticks) return;
    keep_step(&recorder->replay, command, world, events);
    keep_ending(recorder, world);
}

Replay replay_from_commands(Arena *arena, const Course *course, const Command *commands,
                            int count) {
    Recorder recorder = recorder_create(arena, count);
    recorder_start(&recorder, course);
    World world = world_start(course);
    for (int tick = 1; tick <= count; tick++) {
        Events events;
        world_step(&world, course, commands[tick - 1], &events);
        keep_step(&recorder.replay, commands[tick - 1], &world, &events);
        if (tick % SAMPLE_TICKS == 0) keep_sample(&recorder, &world);
        if (tick % CHECKPOINT_TICKS == 0) keep_checkpoint(&recorder.replay, &world);
    }
    keep_ending(&recorder, &world);
    return recorder.replay;
}

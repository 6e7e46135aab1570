#include "game/recording.h"

void recording_create(Recording *recording, Arena *arena, const char *folder) {
    *recording = (Recording){.folder = folder};
    for (int i = 0; i < COUNT_OF(recording->takes); i++) {
        recording->takes[i].recorder = recorder_create(arena, MAX_REPLAY_TICKS);
        recording->takes[i].unsaved = &recording->unsaved;
    }
}

void recording_close(Recording *recording) {
    recording_wait(recording);
    journal_abandon(&recording->unsaved);
}

static void wait_for(Take *take) {
    SDL_WaitThread(take->saver, NULL);
    take->saver = NULL;
}

void recording_start(Recording *recording, const Course *course, const char *rescue) {
    assert(!recording->running);
    recording->current = !recording->current;
    recording->running = true;
    recording->rescue = rescue;
    Take *take = &recording->takes[recording->current];
    wait_for(take);
    recorder_start(&take->recorder, course);
}

void recording_add(Recording *recording, Command command, const World *world,
                   const Events *events) {
    if (!recording->running) return;
    Take *take = &recording->takes[recording->current];
    const Replay *replay = &take->recorder.replay;
    recorder_add(&take->recorder, command, world, events);
    if (world->moment.tick == 1 && recording->folder) {
        take->failed |= !journal_open(&take->journal, recording->folder, recording->rescue,
                                      replay->source, &take->error);
    }
    take->failed |= !journal_update(&take->journal, replay, &take->error);
}

static int save(void *context) {
    Take *take = context;
    int wanted = 0, saved = 0;
    for (int i = 0; i < MAX_DESTINATIONS; i++) {
        if (!take->destinations[i]) continue;
        wanted++;
        saved += replay_save(&take->recorder.replay, take->destinations[i], &take->error);
    }
    take->failed |= saved < wanted;
    bool only_copy = wanted > 0 && saved == 0 && take->journal.open;
    /* Recovering an earlier attempt would put it in this one's place. */
    if (saved > 0 || only_copy) journal_close(take->unsaved);
    if (only_copy) {
        Error unreported; /* the failed save is the one to tell of */
        journal_flush(&take->journal, &take->recorder.replay, &unreported);
        *take->unsaved = take->journal;
        take->journal = (Journal){0};
    }
    journal_close(&take->journal);
    SDL_AtomicSet(&take->saving, false);
    return 0;
}

void recording_seal(Recording *recording, const char *const destinations[MAX_DESTINATIONS]) {
    if (!recording->running) return;
    recording->running = false;
    /* The attempt before may be going to the same files, and must not land last. */
    recording_wait(recording);
    Take *take = &recording->takes[recording->current];
    for (int i = 0; i < MAX_DESTINATIONS; i++) take->destinations[i] = destinations[i];
    SDL_AtomicSet(&take->saving, true);
    take->saver = SDL_CreateThread(save, "save", take);
    if (!take->saver) save(take);
}

void recording_wait(Recording *recording) {
    for (int i = 0; i < COUNT_OF(recording->takes); i++) wait_for(&recording->takes[i]);
}

bool recording_take_failure(Recording *recording, Error *error) {
    for (int i = 0; i < COUNT_OF(recording->takes); i++) {
        Take *take = &recording->takes[i];
        if (SDL_AtomicGet(&take->saving) || !take->failed) continue;
        take->failed = false;
        error_format(error, "The run was not recorded: %s", take->error.message);
        return true;
    }
    return false;
}

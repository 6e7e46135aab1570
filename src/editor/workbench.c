#include "editor/workbench.h"

#include "base/file.h"
#include "course/check.h"
#include "editor/draft.h"

static const uint64_t UNREADABLE = 1; /* stands for the fingerprint of such a file */

/* The version has no course if its text has faults. */
static const Version *build(Workbench *bench, Bytes text) {
    Arena arena = {0};
    Version *version = ARENA_NEW(&arena, Version, 1);
    version->text = arena_copy_bytes(&arena, text);
    version->arena = arena;
    version->older = bench->newest;
    bench->newest = version;

    LevelSource source = {bench->path, version->text, bench->discs};
    version->course = course_load(&version->arena, source, &version->faults);
    if (version->course) {
        document_parse(&version->arena, &version->document, &version->faults);
        course_check(version->course, &version->faults);
    }
    diagnostics_sort(&version->faults);
    return version;
}

void workbench_tidy(Workbench *bench) {
    for (Version **link = &bench->newest; *link;) {
        Version *version = *link;
        if (version == bench->settled || version == bench->shown) {
            link = &version->older;
            continue;
        }
        *link = version->older;
        arena_free(&version->arena);
    }
}

void workbench_discard(const Workbench *bench) {
    remove(bench->draft_path);
}

/* Brings the draft up to date. */
static void keep(Workbench *bench) {
    if (bench->fingerprint == bench->file) bench->base = bench->file;
    Error error;
    if (!workbench_edited(bench)) {
        workbench_discard(bench);
    } else if (!draft_write(bench->draft_path, (Draft){bench->base, bench->settled->text},
                            &error)) {
        error_format(&bench->warning, "Unsaved work would not outlive a crash: %s", error.message);
    }
}

static void move_to(Workbench *bench, const Version *version) {
    assert(version->course);
    bench->settled = bench->shown = version;
    bench->fingerprint = fingerprint_of(version->text);
}

static void step_to(Workbench *bench, const Version *version) {
    history_add(&bench->history, &bench->arena, bench->settled->text, version->text);
    move_to(bench, version);
    keep(bench);
}

static void recover(Workbench *bench) {
    Draft draft;
    Error error;
    if (draft_read(&bench->file_arena, bench->draft_path, &draft, &error)) {
        const Version *version = build(bench, draft.text);
        if (version->course) {
            bench->recovered = !bytes_equal(draft.text, bench->settled->text);
            bench->base = draft.base;
            if (bench->recovered) step_to(bench, version);
            keep(bench);
            return;
        }
        error_format(&error, "%s", version->faults.items[0].message);
    }
    const char *aside = file_set_aside(&bench->arena, bench->draft_path);
    error_format(&bench->warning, "Unsaved work could not be recovered (%s). It is in %s",
                 error.message, aside ? aside : bench->draft_path);
}

static bool load(Workbench *bench, Error *error) {
    LevelSource source;
    if (!level_read(&bench->arena, bench->path, &source, error)) return false;
    bench->discs = source.discs;
    const Version *version = build(bench, source.text);
    if (!version->course) {
        const Diagnostic *fault = version->faults.items;
        return FAIL(error, "%s:%d:%d: %s", bench->path, fault->mark.line, fault->mark.column,
                    fault->message);
    }
    move_to(bench, version);
    bench->file = bench->base = bench->fingerprint;
    return true;
}

bool workbench_open(Workbench *bench, const char *path, const char *draft_folder, Error *error) {
    *bench = (Workbench){0};
    bench->path = arena_format(&bench->arena, "%s", path);
    bench->draft_path = draft_path(&bench->arena, draft_folder, path);
    if (!load(bench, error)) {
        workbench_close(bench);
        return false;
    }
    if (file_exists(bench->draft_path)) recover(bench);
    return true;
}

void workbench_close(Workbench *bench) {
    bench->settled = bench->shown = NULL;
    workbench_tidy(bench);
    arena_free(&bench->file_arena);
    arena_free(&bench->arena);
}

bool workbench_propose(Workbench *bench, const Edit *edit, Error *error) {
    if (edit->failed) return FAIL(error, "%s", edit->error.message);
    if (bytes_equal(edit->text, bench->shown->text)) return true;
    const Version *version =
        bytes_equal(edit->text, bench->settled->text) ? bench->settled : build(bench, edit->text);
    if (!version->course) return FAIL(error, "%s", version->faults.items[0].message);
    bench->shown = version;
    return true;
}

void workbench_settle(Workbench *bench) {
    if (bench->shown != bench->settled) step_to(bench, bench->shown);
}

void workbench_withdraw(Workbench *bench) {
    bench->shown = bench->settled;
}

static void travel(Workbench *bench, Bytes (*step)(History *, Arena *, Bytes)) {
    Arena scratch = {0};
    move_to(bench, build(bench, step(&bench->history, &scratch, bench->settled->text)));
    arena_free(&scratch);
    keep(bench);
}

bool workbench_undo(Workbench *bench) {
    workbench_settle(bench);
    if (!history_can_undo(&bench->history)) return false;
    travel(bench, history_undo);
    return true;
}

bool workbench_redo(Workbench *bench) {
    workbench_settle(bench);
    if (!history_can_redo(&bench->history)) return false;
    travel(bench, history_redo);
    return true;
}

/* Reads the file again. One that has gone holds nothing to overwrite, so it is no conflict. */
static bool look_at_file(Workbench *bench, Bytes *text) {
    arena_free(&bench->file_arena);
    bench->file_faults = (Diagnostics){.arena = &bench->file_arena, .path = bench->path};
    Error error;
    bool read = file_read(&bench->file_arena, bench->path, MAX_LEVEL_BYTES, text, &error);
    if (read) {
        bench->file = fingerprint_of(*text);
    } else if (file_exists(bench->path)) {
        bench->file = UNREADABLE;
        diagnostics_add(&bench->file_faults, (Mark){1, 1}, "%s", error.message);
    } else {
        bench->file = bench->base;
    }
    if (bench->fingerprint == bench->file) keep(bench);
    return read;
}

bool workbench_reload(Workbench *bench, bool give_way) {
    workbench_settle(bench);
    Bytes text;
    if (!look_at_file(bench, &text) || !workbench_conflicted(bench)) return false;
    const Version *version = build(bench, text);
    for (int i = 0; i < version->faults.count && !version->course; i++) {
        const Diagnostic *fault = &version->faults.items[i];
        diagnostics_add(&bench->file_faults, fault->mark, "%s", fault->message);
    }
    if (!version->course || (workbench_edited(bench) && !give_way)) return false;
    step_to(bench, version);
    return true;
}

SaveResult workbench_save(Workbench *bench, bool overwrite, Error *error) {
    workbench_reload(bench, false);
    if (workbench_conflicted(bench) && !overwrite) return SAVE_CONFLICT;
    if (!file_write(bench->path, bench->settled->text, error)) return SAVE_FAILED;
    bench->file = bench->fingerprint;
    bench->file_faults.count = 0;
    keep(bench);
    return SAVE_DONE;
}

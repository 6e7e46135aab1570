#include "game/library.h"

#include "base/file.h"
#include "game/hole.h"
#include "level/text.h"
#include "replay/confinement.h"

#include <SDL.h>
#include <dirent.h>
#include <stdlib.h>

enum { MAX_COURSES = 60, MAX_DESCRIPTION_BYTES = 64 * 1024 };

typedef struct Listing {
    const char **paths;
    int count;
} Listing;

static int is_shown(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

/* Empty for what is not a folder. */
static Listing list_folder(Arena *arena, const char *folder) {
    Listing listing = {0};
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_shown, alphasort);
    for (int i = 0; i < count; i++) {
        *ARENA_PUSH(arena, listing.paths, listing.count) =
            arena_format(arena, "%s/%s", folder, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return listing;
}

static HoleEntry read_hole(Arena *arena, const char *path) {
    Arena scratch = {0};
    LevelSource source = {.text = {"", 0}};
    Error error;
    Diagnostics faults = {.arena = &scratch, .path = path};
    const Level *level = NULL;
    if (level_read(&scratch, path, &source, &error)) {
        faults.text = source.text;
        level = level_parse(&scratch, source, &faults);
    }
    HoleEntry entry = {path, hole_key(arena, path, source.text), path_name(path)};
    if (level) {
        entry.name = arena_format(arena, "%s", level->name);
        entry.par = level->par;
        entry.theme = level->theme;
        for (int i = 0; i < level->object_count; i++)
            entry.star_count += level->objects[i].kind == OBJECT_STAR;
    }
    arena_free(&scratch);
    return entry;
}

/* In a course from a stranger, a link could put any of the player's files on the screen. */
static bool stays_in_course(const char *path, const char *folder) {
    Error outside;
    return confinement_allows(path, folder, &outside);
}

static void read_description(Arena *arena, const char *folder, CourseEntry *course) {
    Bytes text;
    Error unreadable;
    const char *path = arena_format(arena, "%s/course.txt", folder);
    if (!stays_in_course(path, folder) ||
        !file_read(arena, path, MAX_DESCRIPTION_BYTES, &text, &unreadable))
        return;
    size_t first = text_start(text), second = text_next_line(text, first);
    if (text_line_end(text, first) > first)
        course->name = arena_copy(arena, text.data + first, text_line_end(text, first) - first);
    course->about = arena_copy(arena, text.data + second, text_line_end(text, second) - second);
}

static int round_version(const CourseEntry *course) {
    uint32_t sum = 0;
    for (int i = 0; i < course->hole_count; i++) {
        uint32_t version = SDL_SwapLE32((uint32_t)course->holes[i].key.version);
        if (version == ANY_VERSION) return ANY_VERSION;
        sum = SDL_crc32(sum, &version, sizeof version);
    }
    return record_version(sum);
}

static CourseEntry read_course(Arena *arena, const char *folder, bool loose) {
    CourseEntry course = {.name = path_name(folder), .about = "", .loose = loose};
    Listing files = list_folder(arena, folder);
    for (int i = 0; i < files.count && course.hole_count < MAX_COURSE_HOLES; i++) {
        const char *path = files.paths[i];
        if (!path_is_yaml(path) || !(loose ? file_is_regular(path) : stays_in_course(path, folder)))
            continue;
        *ARENA_PUSH(arena, course.holes, course.hole_count) = read_hole(arena, path);
    }
    course.key = (RecordKey){arena_format(arena, "round-%s", hole_id(arena, folder)),
                             round_version(&course)};
    if (course.hole_count > 0) read_description(arena, folder, &course);
    return course;
}

static void add_courses(Library *library, Arena *arena, const char *folder) {
    Listing folders = list_folder(arena, folder);
    for (int i = 0; i < folders.count && library->count < MAX_COURSES - 1; i++) {
        CourseEntry course = read_course(arena, folders.paths[i], false);
        if (course.hole_count > 0) *ARENA_PUSH(arena, library->courses, library->count) = course;
    }
}

Library library_scan(Arena *arena, const char *shipped_folder, const char *player_folder) {
    Library library = {0};
    add_courses(&library, arena, shipped_folder);
    add_courses(&library, arena, player_folder);
    CourseEntry loose = read_course(arena, player_folder, true);
    loose.name = "Your holes";
    loose.about = "Make your own, or drop a level on the window.";
    *ARENA_PUSH(arena, library.courses, library.count) = loose;
    return library;
}

bool library_pin_records(const Library *library, Progress *progress) {
    bool changed = false;
    for (int i = 0; i < library->count; i++) {
        const CourseEntry *course = &library->courses[i];
        bool sound = course->hole_count > 0;
        for (int j = 0; j < course->hole_count; j++) {
            const HoleEntry *hole = &course->holes[j];
            sound &= hole->par > 0;
            if (hole->par > 0) changed |= progress_pin(progress, hole->key);
        }
        if (sound) changed |= progress_pin(progress, course->key);
    }
    return changed;
}

#include "ui/file_watch.h"

#include <dirent.h>
#include <sys/stat.h>

static const double LOOK_PERIOD = 0.06; /* s */
static const double SETTLE_SECONDS = 0.02;

static uint64_t stamp_of(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return 0;
    uint64_t nanoseconds =
        (uint64_t)status.st_mtim.tv_sec * 1000000000U + (uint64_t)status.st_mtim.tv_nsec;
    return nanoseconds ^ (uint64_t)status.st_ino << 40 ^ (uint64_t)status.st_size << 20;
}

void file_watch_add(FileWatch *watch, Arena *arena, const char *path) {
    *ARENA_PUSH(arena, watch->paths, watch->count) = arena_format(arena, "%s", path);
    watch->stamp += stamp_of(path);
}

void file_watch_add_folder(FileWatch *watch, Arena *arena, const char *folder) {
    DIR *listing = opendir(folder);
    if (!listing) return;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (entry->d_name[0] == '.') continue;
        file_watch_add(watch, arena, arena_format(arena, "%s/%s", folder, entry->d_name));
    }
    closedir(listing);
}

bool file_watch_changed(FileWatch *watch, double now) {
    if (now < watch->next_look) return false;
    uint64_t stamp = 0;
    for (int i = 0; i < watch->count; i++) stamp += stamp_of(watch->paths[i]);
    bool settled = watch->settling && stamp == watch->stamp;
    watch->settling = stamp != watch->stamp;
    watch->stamp = stamp;
    watch->next_look = now + (watch->settling ? SETTLE_SECONDS : LOOK_PERIOD);
    return settled;
}

#include "replay/suite.h"

#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

static bool is_run(const char *path) {
    return path_has_extension(path, ".script") || path_has_extension(path, ".replay");
}

static bool add_folder(Arena *arena, Suite *suite, const char *root, const char *folder,
                       Error *error);

/* A link to a folder is not followed, since it may lead in a circle, and a pipe might never end. */
static bool add_entry(Arena *arena, Suite *suite, const char *root, const char *path,
                      Error *error) {
    struct stat status;
    if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
        return add_folder(arena, suite, root, path, error);
    }
    if (is_run(path) && (file_is_regular(path) || !file_exists(path))) {
        *ARENA_PUSH(arena, suite->files, suite->count) = (SuiteFile){path, root};
    }
    return true;
}

static bool add_folder(Arena *arena, Suite *suite, const char *root, const char *folder,
                       Error *error) {
    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, alphasort);
    if (count < 0) return FAIL(error, "cannot read %s: %s", folder, strerror(errno));
    const char *slash = *path_name(folder) ? "/" : "";
    bool added = true;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (added && name[0] != '.') {
            const char *path = arena_format(arena, "%s%s%s", folder, slash, name);
            added = add_entry(arena, suite, root, path, error);
        }
        free(entries[i]);
    }
    free(entries);
    return added;
}

bool suite_add(Arena *arena, Suite *suite, const char *path, Error *error) {
    struct stat status;
    if (stat(path, &status) != 0) return FAIL(error, "cannot read %s: %s", path, strerror(errno));
    int before = suite->count;
    if (S_ISDIR(status.st_mode)) {
        if (!add_folder(arena, suite, path, path, error)) return false;
    } else if (is_run(path)) {
        const char *folder = path_beside(arena, path, ".");
        *ARENA_PUSH(arena, suite->files, suite->count) = (SuiteFile){path, folder};
    }
    return suite->count > before || FAIL(error, "there is no .script or .replay in %s", path);
}

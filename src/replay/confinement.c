#include "replay/confinement.h"

#include "base/file.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>

/* An absolute path with no links and no dots in it. */
typedef struct RealPath {
    char text[PATH_MAX];
} RealPath;

static bool resolve(const char *path, RealPath *real, Error *error) {
    return realpath(path, real->text) || FAIL(error, "cannot read %s: %s", path, strerror(errno));
}

/* A pipe or a device might never end. */
static bool resolve_file(const char *path, RealPath *real, Error *error) {
    return resolve(path, real, error) &&
           (file_is_regular(real->text) || FAIL(error, "%s is not a plain file", path));
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static bool is_below(const RealPath *file, const RealPath *folder) {
    return strcmp(folder->text, "/") == 0 ||
           (starts_with(file->text, folder->text) && file->text[strlen(folder->text)] == '/');
}

static bool is_in_levels_of_a_parent(const RealPath *file, const RealPath *folder) {
    for (size_t i = 0; folder->text[i] && folder->text[i] == file->text[i]; i++) {
        if (starts_with(file->text + i, "/levels/") && folder->text[i] == '/') return true;
    }
    return false;
}

static bool is_shipped_level(const RealPath *file) {
    Arena scratch = {0};
    RealPath levels;
    bool shipped =
        realpath(path_of_data(&scratch, "levels"), levels.text) && is_below(file, &levels);
    arena_free(&scratch);
    return shipped;
}

bool confinement_allows(const char *path, const char *folder, Error *error) {
    RealPath real_file, real_folder;
    if (!resolve_file(path, &real_file, error) || !resolve(folder, &real_folder, error))
        return false;
    return is_below(&real_file, &real_folder) ||
           FAIL(error, "%s leads out of %s", path, real_folder.text);
}

bool confinement_allows_level(const char *path, const char *folder, Error *error) {
    RealPath real_file, real_folder;
    if (!resolve_file(path, &real_file, error) || !resolve(folder, &real_folder, error))
        return false;
    if (!path_is_yaml(real_file.text)) return FAIL(error, "%s is not a .yaml file", path);
    return is_below(&real_file, &real_folder) ||
           is_in_levels_of_a_parent(&real_file, &real_folder) || is_shipped_level(&real_file) ||
           FAIL(error,
                "%s leads out of %s; move it there, or to a folder called levels in a parent", path,
                real_folder.text);
}

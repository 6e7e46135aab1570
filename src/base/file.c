#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { KIB = 1024, MIB = 1024 * KIB };

/* fopen would wait for ever on a named pipe that nothing writes to. NULL leaves the cause in errno.
 */
static FILE *open_at_once(const char *path) {
    int descriptor = open(path, O_RDONLY | O_NONBLOCK);
    if (descriptor < 0) return NULL;
    FILE *file = fcntl(descriptor, F_SETFL, 0) == 0 ? fdopen(descriptor, "rb") : NULL;
    if (!file) close(descriptor);
    return file;
}

bool file_read(Arena *arena, const char *path, size_t limit, Bytes *contents, Error *error) {
    FILE *file = open_at_once(path);
    if (!file) return FAIL(error, "cannot read %s: %s", path, strerror(errno));

    /* A pipe has no size to ask for. One byte more than is allowed shows that there is too much. */
    struct stat status = {0};
    bool sized = fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode);
    bool too_large = sized && (size_t)status.st_size > limit;
    size_t room = too_large ? 0 : (sized ? (size_t)status.st_size : limit) + 1;
    char *data = arena_allocate(arena, room + 1, 1);
    size_t size = fread(data, 1, room, file);
    int cause = ferror(file) ? errno : 0;
    fclose(file);

    if (cause) return FAIL(error, "cannot read %s: %s", path, strerror(cause));
    if (size == 0 && S_ISFIFO(status.st_mode))
        return FAIL(error, "cannot read %s: it is a pipe that nothing writes to", path);
    if (too_large || size > limit) {
        return FAIL(error, "%s is larger than the limit of %zu %s", path,
                    limit / (limit < MIB ? KIB : MIB), limit < MIB ? "KiB" : "MiB");
    }
    *contents = (Bytes){data, size};
    return true;
}

/* Writes and closes. False leaves the cause in errno. */
static bool write_stream(FILE *file, Bytes contents, bool to_disk) {
    if (!file) return false;
    bool written = (contents.size == 0 || fwrite(contents.data, contents.size, 1, file) == 1) &&
                   fflush(file) == 0 && (!to_disk || fsync(fileno(file)) == 0);
    int cause = errno;
    bool closed = fclose(file) == 0;
    if (!written) errno = cause;
    return written && closed;
}

/* Writes beside the file, and renames that over it. False leaves the cause in errno. */
static bool replace(const char *path, const struct stat *old, Bytes contents) {
    char target[PATH_MAX], temporary[2 * PATH_MAX];
    if (old && (access(path, W_OK) != 0 || !realpath(path, target))) return false;
    if (old) path = target;
    /* Named for its file and its process, so that no two saves share one. */
    int folder_length = (int)(path_name(path) - path);
    snprintf(temporary, sizeof temporary, "%.*s.%.200s.%ld.tmp", folder_length, path,
             path_name(path), (long)getpid());

    unlink(temporary); /* "x" then refuses a link that someone has put in its place */
    if (write_stream(fopen(temporary, "wbx"), contents, true) &&
        (!old || chmod(temporary, old->st_mode & 0777) == 0) && rename(temporary, path) == 0) {
        return true;
    }
    int cause = errno;
    unlink(temporary);
    errno = cause;
    return false;
}

bool file_write(const char *path, Bytes contents, Error *error) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    /* A device or a pipe, such as /dev/stdout, is written to; it must never be renamed over. */
    bool written = exists && !S_ISREG(old.st_mode)
                       ? write_stream(fopen(path, "wb"), contents, false)
                       : replace(path, exists ? &old : NULL, contents);
    return written || FAIL(error, "cannot write %s: %s", path, strerror(errno));
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool file_is_regular(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool file_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

const char *file_set_aside(Arena *arena, const char *path) {
    const char *aside = arena_format(arena, "%s.damaged", path);
    for (int copy = 2; file_exists(aside); copy++) {
        aside = arena_format(arena, "%s.damaged-%d", path, copy);
    }
    return rename(path, aside) == 0 ? aside : NULL;
}

bool folder_make(const char *path, Error *error) {
    char part[PATH_MAX];
    for (const char *end = path; *end;) {
        end += 1 + strcspn(end + 1, "/");
        snprintf(part, sizeof part, "%.*s", (int)(end - path), path);
        if (mkdir(part, 0777) != 0 && errno != EEXIST) {
            return FAIL(error, "cannot make the folder %s: %s", part, strerror(errno));
        }
    }
    struct stat status;
    return (stat(path, &status) == 0 && S_ISDIR(status.st_mode)) ||
           FAIL(error, "cannot make the folder %s: %s", path, strerror(ENOTDIR));
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *path_beside(Arena *arena, const char *file, const char *name) {
    int folder_length = name[0] == '/' ? 0 : (int)(path_name(file) - file);
    return arena_format(arena, "%.*s%s", folder_length, file, name);
}

static const char *extension_of(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : path + strlen(path);
}

char *path_with_extension(Arena *arena, const char *path, const char *extension) {
    return arena_format(arena, "%.*s%s", (int)(extension_of(path) - path), path, extension);
}

bool path_has_extension(const char *path, const char *extension) {
    return strcasecmp(extension_of(path), extension) == 0;
}

bool path_is_yaml(const char *path) {
    return path_has_extension(path, ".yaml") || path_has_extension(path, ".yml");
}

char *path_of_data(Arena *arena, const char *name) {
    char program[PATH_MAX] = "";
    if (!realpath("/proc/self/exe", program)) program[0] = '\0';
    /* In a build folder the data is beside the program; installed, it is beside bin/. */
    const char *root = path_beside(arena, program, "share/hyzer");
    if (!file_exists(root)) root = path_beside(arena, program, "../share/hyzer");
    return arena_format(arena, "%s/%s", root, name);
}

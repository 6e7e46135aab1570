/* Whole files in and out, and the paths to them. Errors name the path and the cause. */
#pragma once

#include "base/arena.h"
#include "base/error.h"

/* Reads a file or a pipe of at most `limit` bytes. A zero byte follows the contents. */
bool file_read(Arena *arena, const char *path, size_t limit, Bytes *contents, Error *error);

/* Replaces a file in one step: after a kill or on a full disk it is whole, either old or new. It
 * keeps its permissions, and a link to it stays a link. */
bool file_write(const char *path, Bytes contents, Error *error);

bool file_exists(const char *path);

/* For names that the game finds by itself: reading a device could wait for ever. */
bool file_is_regular(const char *path);

/* A link in a folder from a stranger may lead to any of the player's files. */
bool file_is_link(const char *path);

/* Renames a file that cannot be read to PATH.damaged, or PATH.damaged-2 and so on, so that nothing
 * is lost. Returns the new path, or NULL with the cause in errno. */
const char *file_set_aside(Arena *arena, const char *path);

/* Makes a folder and any missing parents. */
bool folder_make(const char *path, Error *error);

/* `name` as seen from the folder that holds `file`. An absolute name stays as it is. */
char *path_beside(Arena *arena, const char *file, const char *name);

/* The path with another ending, such as ".replay". */
char *path_with_extension(Arena *arena, const char *path, const char *extension);

/* Whether the path ends so, in any letter case. */
bool path_has_extension(const char *path, const char *extension);

/* Whether it ends in .yaml or .yml, as a level's does. */
bool path_is_yaml(const char *path);

/* The part after the last slash. */
const char *path_name(const char *path);

/* One of the game's own files, such as "shaders/sky.frag", found from where the program is. */
char *path_of_data(Arena *arena, const char *name);

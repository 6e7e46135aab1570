#include "level/starter.h"

#include "base/file.h"
#include "level/edit.h"
#include "level/format.h"

#include <ctype.h>
#include <string.h>

/* "levels/07-moon_hop.yaml" gives "Moon Hop". */
static const char *title_of(Arena *arena, const char *path) {
    char *title = path_with_extension(arena, path_name(path), "");
    size_t number = strspn(title, "0123456789");
    if (number > 0 && title[number] == '-') title += number + 1;
    for (char *letter = title; *letter; letter++) {
        if (*letter == '-' || *letter == '_') *letter = ' ';
        if (letter == title || letter[-1] == ' ') *letter = (char)toupper((unsigned char)*letter);
    }
    return title;
}

bool starter_write(Arena *arena, const char *path, Error *error) {
    if (file_exists(path)) return FAIL(error, "%s exists already; choose another name", path);
    Edit edit = {arena};
    if (!file_read(arena, path_of_data(arena, "assets/starter.yaml"), MAX_LEVEL_BYTES, &edit.text,
                   error)) {
        return false;
    }
    /* Where the file's name makes no title, the starter keeps its own. */
    const char *title = title_of(arena, path);
    if (*title && strlen(title) <= MAX_NAME_LENGTH)
        edit_set(&edit, "name", edit_quote(&edit, title));
    return folder_make(path_beside(arena, path, "."), error) && file_write(path, edit.text, error);
}

#include "support/scratch.h"

#include "base/arena.h"
#include "support/test.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

static char folder[] = "/tmp/hyzer-test-XXXXXX";

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void remove_folder(void) {
    enum { OPEN_FOLDERS = 8 };
    nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_path(const char *name) {
    static Arena arena;
    if (!arena.block) {
        assert_non_null(mkdtemp(folder));
        atexit(remove_folder);
    }
    return arena_format(&arena, "%s/%s", folder, name);
}

/* The editor's first view of each shipped hole, against the median frame of its run. */
#include "base/file.h"
#include "bench/bench.h"
#include "bench/sitting.h"

static void edit(Sitting *sitting) {
    editor_frame(sitting->editor);
}

static double time_editing(Sitting *sitting) {
    Error error;
    /* Nothing is edited, so no draft is ever written there. */
    const char *folder = path_of_data(&sitting->arena, "assets");
    sitting->editor = editor_open(&sitting->game.app, sitting->level, folder, &error);
    if (!sitting->editor) {
        fprintf(stderr, "%s\n", error.message);
        return 0;
    }
    double milliseconds = sitting_time(sitting, edit);
    editor_close(sitting->editor);
    return milliseconds;
}

static bool run(Error *error) {
    Sitting *sitting = sitting_open(error);
    if (!sitting) return false;
    bool timed = sitting_compare(sitting, &(FrameKind){"in the editor", time_editing}, 1, error);
    sitting_close(sitting);
    return timed;
}

const Benchmark editor_benchmark = {"editor", run};

#include "base/file.h"
#include "cli/display_options.h"
#include "cli/shot_plan.h"
#include "editor/grid.h"
#include "editor/pins.h"
#include "render/renderer.h"
#include "replay/run.h"
#include "ui/window.h"

#define MAP_HEIGHT 720.0F /* units, in which a map's lines and letters are measured */

typedef struct Job {
    const char *output;
    DisplayOptions display;
    ShotPlan plan;
    const Course *course;
    const Replay *replay; /* or NULL */
} Job;

static bool draw_map(const Job *job, const Viewpoint *viewpoint, Error *error) {
    Canvas *canvas = canvas_create(error);
    if (!canvas) return false;
    int width = job->display.width, height = job->display.height;
    float scale = (float)height / MAP_HEIGHT;
    canvas_begin(canvas, width, height, scale);
    Overlay overlay =
        overlay_make(canvas, job->course, viewpoint, (float)width / scale, MAP_HEIGHT);
    for (int i = 0; i < job->course->planet_count; i++) grid_draw(&overlay, i);
    pins_draw(&overlay, NONE);
    canvas_end(canvas);
    canvas_destroy(canvas);
    return true;
}

static bool draw(const Job *job, Arena *arena, Error *error) {
    int width = job->display.width, height = job->display.height;
    Renderer *renderer = renderer_create(job->display.quality, error);
    if (!renderer) return false;
    if (!renderer_fits(renderer, width, height, error)) {
        renderer_destroy(renderer);
        return false;
    }
    Scene *scene = scene_create(arena, job->course, job->display.quality);
    Viewpoint viewpoint =
        shot_plan_stage(&job->plan, scene, job->course, job->replay, (float)width / (float)height);
    renderer_set_scene(renderer, scene);
    Composition composition = composition_of(viewpoint, width, height);
    renderer_draw(renderer, &composition);
    renderer_destroy(renderer);
    return job->plan.view != SHOT_MAP || draw_map(job, &viewpoint, error);
}

static bool take(const Job *job, Arena *arena, Error *error) {
    int width = job->display.width, height = job->display.height;
    Window window;
    if (!window_open(&window, (WindowSpec){width, height, .offscreen = true}, error)) return false;
    bool taken = draw(job, arena, error) && render_save_png(job->output, width, height, error);
    window_close(&window);
    return taken;
}

static bool load(Arena *arena, const char *path, LoadedRun *loaded) {
    if (path_has_extension(path, ".replay") || path_has_extension(path, ".script"))
        return run_from_file(arena, path, loaded, stderr);
    *loaded = (LoadedRun){run_load_level(arena, path, stderr)};
    return loaded->course;
}

static Status run(const Arguments *arguments) {
    Error error;
    Job job = {.output = option_value(arguments, "output")};
    if (!path_has_extension(job.output, ".png"))
        return report_wrong_usage(arguments, "--output is '%s'; expected a name that ends in .png",
                                  job.output);
    if (!display_options_read(arguments, &job.display, &error))
        return report_wrong_usage(arguments, "%s", error.message);

    LoadedRun loaded;
    if (!load(arguments->arena, arguments->operands[0], &loaded)) return STATUS_FAILED;
    job.course = loaded.course;
    job.replay = loaded.ready ? &loaded.replay : NULL;
    if (!shot_plan_read(arguments, job.course, job.replay, &job.plan, &error))
        return report_wrong_usage(arguments, "%s", error.message);
    return take(&job, arguments->arena, &error) ? STATUS_DONE : report_failure(&error);
}

const Subcommand shot_command = {
    .name = "shot",
    .operands = "LEVEL|REPLAY|SCRIPT",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "renders one picture of a level or a run; needs no display",
    .details =
        "The views are follow (the game's camera), aim (with the offered throw's guideline,\n"
        "if the disc is in hand), overview, map (with a grid and names) and portrait. Any\n"
        "option from --at on frees the eye from the game's camera. Quality is high unless\n"
        "you say otherwise.",
    .options =
        {
            {"output", "FILE", "the PNG file to write", 'o', true},
            {"time", "SECONDS", "how far into the run (default 0)"},
            SIZE_OPTION,
            QUALITY_OPTION,
            {"view", "NAME", "follow (the default), aim, overview, map or portrait"},
            {"costume", "NUMBER", "which player, from 1 to 4"},
            {"segments", NULL, "show the segments of the water, and which are awake"},
            {"at", "NAME", "look at a named object, such as basket"},
            {"lat", "DEGREES", "look at this latitude"},
            {"lon", "DEGREES", "look at this longitude"},
            {"planet", "NAME", "on this planet (default: the first)"},
            {"distance", "METRES", "from this far away"},
            {"bearing", "DEGREES", "facing this way: 0 is north, 90 east"},
            {"pitch", "DEGREES", "looking this far down: 0 is level, 90 straight down"},
        },
    .run = run,
};

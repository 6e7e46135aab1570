#include "cli/fly_options.h"
#include "cli/fly_plot.h"

#include <stdio.h>

enum { MAX_SECONDS = 120, MAX_ROWS = MAX_SECONDS * TICKS_PER_SECOND + 1 };

typedef struct Row {
    float seconds;
    Flight flight;
} Row;

typedef struct Log {
    Row *rows;
    int count;
    bool landed;
} Log;

static float height_of(const Experiment *experiment, vec3s position) {
    return experiment->flat ? position.z : planet_altitude(&experiment->ground, position);
}

static Row row_between(const Row *before, const Row *after, float share) {
    const Flight *a = &before->flight, *b = &after->flight;
    return (Row){glm_lerp(before->seconds, after->seconds, share),
                 {glms_vec3_lerp(a->position, b->position, share),
                  glms_vec3_lerp(a->velocity, b->velocity, share),
                  glms_vec3_normalize(glms_vec3_lerp(a->normal, b->normal, share)),
                  glm_lerp(a->spin, b->spin, share)}};
}

static Log fly(Arena *arena, const Experiment *experiment) {
    Log log = {ARENA_NEW(arena, Row, MAX_ROWS), 1};
    log.rows[0].flight = experiment->launch;
    for (; !log.landed && log.count < MAX_ROWS; log.count++) {
        Row *row = &log.rows[log.count], *last = row - 1;
        *row = (Row){(float)log.count / TICKS_PER_SECOND, last->flight};
        flight_step(&row->flight, &experiment->disc, &experiment->sky, VEC3_ZERO,
                    stride_after(log.count - 1, 1));
        float before = height_of(experiment, last->flight.position);
        float after = height_of(experiment, row->flight.position);
        log.landed = after <= 0;
        if (log.landed) *row = row_between(last, row, before / (before - after));
    }
    return log;
}

static void print_number(double value, const char *after) {
    printf("%.5f%s", fabs(value) < 5e-6 ? 0 : value, after); /* never -0.00000 */
}

static void print_log(const Log *log) {
    puts("t,x,y,z,vx,vy,vz,nx,ny,nz,spin");
    for (const Row *row = log->rows; row < log->rows + log->count; row++) {
        const vec3s vectors[] = {row->flight.position, row->flight.velocity, row->flight.normal};
        print_number((double)row->seconds, ",");
        for (int i = 0; i < 3 * COUNT_OF(vectors); i++) {
            print_number((double)vectors[i / 3].raw[i % 3], ",");
        }
        print_number((double)row->flight.spin, "\n");
    }
}

/* On a planet, forward is the way round its equator through the start, and counts laps. */
static const PlotPoint *unrolled(Arena *arena, const Experiment *experiment, const Log *log) {
    PlotPoint *points = ARENA_NEW(arena, PlotPoint, log->count);
    float radius = experiment->ground.radius, round = 0;
    for (int i = 0; i < log->count; i++) {
        vec3s position = log->rows[i].flight.position;
        points[i] = (PlotPoint){log->rows[i].seconds, position};
        if (experiment->flat) continue;
        round += vec3_angle_about(log->rows[int_max(i - 1, 0)].flight.position, position, GLMS_YUP);
        float aside = exact_asin(position.y / glms_vec3_norm(position));
        points[i].place = VEC3(radius * round, radius * aside, height_of(experiment, position));
    }
    return points;
}

static bool plot(Arena *arena, const char *path, const Experiment *experiment, const Log *log,
                 Error *error) {
    const char *title = arena_format(arena, "%s at %.3g m/s", experiment->spec.title,
                                     (double)glms_vec3_norm(experiment->launch.velocity));
    if (!experiment->flat) {
        title = arena_format(arena, "%s, on a planet of radius %g m", title,
                             (double)experiment->ground.radius);
    }
    return fly_plot_write(path, title, unrolled(arena, experiment, log), log->count, error);
}

static Status run(const Arguments *arguments) {
    Experiment *experiment = ARENA_NEW(arguments->arena, Experiment, 1);
    Status status = fly_options_read(arguments, experiment);
    if (status != STATUS_DONE) return status;

    Log log = fly(arguments->arena, experiment);
    const char *path = option_value(arguments, "plot");
    Error error;
    if (path && !plot(arguments->arena, path, experiment, &log, &error)) {
        return report_failure(&error);
    }
    print_log(&log);
    if (!log.landed) fprintf(stderr, "hyzer fly: still in the air after %d s\n", MAX_SECONDS);
    return STATUS_DONE;
}

const Subcommand fly_command = {
    .name = "fly",
    .summary = "prints one flight as CSV",
    .details =
        "The disc starts 1.5 m above flat ground, with x forward, y left and z up. The last\n"
        "row is the moment at which its centre reaches the ground. Units are metres, seconds and\n"
        "degrees. The launch is by default the disc's own full throw, backhand.",
    .options =
        {
            {"disc", "NAME", "one of the game's discs (driver)"},
            {"numbers", "S,G,T,F", "or a disc by its speed, glide, turn and fade"},
            {"table", "FILE", "or by a CSV table of alpha_deg,cl,cd,cm, with --inertia"},
            {"inertia", "I", "about the spin axis, in kg m^2"},
            {"speed", "M/S", "of the launch"},
            {"pitch", "DEGREES", "above the horizon"},
            {"hyzer", "DEGREES", "the bank towards the side of the fade"},
            {"nose", "DEGREES", "above the line of flight (0)"},
            {"velocity", "X,Y,Z", "with --normal, in place of those four"},
            {"normal", "X,Y,Z", "out of the disc's top"},
            {"spin", "RAD/S", "positive for a forehand (-5.2 for each m/s)"},
            {"wind", "X,Y,Z", "the same at every height"},
            {"shear", NULL, "makes that the wind at 1.5 m, and weaker below"},
            {"planet", "RADIUS", "starts at (0, 0, RADIUS + 1.5) over a planet at the origin"},
            {"tire", NULL, "brings a long flight down, as the game does"},
            {"forces", "LIST", "only these of " FORCE_NAMES},
            {"plot", "FILE.svg", "draws the flight from above and from the side", .writes = true},
        },
    .run = run,
};

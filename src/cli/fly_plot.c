#include "cli/fly_plot.h"

#include "base/file.h"

#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 760, HEIGHT = 480, LEFT = 56, RIGHT = WIDTH - 24, PANEL_HEIGHT = 160 };
enum { MAX_LINE_POINTS = 200 };

static const char STYLE[] = "text{font:12px sans-serif;fill:#55606e}"
                            ".title{font-size:16px;font-weight:bold;fill:#1d2733}"
                            ".view{font-weight:bold;fill:#1d2733}"
                            ".grid{stroke:#e3e8ee}.zero{stroke:#7d8896}"
                            ".path{fill:none;stroke:#e8503f;stroke-width:2.5;stroke-linejoin:round}"
                            ".second{fill:#fff;stroke:#e8503f;stroke-width:1.5}";

/* A range of metres on a range of pixels. */
typedef struct Scale {
    int coordinate; /* of a place */
    double least, most, step;
    double first_pixel, last_pixel;
} Scale;

typedef struct Plot {
    FILE *svg;
    const PlotPoint *points;
    int count;
} Plot;

static double pixel(const Scale *scale, double metres) {
    double share = (metres - scale->least) / (scale->most - scale->least);
    return scale->first_pixel + share * (scale->last_pixel - scale->first_pixel);
}

static double pixel_of(const Scale *scale, const PlotPoint *point) {
    return pixel(scale, (double)point->place.raw[scale->coordinate]);
}

/* Spans the flight and zero, in about so many steps of 1, 2 or 5 times a power of ten. */
static Scale scale_over(const Plot *plot, int coordinate, int steps, double first_pixel,
                        double last_pixel) {
    static const double SLACK = 0.01; /* m: so that rounding at the ground adds no step */
    double least = 0, most = 1;
    for (int i = 0; i < plot->count; i++) {
        least = fmin(least, (double)plot->points[i].place.raw[coordinate] + SLACK);
        most = fmax(most, (double)plot->points[i].place.raw[coordinate]);
    }
    double rough = fmax((most - least) / steps, 1), power = pow(10, floor(log10(rough)));
    double step = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : rough > power ? 2 : 1);
    return (Scale){
        coordinate, floor(least / step) * step, ceil(most / step) * step, step, first_pixel,
        last_pixel};
}

static int mark_count(const Scale *scale) {
    return (int)lround((scale->most - scale->least) / scale->step) + 1;
}

static void draw_grid(FILE *svg, const Scale *across, const Scale *up) {
    for (int i = 0; i < mark_count(across); i++) {
        double metres = across->least + i * across->step, x = pixel(across, metres);
        fprintf(svg, "<path class='grid' d='M%.1f %gV%g'/>", x, up->first_pixel, up->last_pixel);
        fprintf(svg, "<text x='%.1f' y='%g' text-anchor='middle'>%g</text>\n", x,
                up->first_pixel + 16, metres);
    }
    for (int i = 0; i < mark_count(up); i++) {
        double metres = up->least + i * up->step, y = pixel(up, metres);
        fprintf(svg, "<path class='%s' d='M%d %.1fH%d'/>", metres == 0 ? "zero" : "grid", LEFT, y,
                RIGHT);
        fprintf(svg, "<text x='%d' y='%.1f' text-anchor='end'>%g</text>\n", LEFT - 8, y + 4,
                metres);
    }
}

static void draw_flight(const Plot *plot, const Scale *across, const Scale *up) {
    int spans = int_min(plot->count - 1, MAX_LINE_POINTS);
    fputs("<polyline class='path' points='", plot->svg);
    for (int i = 0; i <= spans; i++) {
        const PlotPoint *point = &plot->points[i * (plot->count - 1) / spans];
        fprintf(plot->svg, "%.1f,%.1f ", pixel_of(across, point), pixel_of(up, point));
    }
    fputs("'/>\n", plot->svg);
    for (int i = 1; i < plot->count; i++) {
        const PlotPoint *point = &plot->points[i];
        if ((int)point->seconds == (int)point[-1].seconds) continue;
        fprintf(plot->svg, "<circle class='second' cx='%.1f' cy='%.1f' r='3'/>\n",
                pixel_of(across, point), pixel_of(up, point));
    }
}

static void draw_view(const Plot *plot, const char *name, int coordinate, int top) {
    Scale across = scale_over(plot, 0, 12, LEFT, RIGHT);
    Scale up = scale_over(plot, coordinate, 5, top + PANEL_HEIGHT, top);
    fprintf(plot->svg, "<text class='view' x='%d' y='%d'>%s</text>\n", LEFT, top - 8, name);
    draw_grid(plot->svg, &across, &up);
    draw_flight(plot, &across, &up);
}

static void draw_title(const Plot *plot, const char *title) {
    fprintf(plot->svg, "<text class='title' x='%d' y='26'>", LEFT);
    for (; *title; title++) {
        bool special = *title == '<' || *title == '>' || *title == '&';
        fprintf(plot->svg, special ? "&#%d;" : "%c", *title);
    }
    const PlotPoint *end = &plot->points[plot->count - 1];
    fprintf(plot->svg,
            "</text>\n<text x='%d' y='%d' text-anchor='end'>%.1f m forward and %.1f m %s in %.1f "
            "s; a dot each second</text>\n",
            RIGHT, HEIGHT - 10, (double)end->place.x, fabs((double)end->place.y),
            end->place.y < 0 ? "right" : "left", (double)end->seconds);
}

bool fly_plot_write(const char *path, const char *title, const PlotPoint *points, int count,
                    Error *error) {
    assert(count >= 2);
    char *text = NULL;
    size_t size = 0;
    Plot plot = {open_memstream(&text, &size), points, count};
    if (!plot.svg) return FAIL(error, "%s: out of memory", path);
    fprintf(plot.svg,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d'>\n"
            "<style>%s</style>\n<rect width='100%%' height='100%%' fill='#fff'/>\n",
            WIDTH, HEIGHT, WIDTH, HEIGHT, STYLE);
    draw_title(&plot, title);
    draw_view(&plot, "From above: metres to the left", 1, 62);
    draw_view(&plot, "From the side: metres up", 2, 274);
    fputs("</svg>\n", plot.svg);
    fclose(plot.svg);
    bool written = file_write(path, (Bytes){text, size}, error);
    free(text);
    return written;
}

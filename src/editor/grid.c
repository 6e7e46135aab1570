#include "editor/grid.h"

#include "ui/palette.h"

static const float GRID_SPACING = 55;           /* units between lines, at the least */
static const int GRID_STEPS[] = {1, 5, 10, 30}; /* degrees */
enum { GRID_REACH = 9 }; /* lines to each side of the middle of the picture */
enum { SEGMENTS_PER_STEP = 4 };
static const float DEGREES_WIDTH = 52; /* units */

/* The part of the grid that is drawn, in whole steps. */
typedef struct Grid {
    const Planet *planet;
    int step;     /* degrees */
    int lat, lon; /* the crossing nearest to the middle of the picture */
    int south, north, west, east;
    Labels labels;
    bool pale; /* the ground is, so the grid is dark */
} Grid;

static Grid lay_out_grid(const Overlay *overlay, const Planet *planet) {
    const Viewpoint *viewpoint = &overlay->view.viewpoint;
    float height = fmaxf(planet_altitude(planet, viewpoint->eye), 1);
    vec3s middle = planet_direction(planet, vec3_step(viewpoint->eye, viewpoint->forward, height));
    float degree =
        view_pixels(&overlay->view, planet_point(planet, middle, 0), planet->radius * DEGREE);
    int choice = 0;
    while (choice + 1 < COUNT_OF(GRID_STEPS) && (float)GRID_STEPS[choice] * degree < GRID_SPACING)
        choice++;

    Grid grid = {planet, GRID_STEPS[choice]};
    float lat, lon;
    compass_coordinates(middle, &lat, &lon);
    grid.lat = (int)lroundf(lat / (float)grid.step);
    grid.lon = (int)lroundf(lon / (float)grid.step);
    int pole = 90 / grid.step;
    int across = int_min((int)(GRID_REACH / fmaxf(cosf(lat * DEGREE), 0.2F)), 2 * pole);
    grid.south = int_max(grid.lat - GRID_REACH, -pole);
    grid.north = int_min(grid.lat + GRID_REACH, pole);
    grid.west = grid.lon - across;
    grid.east = grid.lon + across;
    return grid;
}

static vec3s grid_point(const Grid *grid, float lat, float lon) {
    return overlay_ground(grid->planet,
                          compass_direction(lat * (float)grid->step, lon * (float)grid->step));
}

static void draw_degrees(const Overlay *overlay, Grid *grid, int lat, int lon, bool of_lat) {
    vec2s point;
    vec3s position =
        grid_point(grid, (float)lat + (of_lat ? 0 : 0.5F), (float)lon + (of_lat ? 0.5F : 0));
    vec3s sight = glms_vec3_normalize(glms_vec3_sub(overlay->view.viewpoint.eye, position));
    /* Towards the horizon they would run together. */
    if (glms_vec3_dot(sight, planet_up(grid->planet, position)) < 0.4F ||
        !overlay_shows(overlay, position, &point))
        return;
    if (!labels_claim(&grid->labels, rect_around(point, DEGREES_WIDTH, LABEL_HEIGHT))) return;
    int degrees = (int)remainderf((float)((of_lat ? lat : lon) * grid->step), 360);
    TextStyle style = {LABEL_TEXT - 1, INK_WHITE, ALIGN_CENTER, .shadow = INK_SHADOW};
    if (grid->pale) style = (TextStyle){style.size, INK_SLATE, ALIGN_CENTER};
    canvas_print(overlay->canvas, point, style, "%s %d", of_lat ? "lat" : "lon", degrees);
}

static OverlayPen grid_pen(const Overlay *overlay, const Grid *grid, int line) {
    return (OverlayPen){overlay, line == 0 ? 2 : 1,
                        ink_faded(grid->pale ? INK_SLATE : INK_WHITE, line == 0 ? 0.6F : 0.35F)};
}

void grid_draw(const Overlay *overlay, int planet) {
    Grid grid = lay_out_grid(overlay, &overlay->course->planets[planet]);
    Surface surface = overlay->course->level->objects[planet].planet.surface;
    grid.pale = surface == SURFACE_SAND || surface == SURFACE_ICE;
    for (int lat = grid.south; lat <= grid.north; lat++) {
        OverlayPen pen = grid_pen(overlay, &grid, lat);
        for (int i = grid.west * SEGMENTS_PER_STEP; i <= grid.east * SEGMENTS_PER_STEP; i++) {
            pen_to(&pen, grid_point(&grid, (float)lat, (float)i / SEGMENTS_PER_STEP));
        }
        pen_lift(&pen);
        draw_degrees(overlay, &grid, lat, grid.lon - 2, true);
    }
    for (int lon = grid.west; lon < grid.east; lon++) {
        OverlayPen pen = grid_pen(overlay, &grid, lon);
        for (int i = grid.south * SEGMENTS_PER_STEP; i <= grid.north * SEGMENTS_PER_STEP; i++) {
            pen_to(&pen, grid_point(&grid, (float)i / SEGMENTS_PER_STEP, (float)lon));
        }
        pen_lift(&pen);
        draw_degrees(overlay, &grid, grid.lat > 0 ? grid.lat - 2 : grid.lat + 1, lon, false);
    }
}

#include "editor/overlay.h"

#include "editor/arrange.h"
#include "ui/palette.h"

static const float GRID_SPACING = 55;           /* units between lines, at the least */
static const int GRID_STEPS[] = {1, 5, 10, 30}; /* degrees */
enum { GRID_REACH = 9 }; /* lines to each side of the middle of the picture */
enum { SEGMENTS_PER_STEP = 4 };

static const float STRAIGHTNESS = 3; /* units that a stretch may end from where it was heading */

static const float PIN_RADIUS = 4.5F;
static const float LABEL_HEIGHT = 21;
static const float LABEL_TEXT = 14;
static const float DEGREES_WIDTH = 52;
static const float LABEL_WIDEST = 160;
enum { MOST_LABELS = 60, MOST_PINS = 400 };

Overlay overlay_make(Canvas *canvas, const Course *course, const Viewpoint *viewpoint, float width,
                     float height) {
    View view = view_make(course, &(Moment){0}, viewpoint, (int)width, (int)height, viewpoint->eye);
    return (Overlay){canvas, course, view, VEC2(width, height)};
}

bool overlay_project(const Overlay *overlay, vec3s position, vec2s *point) {
    bool ahead = viewpoint_project(&overlay->view.viewpoint, overlay->view.aspect, position,
                                   &point->x, &point->y);
    *point = glms_vec2_mul(*point, overlay->size);
    return ahead;
}

/* A position below the ground, such as a pond's bed, hides only once the ground over it does. */
static bool is_hidden(const Overlay *overlay, vec3s position) {
    vec3s eye = overlay->view.viewpoint.eye;
    for (int i = 0; i < overlay->course->planet_count; i++) {
        const Planet *planet = &overlay->course->planets[i];
        float own = planet_altitude(planet, position);
        vec3s nearest = vec3_nearest_on_segment(eye, position, planet->center);
        if (planet_altitude(planet, nearest) < fminf(own, 0) - 0.05F) return true;
    }
    return false;
}

bool overlay_shows(const Overlay *overlay, vec3s position, vec2s *point) {
    return overlay_project(overlay, position, point) &&
           rect_contains((Rect){0, 0, overlay->size.x, overlay->size.y}, *point) &&
           !is_hidden(overlay, position);
}

vec3s overlay_ray(const Overlay *overlay, vec2s point) {
    return viewpoint_ray(&overlay->view.viewpoint, overlay->view.aspect, point.x / overlay->size.x,
                         point.y / overlay->size.y);
}

void pen_lift(OverlayPen *pen) {
    if (pen->count > 1)
        canvas_stroke(pen->overlay->canvas, pen->points, pen->count, false, pen->width, pen->ink);
    pen->count = 0;
}

/* A software renderer pays for each triangle, so a stretch grows while it stays nearly straight. */
static void extend(OverlayPen *pen, vec2s point) {
    if (pen->count == MAX_CANVAS_POINTS) {
        pen_lift(pen);
        pen->points[pen->count++] = pen->points[MAX_CANVAS_POINTS - 1];
    }
    vec2s step = pen->count > 0 ? glms_vec2_sub(point, pen->points[pen->count - 1]) : VEC2(1, 1);
    if (glms_vec2_norm2(step) < 1) return;
    if (pen->count > 1 && glms_vec2_dot(step, pen->way) > 0 &&
        fabsf(glms_vec2_cross(pen->way, glms_vec2_sub(point, pen->points[pen->count - 2]))) <
            STRAIGHTNESS) {
        pen->count--;
    } else {
        pen->way = glms_vec2_normalize(step);
    }
    pen->points[pen->count++] = point;
}

void pen_to(OverlayPen *pen, vec3s position) {
    const Overlay *overlay = pen->overlay;
    Rect surroundings =
        rect_inset((Rect){0, 0, overlay->size.x, overlay->size.y}, -overlay->size.y / 2);
    vec2s point;
    if (!overlay_project(overlay, position, &point) || !rect_contains(surroundings, point) ||
        is_hidden(overlay, position)) {
        pen_lift(pen);
        return;
    }
    extend(pen, point);
}

vec3s overlay_ground(const Planet *planet, vec3s direction) {
    return planet_ground_along(planet, direction).point;
}

/* The room that has been written on. */
typedef struct Labels {
    Rect rects[MOST_LABELS];
    int count;
} Labels;

static bool rects_overlap(Rect a, Rect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static bool claim(Labels *labels, Rect rect) {
    if (labels->count == MOST_LABELS) return false;
    for (int i = 0; i < labels->count; i++) {
        if (rects_overlap(labels->rects[i], rect)) return false;
    }
    labels->rects[labels->count++] = rect;
    return true;
}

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
    if (!claim(&grid->labels, rect_around(point, DEGREES_WIDTH, LABEL_HEIGHT))) return;
    int degrees = (int)remainderf((float)((of_lat ? lat : lon) * grid->step), 360);
    TextStyle style = {LABEL_TEXT - 1, INK_WHITE, ALIGN_CENTER, .shadow = INK_SHADOW};
    if (grid->pale) style = (TextStyle){style.size, INK_SLATE, ALIGN_CENTER};
    canvas_print(overlay->canvas, point, style, "%s %d", of_lat ? "lat" : "lon", degrees);
}

static OverlayPen grid_pen(const Overlay *overlay, const Grid *grid, int line) {
    return (OverlayPen){overlay, line == 0 ? 2 : 1,
                        ink_faded(grid->pale ? INK_SLATE : INK_WHITE, line == 0 ? 0.6F : 0.35F)};
}

void overlay_draw_grid(const Overlay *overlay, int planet) {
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

/* What fills its own place in the picture needs no pin, unless it has a name to show. */
static bool has_pin(const LevelObject *object) {
    ObjectKind kind = object->kind;
    if (kind == OBJECT_PLANET) return object->planet.above;
    bool plain = kind == OBJECT_TREE || kind == OBJECT_ROCK || kind == OBJECT_PLATFORM;
    return object_has_place(object) && (object->name || !plain);
}

bool overlay_pin(const Overlay *overlay, int object, vec2s *point) {
    return has_pin(&overlay->course->level->objects[object]) &&
           overlay_shows(overlay, object_pose(overlay->course, object).position, point);
}

static void draw_label(const Overlay *overlay, Labels *labels, vec2s pin, const LevelObject *object,
                       bool first) {
    if (labels->count == MOST_LABELS) return;
    const char *title = object_title(object);
    float width = fminf(canvas_text_width(overlay->canvas, LABEL_TEXT, title), LABEL_WIDEST) + 14;
    Rect rect = rect_around(VEC2(pin.x, pin.y + LABEL_HEIGHT), width, LABEL_HEIGHT);
    if (!claim(labels, rect)) {
        rect.y -= 2 * LABEL_HEIGHT;
        if (!claim(labels, rect)) return;
    }
    canvas_panel(overlay->canvas, rect, LABEL_HEIGHT / 2, first ? INK_SUN : INK_GLASS);
    Ink ink = first ? INK_NIGHT : object->name ? INK_WHITE : INK_MIST;
    canvas_text(overlay->canvas, rect_center(rect),
                (TextStyle){LABEL_TEXT, ink, ALIGN_CENTER, LABEL_WIDEST}, title);
}

void overlay_draw_names(const Overlay *overlay, int first) {
    const Level *level = overlay->course->level;
    Labels labels = {.count = 0};
    vec2s pin;
    if (first != NONE && object_can_move(&level->objects[first]) &&
        overlay_shows(overlay, object_pose(overlay->course, first).position, &pin)) {
        draw_label(overlay, &labels, pin, &level->objects[first], true);
    }
    for (int i = 0, pins = 0; i < level->object_count && pins < MOST_PINS; i++) {
        if (i == first || !overlay_pin(overlay, i, &pin)) continue;
        pins++;
        canvas_circle(overlay->canvas, pin, PIN_RADIUS + 1.5F, INK_NIGHT);
        canvas_circle(overlay->canvas, pin, PIN_RADIUS - 0.5F, INK_WHITE);
        draw_label(overlay, &labels, pin, &level->objects[i], false);
    }
}

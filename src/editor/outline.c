#include "editor/outline.h"

#include "course/query.h"
#include "editor/arrange.h"
#include "ui/palette.h"

static const float LINE_WIDTH = 2.5F;   /* units */
static const float PLAIN_RADIUS = 1.2F; /* m, round what has no size */
enum { CIRCLE_POINTS = 64, WAY_POINTS = 48 };

static void draw_box(OverlayPen *pen, const Pose *pose, vec3s size) {
    static const float CORNERS[][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    vec3s bottom[COUNT_OF(CORNERS)];
    for (int i = 0; i < COUNT_OF(CORNERS); i++) {
        bottom[i] =
            pose_point(pose, VEC3(CORNERS[i][0] * size.x / 2, CORNERS[i][1] * size.y / 2, 0));
        pen_to(pen, bottom[i]);
    }
    for (int i = 0; i < COUNT_OF(CORNERS); i++) pen_to(pen, vec3_step(bottom[i], pose->up, size.z));
    for (int i = 1; i < COUNT_OF(CORNERS) - 1; i++) {
        pen_lift(pen);
        pen_to(pen, bottom[i]);
        pen_to(pen, vec3_step(bottom[i], pose->up, size.z));
    }
}

static void draw_circle(OverlayPen *pen, const Piece *piece, float radius) {
    const Site *site = piece->site;
    const Planet *planet = &piece->course->planets[site->planet];
    /* What shapes the ground is drawn on it; the rest keeps its own height. */
    bool on_ground = !object_lift_key(piece->object);
    vec3s rim = vec3_turn(site->direction, site->north, fminf(radius / planet->radius, PI));
    for (int i = 0; i <= CIRCLE_POINTS; i++) {
        vec3s direction = vec3_turn(rim, site->direction, TAU * (float)i / CIRCLE_POINTS);
        pen_to(pen, on_ground ? overlay_ground(planet, direction)
                              : planet_point(planet, direction, site->altitude));
    }
}

void outline_draw(const Overlay *overlay, const Piece *piece, Ink ink) {
    if (!piece->object || !object_has_place(piece->object)) return;
    OverlayPen pen = {overlay, LINE_WIDTH, ink};
    const Dimension *sizes = object_dimensions(piece->object);
    if (sizes[0].key && sizes[1].key && sizes[2].key) {
        vec3s size;
        for (int i = 0; i < MAX_DIMENSIONS; i++) size.raw[i] = piece_number(piece, sizes[i].key);
        draw_box(&pen, &piece->site->pose, size);
    } else {
        bool round = sizes->key && sizes->axis == AXIS_ACROSS;
        draw_circle(&pen, piece, round ? piece_number(piece, sizes->key) : PLAIN_RADIUS);
    }
    pen_lift(&pen);
}

static void draw_dashes(const Overlay *overlay, const Arc *arc, Ink ink) {
    OverlayPen pen = {overlay, LINE_WIDTH, ink};
    for (int i = 0; i < WAY_POINTS; i++) {
        pen_to(&pen, arc_point(arc, (float)i / (WAY_POINTS - 1)));
        if (i % 2) pen_lift(&pen);
    }
}

static void draw_tie(const Overlay *overlay, const Piece *piece, int other, Ink ink) {
    const Course *course = piece->course;
    const Planet *start = &course->planets[piece->object->place.planet.object];
    Arc arc = arc_make(start, object_pose(course, piece->index).position,
                       &course->planets[course->sites[other].planet],
                       course->sites[other].pose.position, 0);
    draw_dashes(overlay, &arc, ink);
}

static void draw_move(const Overlay *overlay, const Piece *piece) {
    const Solid *solid = &piece->course->solids[piece->site->part];
    const PlatformSpec *spec = &piece->object->platform;
    if (spec->move.distance == 0 && spec->move.rise == 0) return;
    OverlayPen pen = {overlay, LINE_WIDTH, INK_SKY};
    Pose pose;
    for (int i = 0; i <= WAY_POINTS; i++) {
        pose = platform_pose(piece->course, solid, (float)i / WAY_POINTS);
        pen_to(&pen, pose.position);
    }
    pen_lift(&pen);
    draw_box(&pen, &pose, VEC3(2 * solid->body.half.x, 2 * solid->body.half.y, solid->body.height));
    pen_lift(&pen);
}

void outline_draw_ties(const Overlay *overlay, const Piece *piece) {
    const LevelObject *object = piece->object;
    if (!object) return;
    if (object_anchor(object) != NONE) draw_tie(overlay, piece, object_anchor(object), INK_WHITE);
    if (object->kind == OBJECT_PLATFORM) draw_move(overlay, piece);
    for (int i = 0; object->kind == OBJECT_SWITCH && i < object->switch_.target_count; i++) {
        draw_tie(overlay, piece, object->switch_.targets[i].object, INK_CORAL);
    }
}

#include "editor/handles.h"

#include "editor/roster.h"
#include "ui/icons.h"

static const float KNOB_RADIUS = 9;        /* units */
static const float KNOB_REACH = 12.6F;     /* units from its middle, for the pointer */
static const float KNOB_CLEARANCE = 23.4F; /* units from its middle to another's */
static const float KNOB_SPACING = 36;      /* units from the foot */
static const float LEAST_SLANT = 0.4F;     /* of its length, that an axis seen end-on shows */

static const float FINE_LENGTH = 0.1F, COARSE_LENGTH = 0.5F; /* m */
static const float FINE_ANGLE = 1, COARSE_ANGLE = 15;        /* degrees */

/* How far a metre along an axis reaches in the picture. */
static vec2s metre_along(const Overlay *overlay, const Pose *pose, Axis axis, vec2s foot) {
    vec3s local = VEC3_ZERO;
    local.raw[axis] = 0.1F;
    vec2s tip;
    overlay_project(overlay, pose_point(pose, local), &tip);
    vec2s metre = glms_vec2_scale(glms_vec2_sub(tip, foot), 10);
    float least = LEAST_SLANT * view_pixels(&overlay->view, pose->position, 1);
    return glms_vec2_norm(metre) > least ? metre : VEC2(0, -least);
}

static vec2s knob_place(vec2s foot, vec2s per_metre, float metres, float beyond) {
    float distance = fmaxf(glms_vec2_norm(per_metre) * metres, KNOB_SPACING) + beyond;
    return glms_vec2_add(foot, glms_vec2_scale_as(per_metre, distance));
}

static int knob_within(const Handles *handles, vec2s point, float reach) {
    for (int i = handles->count - 1; i >= 0; i--) {
        if (glms_vec2_distance(handles->items[i].at, point) < reach) return i;
    }
    return NONE;
}

/* Moves a new knob on along its line until it is clear of the others. Far outside the picture a
 * step may be lost in rounding, so the steps are counted. */
static void add_knob(Handles *handles, Handle handle) {
    enum { MOST_STEPS = 40 };
    vec2s step = glms_vec2_scale_as(handle.per_metre, KNOB_RADIUS);
    for (int i = 0; i < MOST_STEPS && knob_within(handles, handle.at, KNOB_CLEARANCE) != NONE; i++)
        handle.at = glms_vec2_add(handle.at, step);
    handles->items[handles->count++] = handle;
}

/* A planet's radius is measured from its centre, across the picture. */
static Pose measuring_pose(const Overlay *overlay, const Piece *piece) {
    const Viewpoint *view = &overlay->view.viewpoint;
    if (piece->object->kind != OBJECT_PLANET) return piece->site->pose;
    return pose_make(piece->site->pose.position, view->up, view->forward);
}

static void add_size_knobs(Handles *handles, const Overlay *overlay, const Piece *piece) {
    Pose pose = measuring_pose(overlay, piece);
    vec2s foot;
    if (!overlay_project(overlay, pose.position, &foot)) return;
    for (const Dimension *size = object_dimensions(piece->object); size->key; size++) {
        vec2s per_metre =
            glms_vec2_scale(metre_along(overlay, &pose, size->axis, foot), size->reach);
        vec2s at = knob_place(foot, per_metre, piece_number(piece, size->key), 0);
        add_knob(handles, (Handle){HANDLE_SIZE, size->key, at, foot, per_metre});
    }
}

Handles handles_of(const Overlay *overlay, const Piece *piece) {
    Handles handles = {.count = 0};
    const LevelObject *object = piece->object;
    if (!object || !object_can_move(object)) return handles;
    Pose pose = object_pose(piece->course, piece->index);
    vec2s foot;
    bool planet = object->kind == OBJECT_PLANET;
    if (!(planet ? overlay_project : overlay_shows)(overlay, pose.position, &foot)) return handles;

    add_knob(&handles, (Handle){HANDLE_MOVE, NULL, foot, foot});
    add_size_knobs(&handles, overlay, piece);
    if (object_can_turn(object)) {
        vec2s back = glms_vec2_negate(metre_along(overlay, &pose, AXIS_ALONG, foot));
        const Dimension *sizes = object_dimensions(object);
        float half = sizes->key && sizes[1].key ? piece_number(piece, sizes[1].key) / 2 : 0;
        add_knob(&handles, (Handle){HANDLE_TURN, "facing",
                                    knob_place(foot, back, half, KNOB_SPACING / 2), foot, back});
    }
    const char *lift = object_lift_key(object);
    if (lift) {
        vec2s up = metre_along(overlay, &pose, AXIS_UP, foot);
        float height = planet ? object->planet.gap : piece->site->height;
        add_knob(&handles, (Handle){HANDLE_LIFT, lift,
                                    knob_place(foot, up, height, KNOB_SPACING / 2), foot, up});
    }
    return handles;
}

int handle_at(const Handles *handles, vec2s point) {
    return knob_within(handles, point, KNOB_REACH);
}

static bool drag_place(const Overlay *overlay, const Piece *piece, vec2s point) {
    const LevelObject *object = piece->object;
    Spot spot = object_spot(piece->course, piece->index);
    if (object_floats_in_space(object)) {
        const Viewpoint *view = &overlay->view.viewpoint;
        vec3s offset = glms_vec3_sub(piece->site->pose.position, view->eye),
              ray = overlay_ray(overlay, point);
        float distance = glms_vec3_dot(offset, view->forward) / glms_vec3_dot(ray, view->forward);
        arrange_shift(piece, glms_vec3_sub(glms_vec3_scale(ray, distance), offset));
        return true;
    }
    bool water = object->kind == OBJECT_WATER, stands = kind_stands_on_things(object->kind);
    if (object->place.altitude.given || object->place.lift != 0 || object->kind == OBJECT_PLANET ||
        water) {
        spot.direction = pick_at_altitude(overlay, point, spot.planet, piece->site->altitude);
    } else {
        Footing footing;
        if (!pick_footing(overlay, point, stands, piece->index, &footing)) return false;
        spot = footing.spot;
    }
    arrange_move(piece, spot);
    return true;
}

static void drag_facing(const Overlay *overlay, const Piece *piece, vec2s from, vec2s to,
                        float step) {
    const Site *site = piece->site;
    vec3s start = pick_at_altitude(overlay, from, site->planet, site->altitude);
    vec3s end = pick_at_altitude(overlay, to, site->planet, site->altitude);
    float angle = vec3_angle_about(vec3_tangent(end, site->direction),
                                   vec3_tangent(start, site->direction), site->direction);
    arrange_turn(piece, angle / DEGREE, step);
}

bool handle_drag(const Overlay *overlay, const Piece *piece, Handle handle, vec2s from, vec2s to,
                 bool coarse) {
    vec2s drag = glms_vec2_sub(to, from);
    if (handle.kind == HANDLE_MOVE)
        return drag_place(overlay, piece, glms_vec2_add(handle.foot, drag));
    float metres = glms_vec2_dot(drag, handle.per_metre) / glms_vec2_norm2(handle.per_metre);
    float step = coarse ? COARSE_LENGTH : FINE_LENGTH;
    if (handle.kind == HANDLE_TURN) {
        drag_facing(overlay, piece, from, to, coarse ? COARSE_ANGLE : FINE_ANGLE);
    } else if (handle.kind == HANDLE_LIFT) {
        arrange_lift(piece, metres, step);
    } else {
        piece_set_number(piece, handle.key, piece_number(piece, handle.key) + metres, step);
    }
    return true;
}

static void draw_knob(Canvas *canvas, const Handle *handle, bool hot) {
    float radius = KNOB_RADIUS * (hot ? 1.25F : 1);
    Ink ink = hot ? INK_SUN : INK_WHITE;
    if (handle->kind == HANDLE_SIZE) {
        Rect square = rect_around(handle->at, 1.7F * radius, 1.7F * radius);
        canvas_panel(canvas, square, 4, INK_NIGHT);
        canvas_panel(canvas, rect_inset(square, 2), 2, ink);
        return;
    }
    canvas_circle(canvas, handle->at, radius + 2, INK_NIGHT);
    canvas_circle(canvas, handle->at, radius, handle->kind == HANDLE_MOVE ? INK_SUN : ink);
    if (handle->kind == HANDLE_LIFT) {
        icon_arrow(canvas, handle->at, 1.3F * radius,
                   atan2f(handle->per_metre.x, -handle->per_metre.y), INK_NIGHT);
    } else if (handle->kind == HANDLE_TURN) {
        canvas_arc(canvas, handle->at, radius / 2, PI / 2, TAU, 2, INK_NIGHT);
        icon_chevron(canvas, vec2_polar(handle->at, 0.2F, radius / 2), 0.7F * radius, PI / 2,
                     INK_NIGHT);
    } else {
        canvas_circle(canvas, handle->at, radius / 3, INK_NIGHT);
    }
}

static void draw_value(Canvas *canvas, const Piece *piece, const Handle *handle) {
    const Field *field = piece_field(piece, handle->key);
    TextStyle style = {TEXT_SMALL, INK_WHITE, ALIGN_CENTER};
    const char *text = arena_format(piece->edit->arena, "%s %g%s%s", field->key,
                                    (double)piece_number(piece, handle->key),
                                    handle->kind == HANDLE_TURN ? "" : " ", field->unit);
    vec2s center = VEC2(handle->at.x, handle->at.y - 3.2F * KNOB_RADIUS);
    canvas_panel(canvas, rect_around(center, canvas_text_width(canvas, style.size, text) + 16, 24),
                 12, INK_NIGHT);
    canvas_text(canvas, center, style, text);
}

void handles_draw(const Overlay *overlay, const Piece *piece, const Handles *handles, int hot) {
    for (int i = 1; i < handles->count; i++) {
        canvas_line(overlay->canvas, handles->items[i].foot, handles->items[i].at, 1.5F,
                    ink_faded(INK_WHITE, 0.8F));
    }
    for (int i = 0; i < handles->count; i++)
        draw_knob(overlay->canvas, &handles->items[i], i == hot);
    if (hot != NONE && hot < handles->count && handles->items[hot].key)
        draw_value(overlay->canvas, piece, &handles->items[hot]);
}

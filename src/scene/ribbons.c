#include "scene/ribbons.h"

#include "scene/guideline.h"
#include "scene/palette.h"

enum { TRAIL_TICKS = 4 }; /* between the points of a short trail */

static const float TRAIL_FADE_SECONDS = 0.5F;
static const float PAD_SIGHT = 120; /* m from the player, within which a pad shows its arc */
static const float HINT_FADE = 3;   /* m outside its radius over which a hint's arc appears */
static const float MARKER_WIDTH = 0.9F * DEGREE;
static const vec3s PAD_COLOR = RGB_INIT(0xffa53c);
static const vec3s HINT_COLOR = RGB_INIT(0xc9f4ff);

static const RibbonStyle TRAIL_STYLE = {
    .spec = {.thickness = 0.1F, .tiling = 1},
    .plain = true,
    .color = RGB_INIT(0xffffff),
    .opacity = 0.85F,
    .least_width = 0.5F * DEGREE,
    .fade_in = 4,
    .clearance = 10,
};
/* On the ground under the trail, where the player runs faster. */
static const RibbonStyle LANE_STYLE = {
    .spec = {.thickness = 0.45F, .texture = TEXTURE_CHEVRONS, .tiling = 0.25F, .flow_speed = 5},
    .color = RGB_INIT(0xffc933),
    .opacity = 0.7F,
    .least_width = 0.6F * DEGREE,
    .fade_in = 3,
    .clearance = 9,
};
static const RibbonStyle LAST_THROW_STYLE = {
    .spec = {.thickness = 0.12F, .texture = TEXTURE_DASHES, .tiling = 0.3F},
    .color = RGB_INIT(0xffffff),
    .opacity = 0.55F,
    .least_width = 0.65F * DEGREE,
    .fade_in = 3,
    .clearance = 9,
};

Ribbons *ribbons_create(Arena *arena, const Course *course) {
    Ribbons *ribbons = ARENA_NEW(arena, Ribbons, 1);
    ribbons->course = course;
    return ribbons;
}

void ribbons_restart(Ribbons *ribbons) {
    if (ribbons->trail.count > 0) ribbons->last_throw = ribbons->trail;
    ribbons->trail.count = 0;
    ribbons->disc_moving = false;
}

static void extend_trail(DiscTrail *trail, vec3s position) {
    if (trail->ticks++ % trail->ticks_per_point == 0) {
        if (trail->count == MAX_DISC_TRAIL_POINTS) {
            trail->count /= 2;
            trail->ticks_per_point *= 2;
            for (int i = 0, kept = 0; i < trail->count; i++, kept += 2)
                trail->points[i] = trail->points[kept];
        }
        trail->points[trail->count++] = position;
    }
    trail->points[trail->count] = position;
}

static bool was_thrown(const Events *events) {
    for (int i = 0; i < events->count; i++)
        if (events->items[i].kind == EVENT_THROW) return true;
    return false;
}

void ribbons_tick(Ribbons *ribbons, const Frame *frame, const Events *events) {
    DiscState state = frame->disc.state;
    bool moving = disc_in_motion(state);
    if (was_thrown(events) || (moving && ribbons->trail.count == 0)) {
        ribbons->trail = (DiscTrail){.ticks_per_point = TRAIL_TICKS};
        ribbons->trail_opacity = 1;
    }
    ribbons->disc_moving = moving;
    if (ribbons->disc_moving) extend_trail(&ribbons->trail, frame->disc.position);
    if (state == DISC_HELD || state == DISC_HOLED) {
        ribbons->trail_opacity =
            float_approach(ribbons->trail_opacity, 0, TICK_SECONDS / TRAIL_FADE_SECONDS);
    }
}

static Polyline trail_line(const DiscTrail *trail) {
    return (Polyline){trail->points, trail->count + 1};
}

static void add_along_trail(Ribbons *ribbons, const DiscTrail *trail, Path path, RibbonStyle style,
                            float opacity) {
    if (trail->count == 0 || opacity == 0) return;
    style.spec.faces = trail->count;
    style.opacity *= opacity;
    ribbon_add(&ribbons->mesh, ribbons->course, path, &style);
}

static void add_trails(Ribbons *ribbons, const Frame *frame) {
    DiscTrail *trail = &ribbons->trail;
    if (ribbons->disc_moving && frame->disc.state != DISC_HELD) {
        trail->points[trail->count] = frame->disc.position;
    }
    Polyline last = trail_line(&ribbons->last_throw);
    GroundTrack track = {ribbons->course, &frame->moment, trail_line(trail), .land_only = true};
    add_along_trail(ribbons, &ribbons->last_throw, path_of_polyline(&last), LAST_THROW_STYLE, 1);
    add_along_trail(ribbons, trail, path_of_ground_track(&track), LANE_STYLE,
                    ribbons->trail_opacity);
    add_along_trail(ribbons, trail, path_of_polyline(&track.line), TRAIL_STYLE,
                    ribbons->trail_opacity);
}

static void add_marker(Ribbons *ribbons, const Arc *arc, vec3s color, float opacity) {
    RibbonStyle style = {.spec = ribbons->course->level->guideline,
                         .color = color,
                         .opacity = opacity,
                         .least_width = MARKER_WIDTH,
                         .fade_in = 1,
                         .clearance = 5};
    if (opacity > 0) ribbon_add(&ribbons->mesh, ribbons->course, path_of_arc(arc), &style);
}

/* 1 within a distance of the player, falling to 0 a little further off. */
static float nearness(const Frame *frame, vec3s position, float within, float fade) {
    float distance = glms_vec3_distance(frame->player.position, position);
    return 1 - glm_smoothstep(within, within + fade, distance);
}

static void add_markers(Ribbons *ribbons, const Frame *frame) {
    const Course *course = ribbons->course;
    for (int i = 0; i < course->hint_count; i++) {
        const Hint *hint = &course->hints[i];
        if (!hint->has_arc) continue;
        add_marker(ribbons, &hint->arc, HINT_COLOR,
                   nearness(frame, hint->position, hint->radius, HINT_FADE));
    }
    for (int i = 0; i < course->pad_count; i++) {
        const Pad *pad = &course->pads[i];
        if (pad->kind != PAD_LAUNCH) continue;
        add_marker(ribbons, &pad->arc, PAD_COLOR,
                   nearness(frame, pad->pose.position, PAD_SIGHT, PAD_SIGHT / 4));
    }
}

void ribbons_stage(Ribbons *ribbons, const Staging *staging) {
    ribbon_mesh_clear(&ribbons->mesh);
    if (staging->forecast) {
        guideline_add(&ribbons->mesh, ribbons->course, &staging->frame.moment, staging->forecast);
    }
    add_trails(ribbons, &staging->frame);
    add_markers(ribbons, &staging->frame);
}

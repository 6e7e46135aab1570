#include "game/hud.h"

#include "course/basket.h"
#include "course/query.h"
#include "game/awards.h"
#include "game/score_text.h"
#include "sim/flight.h"
#include "sim/route.h"
#include "ui/icons.h"
#include "ui/widgets.h"

static const float SCORE_WIDTH = 248, SCORE_HEIGHT = 72;
static const float SCORE_FIXED_WIDTH = 144; /* of all but the name, for which it grows */
static const float COMPASS_WIDTH = 260, COMPASS_HEIGHT = 34, COMPASS_MARGIN = 46;
static const float COMPASS_REACH = 100 * DEGREE; /* either way */
static const float LEAST_BADGE_GAP = 20, DISTANCE_WIDTH = 120;
static const float WIND_WIDTH = 150;
static const float HIGHEST_PIN = 124;      /* any higher would be under the compass */
static const float LEAST_WIND = 0.05F;     /* m/s */
static const float DISC_PIN_DISTANCE = 14; /* m from the eye; nearer, a disc shows by itself */
static const float FAR_DISTANCE = 30;      /* m; likewise the basket and the player */
static const float HORIZON_DIP = 0.1F; /* the sine of how far below level a raised place can see */

void hud_draw_score(Ui *ui, const Course *course, const Frame *frame) {
    Canvas *canvas = ui->canvas;
    float wanted = canvas_text_width(canvas, TEXT_SMALL, course->level->name) + SCORE_FIXED_WIDTH;
    float room = fmaxf((ui->width - COMPASS_WIDTH) / 2 - UI_MARGIN - COMPASS_MARGIN, SCORE_WIDTH);
    Rect box = {UI_MARGIN, UI_MARGIN - 4, glm_clamp(wanted, SCORE_WIDTH, room), SCORE_HEIGHT};
    ui_board(ui, box);
    Rect space = rect_inset(box, 6), badge = ui_cut_left(&space, 62);
    canvas_gradient(canvas, badge, 11, INK(0xFFE27A), INK_SUN);
    vec2s middle = rect_center(badge);
    canvas_print(canvas, VEC2(middle.x, middle.y - 8),
                 (TextStyle){TEXT_HEADING, INK_NIGHT, ALIGN_CENTER}, "%d", frame->strokes);
    canvas_text(canvas, VEC2(middle.x, middle.y + 18), (TextStyle){13, INK_NIGHT, ALIGN_CENTER},
                frame->strokes == 1 ? "stroke" : "strokes");

    float left = space.x + 2, right = space.x + space.width - 6, upper = middle.y - 15,
          lower = middle.y + 14;
    float par =
        canvas_print(canvas, VEC2(right, upper), (TextStyle){TEXT_SMALL, INK_SUN, ALIGN_RIGHT},
                     "Par %d", course->level->par);
    canvas_text(canvas, VEC2(left, upper),
                (TextStyle){TEXT_SMALL, INK_WHITE, .most_width = right - left - par - 6},
                course->level->name);
    icon_clock(canvas, VEC2(left + 8, lower), 17, INK_MIST);
    canvas_text(canvas, VEC2(left + 22, lower), (TextStyle){TEXT_BODY, INK_WHITE},
                score_text_clock(frame->clock).text);
    award_draw_stars(canvas, VEC2(right - 30, lower), 20, course->star_count, frame->stars,
                     INK_MIST);
}

/* Radians to the right of where the camera faces, over the ground at the player's feet. */
static float bearing_of(const Frame *frame, const Viewpoint *view, vec3s direction) {
    vec3s up = frame->player.up;
    vec3s facing = glms_vec3_cross(up, glms_vec3_cross(view->forward, view->up));
    return -vec3_angle_about(facing, direction, up);
}

typedef struct Marker {
    vec3s position;
    const DiscSpec *disc; /* NULL for the basket */
    float bearing, distance;
} Marker;

static Marker marker_at(const Course *course, const Frame *frame, const Viewpoint *view,
                        vec3s position, const DiscSpec *disc) {
    vec3s player = frame->player.position;
    int planet = course_planet_at(course, player);
    float distance = planet == course_planet_at(course, position)
                         ? ground_distance(&course->planets[planet], player, position)
                         : glms_vec3_distance(player, position);
    return (Marker){position, disc, bearing_of(frame, view, glms_vec3_sub(position, player)),
                    distance};
}

static void draw_badge(Canvas *canvas, vec2s at, const Marker *marker) {
    canvas_circle(canvas, at, 17, INK_WHITE);
    canvas_circle(canvas, at, 14.5F, marker->disc ? INK_NIGHT : INK_CORAL);
    if (marker->disc) {
        icon_disc(canvas, at, 23, -0.3F, ink_of_color(marker->disc->color));
    } else {
        icon_basket(canvas, at, 19, INK_WHITE);
    }
}

static float compass_x(Rect strip, float bearing) {
    return rect_center(strip).x +
           glm_clamp(bearing / COMPASS_REACH, -1, 1) * (strip.width - strip.height) / 2;
}

static void draw_on_compass(Canvas *canvas, Rect strip, const Marker *marker, float nudge) {
    vec2s at = VEC2(compass_x(strip, marker->bearing) + nudge, rect_center(strip).y);
    if (fabsf(marker->bearing) > COMPASS_REACH && nudge * marker->bearing >= 0) {
        float side = copysignf(PI / 2, marker->bearing);
        icon_chevron(canvas, vec2_polar(at, side, 25), 16, side, INK_WHITE);
    }
    draw_badge(canvas, at, marker);
}

static void draw_distance(Canvas *canvas, vec2s at, const Marker *marker) {
    canvas_panel(canvas, rect_around(at, DISTANCE_WIDTH - 4, 24), 12, INK_BOARD);
    canvas_print(canvas, at, (TextStyle){TEXT_SMALL, INK_WHITE, ALIGN_CENTER}, "%s %.0f m",
                 marker->disc ? "Disc" : "Basket", (double)marker->distance);
}

/* `disc` is NULL while that is in the hand. */
static void draw_compass(Canvas *canvas, Rect strip, const Marker *basket, const Marker *disc) {
    canvas_panel(canvas, strip, strip.height, INK_BOARD);
    for (int i = -3; i <= 3; i++) {
        vec2s at = VEC2(compass_x(strip, (float)i * 30 * DEGREE), rect_center(strip).y);
        canvas_panel(canvas, rect_around(at, 2, i ? 6.0F : 20.0F), 0, i ? INK_MIST : INK_WHITE);
    }
    /* Neither badge ever hides the other. */
    float apart =
        disc ? compass_x(strip, basket->bearing) - compass_x(strip, disc->bearing) : INFINITY;
    float nudge = fabsf(apart) < LEAST_BADGE_GAP ? copysignf(LEAST_BADGE_GAP, apart) - apart : 0;
    draw_on_compass(canvas, strip, basket, nudge);
    if (disc) draw_on_compass(canvas, strip, disc, 0);
}

typedef struct Sighting {
    bool shown; /* it is before the eye, and too far off to be plain by itself */
    bool behind_planet;
    vec2s at;
} Sighting;

static Sighting sight(const Ui *ui, const Course *course, const Viewpoint *view, vec3s position,
                      float least_distance) {
    vec3s to_eye = glms_vec3_sub(view->eye, position);
    Sighting sighting = {
        .behind_planet =
            glms_vec3_dot(glms_vec3_normalize(to_eye), course_up(course, position)) < -HORIZON_DIP};
    sighting.shown =
        glms_vec3_norm(to_eye) > least_distance &&
        viewpoint_project(view, ui->width / ui->height, position, &sighting.at.x, &sighting.at.y);
    sighting.at = glms_vec2_mul(sighting.at, VEC2(ui->width, ui->height));
    return sighting;
}

/* A pin stands over its place, or beside it where that is under the compass or in the guideline's
 * way. Returns the middle of its head. */
static vec2s draw_pin_point(Canvas *canvas, vec2s at, bool beside) {
    float angle = beside ? -PI / 2 : 0;
    vec2s tip = vec2_polar(at, angle, beside ? 8.0F : 0.0F);
    canvas_triangle(canvas, tip, vec2_polar(tip, angle - 0.55F, 17),
                    vec2_polar(tip, angle + 0.55F, 17), INK_WHITE);
    return vec2_polar(tip, angle, 27);
}

/* From far above, one that is behind the planet shows faintly through it. */
static void draw_pin(Ui *ui, const Course *course, const Viewpoint *view, const Marker *marker,
                     bool from_afar) {
    float height = from_afar ? 0 : marker->disc ? 0.4F : BASKET_TOP + 0.2F;
    vec3s top = vec3_step(marker->position, course_up(course, marker->position), height);
    Sighting sighting =
        sight(ui, course, view, top, marker->disc ? DISC_PIN_DISTANCE : FAR_DISTANCE);
    bool high = sighting.at.y < HIGHEST_PIN;
    if (!sighting.shown || (!from_afar && (sighting.behind_planet || high))) return;
    canvas_set_opacity(ui->canvas, sighting.behind_planet ? 0.55F : 1);
    draw_badge(ui->canvas, draw_pin_point(ui->canvas, sighting.at, high), marker);
    canvas_set_opacity(ui->canvas, 1);
}

/* What is too small to see from far above: the stars that are left, and the player. */
static void draw_specks(Ui *ui, const Course *course, const Frame *frame, const Viewpoint *view) {
    for (int i = 0; i < course->star_count; i++) {
        Sighting star = sight(ui, course, view, course->stars[i].center, 2 * FAR_DISTANCE);
        if (star.shown && !star.behind_planet && !(frame->stars >> i & 1))
            icon_star(ui->canvas, star.at, 20, true, INK_WHITE);
    }
    Sighting player = sight(ui, course, view, frame->player.position, FAR_DISTANCE);
    if (!player.shown) return;
    vec2s head = draw_pin_point(ui->canvas, player.at, true);
    Rect tag = rect_around(VEC2(head.x - 7, head.y), 48, 28);
    canvas_panel(ui->canvas, tag, tag.height, INK_WHITE);
    canvas_panel(ui->canvas, rect_inset(tag, 2.5F), tag.height, INK_SUN);
    canvas_text(ui->canvas, rect_center(tag), (TextStyle){TEXT_SMALL, INK_NIGHT, ALIGN_CENTER},
                "You");
}

static void draw_wind(Ui *ui, const Course *course, const Frame *frame, const Viewpoint *view) {
    vec3s up = frame->player.up, head = vec3_step(frame->player.position, up, PLAYER_HEIGHT);
    Sky sky = sky_of_course(course);
    vec3s wind = glms_vec3_add(sky_wind(&sky, head), course_zone_wind(course, head));
    float speed = glms_vec3_norm(wind), rise = glms_vec3_dot(wind, up);
    bool calm = speed < LEAST_WIND;
    bool upright = fabsf(rise) > 0.9F * speed;

    Canvas *canvas = ui->canvas;
    Rect box = {ui->width - UI_MARGIN - WIND_WIDTH, UI_MARGIN - 4, WIND_WIDTH, 56};
    ui_board(ui, box);
    vec2s dial = VEC2(box.x + 30, rect_center(box).y);
    canvas_ring(canvas, dial, 20, 2, INK_MIST);
    if (calm || upright) {
        canvas_circle(canvas, dial, calm ? 3 : 7, INK_SKY);
    } else {
        icon_arrow(canvas, dial, 28, bearing_of(frame, view, wind), INK_SKY);
    }
    const char *title = calm || !upright ? "Wind" : rise > 0 ? "Updraught" : "Downdraught";
    canvas_text(canvas, VEC2(dial.x + 30, dial.y - 11), (TextStyle){13, INK_MIST}, title);
    canvas_print(canvas, VEC2(dial.x + 30, dial.y + 9), (TextStyle){TEXT_BODY, INK_WHITE},
                 calm ? "Calm" : "%.1f m/s", (double)speed);
}

void hud_draw_markers(Ui *ui, const Course *course, const Frame *frame, const Viewpoint *view) {
    Marker basket = marker_at(course, frame, view, course->basket.position, NULL);
    Marker disc =
        marker_at(course, frame, view, frame->disc.position, course->bag[frame->disc.kind].spec);
    bool disc_away = frame->disc.state != DISC_HELD && frame->disc.state != DISC_HOLED;
    bool from_afar = glms_vec3_distance(view->eye, frame->player.position) > FAR_DISTANCE;
    if (from_afar) draw_specks(ui, course, frame, view);
    draw_pin(ui, course, view, &basket, from_afar);
    if (disc_away && frame->disc.state != DISC_FLYING) draw_pin(ui, course, view, &disc, from_afar);

    /* From afar the pins show the way, and the compass would only hide the far end of the hole. */
    float left = fmaxf((ui->width - COMPASS_WIDTH) / 2, UI_MARGIN + SCORE_WIDTH + COMPASS_MARGIN);
    Rect strip = {left, UI_MARGIN, COMPASS_WIDTH, COMPASS_HEIGHT};
    if (!from_afar) draw_compass(ui->canvas, strip, &basket, disc_away ? &disc : NULL);
    vec2s at = VEC2(rect_center(strip).x, from_afar ? strip.y : strip.y + strip.height + 16);
    if (disc_away) draw_distance(ui->canvas, VEC2(at.x - DISTANCE_WIDTH / 2, at.y), &disc);
    draw_distance(ui->canvas, VEC2(at.x + (disc_away ? DISTANCE_WIDTH / 2 : 0), at.y), &basket);
    draw_wind(ui, course, frame, view);
}

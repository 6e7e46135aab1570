#include "editor/pins.h"

#include "editor/arrange.h"
#include "ui/palette.h"

static const float PIN_RADIUS = 4.5F, LABEL_WIDEST = 160; /* units */
enum { MOST_PINS = 400 };

/* What fills its own place in the picture needs no pin, unless it has a name to show. */
static bool has_pin(const LevelObject *object) {
    ObjectKind kind = object->kind;
    if (kind == OBJECT_PLANET) return object->planet.above;
    bool plain = kind == OBJECT_TREE || kind == OBJECT_ROCK || kind == OBJECT_PLATFORM;
    return object_has_place(object) && (object->name || !plain);
}

bool pin_shows(const Overlay *overlay, int object, vec2s *point) {
    return has_pin(&overlay->course->level->objects[object]) &&
           overlay_shows(overlay, object_pose(overlay->course, object).position, point);
}

static void draw_label(const Overlay *overlay, Labels *labels, vec2s pin, const LevelObject *object,
                       bool first) {
    if (labels->count == MOST_LABELS) return;
    const char *title = object_title(object);
    float width = fminf(canvas_text_width(overlay->canvas, LABEL_TEXT, title), LABEL_WIDEST) + 14;
    Rect rect = rect_around(VEC2(pin.x, pin.y + LABEL_HEIGHT), width, LABEL_HEIGHT);
    if (!labels_claim(labels, rect)) {
        rect.y -= 2 * LABEL_HEIGHT;
        if (!labels_claim(labels, rect)) return;
    }
    canvas_panel(overlay->canvas, rect, LABEL_HEIGHT / 2, first ? INK_SUN : INK_BOARD);
    Ink ink = first ? INK_NIGHT : object->name ? INK_WHITE : INK_MIST;
    canvas_text(overlay->canvas, rect_center(rect),
                (TextStyle){LABEL_TEXT, ink, ALIGN_CENTER, LABEL_WIDEST}, title);
}

void pins_draw(const Overlay *overlay, int first) {
    const Level *level = overlay->course->level;
    Labels labels = {.count = 0};
    vec2s pin;
    if (first != NONE && object_can_move(&level->objects[first]) &&
        overlay_shows(overlay, object_pose(overlay->course, first).position, &pin)) {
        draw_label(overlay, &labels, pin, &level->objects[first], true);
    }
    for (int i = 0, pins = 0; i < level->object_count && pins < MOST_PINS; i++) {
        if (i == first || !pin_shows(overlay, i, &pin)) continue;
        pins++;
        canvas_circle(overlay->canvas, pin, PIN_RADIUS + 1.5F, INK_NIGHT);
        canvas_circle(overlay->canvas, pin, PIN_RADIUS - 0.5F, INK_WHITE);
        draw_label(overlay, &labels, pin, &level->objects[i], false);
    }
}

#include "game/watch_panels.h"

#include "ui/prompt.h"
#include "ui/widgets.h"

/* In the canvas's units. */
static const float TIMELINE_HEIGHT = 40, STATE_WIDTH = 96, TIME_WIDTH = 190, RAIL_WIDTH = 6;
static const float INPUT_HEIGHT = 76, INPUT_WIDTH = 250, STICK_RADIUS = 26;

static const float FASTEST_SHOWN_TURN = 240 * DEGREE; /* a second: a quarter of the stick's ring */
enum { THROW_SHOWN_TICKS = 3 * TICKS_PER_SECOND, LAMP_TICKS = TICKS_PER_SECOND / 10 };

static Ink ink_of_event(EventKind kind) {
    switch (kind) {
    case EVENT_THROW: return INK_WHITE;
    case EVENT_STAR: return INK_SUN;
    case EVENT_PENALTY: return INK_CORAL;
    case EVENT_HOLED: return INK_LIME;
    default: return (Ink){0};
    }
}

WatchMarks watch_find_marks(const Track *track, const Course *course) {
    WatchMarks marks = {0};
    for (int tick = 1; tick <= track->ticks; tick++) {
        Events events = track_events(track, course, tick);
        for (int i = 0; i < events.count && marks.count < MAX_WATCH_MARKS; i++) {
            Ink ink = ink_of_event(events.items[i].kind);
            if (ink.alpha) marks.items[marks.count++] = (WatchMark){tick, ink};
        }
    }
    return marks;
}

static void draw_state(Canvas *canvas, Rect rect, const WatchClock *clock) {
    vec2s at = VEC2(rect.x + UI_MARGIN, rect_center(rect).y);
    if (clock->paused) {
        canvas_panel(canvas, (Rect){at.x - 6, at.y - 8, 5, 16}, 2, INK_SUN);
        canvas_panel(canvas, (Rect){at.x + 2, at.y - 8, 5, 16}, 2, INK_SUN);
    } else {
        canvas_triangle(canvas, VEC2(at.x - 6, at.y - 8), VEC2(at.x + 8, at.y),
                        VEC2(at.x - 6, at.y + 8), INK_WHITE);
    }
    float speed = watch_clock_speed(clock);
    canvas_print(canvas, VEC2(at.x + UI_MARGIN, at.y), (TextStyle){TEXT_BODY, INK_WHITE}, "%s%g×",
                 speed < 1 ? "1/" : "", (double)fmaxf(speed, 1 / speed));
}

static void draw_time(Canvas *canvas, Rect rect, const WatchClock *clock) {
    vec2s at = VEC2(rect.x + UI_GAP, rect_center(rect).y);
    canvas_print(canvas, at, (TextStyle){TEXT_BODY, INK_WHITE}, "%.2f s",
                 clock->tick / TICKS_PER_SECOND);
    at.x = rect.x + rect.width - UI_MARGIN;
    canvas_print(canvas, at, (TextStyle){TEXT_SMALL, INK_MIST, ALIGN_RIGHT}, "tick %d",
                 (int)clock->tick);
}

static vec2s place_on_rail(Rect rail, const WatchClock *clock, double tick) {
    return VEC2(rail.x + rail.width * (float)(tick / int_max(clock->length, 1)),
                rect_center(rail).y);
}

void watch_draw_timeline(Ui *ui, Rect *space, WatchClock *clock, const WatchMarks *marks) {
    Canvas *canvas = ui->canvas;
    Rect rail = ui_cut_bottom(space, TIMELINE_HEIGHT);
    ui_board(ui, rail);
    draw_state(canvas, ui_cut_left(&rail, STATE_WIDTH), clock);
    draw_time(canvas, ui_cut_right(&rail, TIME_WIDTH), clock);
    if (ui_widget(ui, rail, false).dragged) {
        float share = (ui->pointer.position.x - rail.x) / rail.width;
        watch_clock_seek(clock, floor((double)share * clock->length));
    }

    vec2s now = place_on_rail(rail, clock, clock->tick);
    Rect groove = rect_around(rect_center(rail), rail.width + RAIL_WIDTH, RAIL_WIDTH);
    canvas_panel(canvas, groove, RAIL_WIDTH, INK_SLATE);
    groove.width = now.x - groove.x;
    canvas_panel(canvas, groove, RAIL_WIDTH, INK_SKY);
    for (const WatchMark *mark = marks->items; mark < marks->items + marks->count; mark++) {
        vec2s at = place_on_rail(rail, clock, mark->tick);
        canvas_panel(canvas, rect_around(at, RAIL_WIDTH / 2, 3 * RAIL_WIDTH), 1, mark->ink);
    }
    canvas_circle(canvas, now, 1.4F * RAIL_WIDTH, INK_WHITE);
}

static Prompt prompt_for_pair(const Ui *ui, MenuKey first, const char *text) {
    Prompt prompt = prompt_for_menu(ui, first, text);
    prompt.controls[1] = prompt_for_menu(ui, first + 1, text).controls[0];
    return prompt;
}

void watch_draw_controls(Ui *ui, Rect *space, const WatchClock *clock, WatchView view) {
    static const char *const NEXT_VIEWS[VIEW_COUNT] = {"Free camera", "Overview", "Follow"};
    bool flying = view == VIEW_FREE, still = clock->paused || watch_clock_ended(clock);
    Prompt prompts[] = {
        prompt_for_menu(ui, MENU_ACCEPT, still ? "Play" : "Pause"),
        flying ? prompt_for_actions(ui, ACTION_FORWARD, 4, "Fly")
               : prompt_for_pair(ui, MENU_LEFT, "Seek"),
        flying ? prompt_for_actions(ui, ACTION_LOOK_UP, 4, "Look")
               : prompt_for_pair(ui, MENU_UP, "Speed"),
        prompt_for_pair(ui, MENU_PREVIOUS, "Step"),
        prompt_for_actions(ui, ACTION_FACE, 1, NEXT_VIEWS[view]),
        prompt_for_actions(ui, ACTION_HAND, 1, "Hide"),
        prompt_for_menu(ui, MENU_BACK, "Back"),
    };
    ui_cut_bottom(space, ui_prompt_bar(ui, *space, prompts, COUNT_OF(prompts)));
}

static void draw_stick(Canvas *canvas, vec2s center, Command command) {
    canvas_ring(canvas, center, STICK_RADIUS, 2, INK_SLATE);
    float turning = turn_to_angle(command.turn) * TICKS_PER_SECOND / FASTEST_SHOWN_TURN;
    float sweep = glm_clamp(turning, -1, 1) * PI / 2;
    if (command.turn != 0) {
        canvas_arc(canvas, center, STICK_RADIUS, fminf(sweep, 0), fmaxf(sweep, 0), 5, INK_SKY);
    }
    vec3s stick = vec3_limit(VEC3(command.right, -command.forward, 0), STICK_FULL);
    vec2s tip =
        glms_vec2_muladds(VEC2(stick.x, stick.y), 0.65F * STICK_RADIUS / STICK_FULL, center);
    canvas_line(canvas, center, tip, 4, INK_MIST);
    canvas_circle(canvas, tip, 8, INK_WHITE);
}

/* The newest command with a button down in the ticks just before one, or NULL. */
static const Command *recent_press(const Replay *replay, int tick, Button button, int ticks) {
    for (int i = tick - 1; i >= int_max(tick - ticks, 0); i--) {
        if (replay->commands[i].buttons & button) return &replay->commands[i];
    }
    return NULL;
}

/* A lamp stays on for a little, since a press may be over between two pictures. */
static void draw_lamps(Ui *ui, Rect space, const Replay *replay, int tick) {
    static const struct {
        Button button;
        const char *label;
    } LAMPS[] = {
        {BUTTON_JUMP, "Jump"}, {BUTTON_AIM, "Aim"}, {BUTTON_DIVE, "Dive"}, {BUTTON_THROW, "Throw"}};
    for (int i = 0; i < COUNT_OF(LAMPS); i++) {
        Rect lamp = ui_column(space, i % 2, 2);
        lamp.height = (space.height - UI_GAP) / 2;
        if (i >= 2) lamp.y += lamp.height + UI_GAP;
        bool down = recent_press(replay, tick, LAMPS[i].button, 1);
        bool lit = recent_press(replay, tick, LAMPS[i].button, LAMP_TICKS);
        if (lit) canvas_panel(ui->canvas, lamp, UI_GAP, ink_faded(INK_SUN, down ? 1 : 0.6F));
        if (!lit) canvas_outline(ui->canvas, lamp, UI_GAP, 1.5F, INK_SLATE);
        TextStyle style = {TEXT_SMALL, lit ? INK_NIGHT : INK_MIST, ALIGN_CENTER};
        ui_label(ui, lamp, style, LAMPS[i].label);
    }
}

static void draw_throw(Ui *ui, Rect rect, const Course *course, Throw throw) {
    ui_board(ui, rect);
    vec2s at = VEC2(rect.x + UI_MARGIN, rect.y + rect.height / 3);
    TextStyle style = {TEXT_BODY, INK_WHITE, ALIGN_LEFT, rect.width - 2 * UI_MARGIN};
    const DiscSpec *disc = course->bag[int_min(throw.disc, course->bag_count - 1)].spec;
    canvas_print(ui->canvas, at, style, "%s, %s", disc->title,
                 throw.hand == HAND_BACKHAND ? "backhand" : "forehand");
    at.y += rect.height / 3;
    style.size = TEXT_SMALL;
    style.ink = INK_MIST;
    canvas_print(ui->canvas, at, style, "%d%%, pitch %g°, hyzer %g°",
                 100 * throw.power / POWER_FULL, (double) throw.pitch / ANGLE_PER_DEGREE,
                 (double) throw.hyzer / ANGLE_PER_DEGREE);
}

void watch_draw_input(Ui *ui, Rect *space, const Replay *replay, const Course *course, int tick) {
    Rect row = ui_cut_bottom(space, INPUT_HEIGHT), panel = ui_cut_left(&row, INPUT_WIDTH);
    ui_board(ui, panel);
    Command command = tick > 0 ? replay->commands[tick - 1] : (Command){0};
    draw_stick(ui->canvas, rect_center(ui_cut_left(&panel, INPUT_HEIGHT)), command);
    draw_lamps(ui, rect_inset(rect_moved(panel, -UI_GAP / 2, 0), UI_GAP), replay, tick);
    const Command *thrown = recent_press(replay, tick, BUTTON_THROW, THROW_SHOWN_TICKS);
    if (thrown) draw_throw(ui, ui_cut_left(&row, INPUT_WIDTH), course, thrown->throw);
}

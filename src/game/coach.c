#include "game/coach.h"

#include "ui/prompt.h"
#include "ui/widgets.h"

#include <string.h>

enum { NOVICE_RECORDS = 2 }; /* a player with fewer scores in their progress is a novice */
static const float NOVICE_PATIENCE = 0.15F; /* s before advice shows */
static const float RUN_PATIENCE = 1;        /* it follows the meter's verdict */
static const float USUAL_PATIENCE = 7;
static const float GIVE_UP_PATIENCE = 40; /* s */
static const float NEAR_DISC = 7;         /* m over the ground */
static const float OUT_OF_REACH = 1.6F;   /* m up or down */
static const float ASIDE = 65 * DEGREE;

static const float ADVICE_RISE = 132;  /* from the bottom of the screen */
static const float OVERVIEW_RISE = 36; /* under the planet */
static const float HINT_WIDTH = 290, HINT_TOP = 104;

Coach coach_start(int records) {
    return (Coach){.novice = records < NOVICE_RECORDS, .hint = NONE};
}

static Advice advise_fetching(const Coach *coach, const LiveRun *run) {
    const Player *player = &run->world.player;
    vec3s disc = run->world.disc.flight.position, to_disc = glms_vec3_sub(disc, player->position);
    float rise = glms_vec3_dot(to_disc, player->up);
    bool near = glms_vec3_norm(vec3_flatten(to_disc, player->up)) < NEAR_DISC &&
                fabsf(rise) < 2 * NEAR_DISC;
    bool swimming = player->stance == STANCE_SWIMMING;
    if (run->pilot.giving_up > 0 || coach->waiting_seconds > GIVE_UP_PATIENCE)
        return ADVICE_GIVE_UP;
    if (run->world.disc.state == DISC_FLYING) return ADVICE_RUN;
    if (near && rise > OUT_OF_REACH) return swimming ? ADVICE_SWIM_UP : ADVICE_JUMP;
    if (near && rise < -OUT_OF_REACH && swimming) return ADVICE_DIVE;
    bool aside = fabsf(turn_to_angle(world_turn_towards(&run->world, run->course, disc))) > ASIDE;
    return aside ? ADVICE_FACE_DISC : ADVICE_RUN;
}

static Advice advise(const Coach *coach, const LiveRun *run) {
    const Pilot *pilot = &run->pilot;
    if (pilot->overview) return ADVICE_LEAVE_OVERVIEW;
    if (pilot->charging) return ADVICE_RELEASE;
    if (pilot->aiming) return pilot->tapped ? ADVICE_HOLD_LONGER : ADVICE_CHARGE;
    if (run->world.score.in_hand) return ADVICE_AIM;
    Advice advice = advise_fetching(coach, run);
    bool running = run->command.forward != 0 || run->command.right != 0;
    return advice == ADVICE_RUN && running ? ADVICE_NONE : advice;
}

static int nearest_hint(const Course *course, vec3s position) {
    int nearest = NONE;
    float least = INFINITY;
    for (int i = 0; i < course->hint_count; i++) {
        const Hint *hint = &course->hints[i];
        float distance = glms_vec3_distance(hint->position, position);
        if (!hint->text || distance > fminf(hint->radius, least)) continue;
        nearest = i;
        least = distance;
    }
    return nearest;
}

void coach_update(Coach *coach, const LiveRun *run, float seconds) {
    bool waiting = run->world.disc.state == DISC_RESTING && !run->world.score.in_hand;
    coach->waiting_seconds = waiting ? coach->waiting_seconds + seconds : 0;
    Advice advice = advise(coach, run);
    coach->advice_seconds = advice == coach->advice ? coach->advice_seconds + seconds : 0;
    coach->advice = advice;
    int hint = nearest_hint(run->course, run->world.player.position);
    coach->hint_seconds = hint == coach->hint ? coach->hint_seconds + seconds : 0;
    coach->hint = hint;
}

static const struct {
    const char *lead;
    Action action;
    int count;
    const char *text;
    bool urgent; /* even for an old hand */
} ADVICE[] = {
    [ADVICE_AIM] = {"Press", ACTION_AIM, 1, "to aim"},
    [ADVICE_CHARGE] = {"Hold", ACTION_THROW, 1, "to throw"},
    [ADVICE_HOLD_LONGER] = {"Hold", ACTION_THROW, 1, "longer, up to the mark", true},
    [ADVICE_RELEASE] = {"Let go of", ACTION_THROW, 1, "on the mark"},
    [ADVICE_RUN] = {NULL, ACTION_FORWARD, 4, "Run after your disc"},
    [ADVICE_FACE_DISC] = {"Press", ACTION_FACE, 1, "to face your disc"},
    [ADVICE_JUMP] = {"Press", ACTION_JUMP, 1, "to jump"},
    [ADVICE_SWIM_UP] = {"Hold", ACTION_JUMP, 1, "to swim up"},
    [ADVICE_DIVE] = {"Hold", ACTION_DIVE, 1, "to dive"},
    [ADVICE_GIVE_UP] = {"Hold", ACTION_GIVE_UP, 1, "to give up the disc, for a stroke", true},
    [ADVICE_LEAVE_OVERVIEW] = {"Press", ACTION_OVERVIEW, 1, "to come back down", true},
};

static void draw_advice(const Coach *coach, Ui *ui, float giving_up) {
    bool at_once = coach->novice || ADVICE[coach->advice].urgent;
    float patience = coach->advice == ADVICE_RUN ? RUN_PATIENCE : NOVICE_PATIENCE;
    float age = coach->advice_seconds - (at_once ? patience : USUAL_PATIENCE);
    if (coach->advice == ADVICE_NONE || age < 0) return;
    Prompt prompt = prompt_for_actions(ui, ADVICE[coach->advice].action,
                                       ADVICE[coach->advice].count, ADVICE[coach->advice].text);
    prompt.lead = ADVICE[coach->advice].lead;
    float rise = coach->advice == ADVICE_LEAVE_OVERVIEW ? OVERVIEW_RISE : ADVICE_RISE;
    vec2s at = VEC2(ui->width / 2, ui->height - rise + 18 * (1 - ease_pop(age)));
    Rect pill = rect_around(at, ui_prompt_width(ui, TEXT_BODY, prompt) + 36, 38);
    canvas_panel(ui->canvas, rect_inset(pill, -2.5F), pill.height, INK_WHITE);
    canvas_panel(ui->canvas, pill, pill.height, INK_NIGHT);
    pill.width *= giving_up;
    canvas_panel(ui->canvas, pill, pill.height, INK_CORAL);
    ui_prompt(ui, at, (TextStyle){TEXT_BODY, INK_WHITE, ALIGN_CENTER}, prompt);
}

/* A hint that starts with an action in braces, as in "{jump} Hop up", shows its control. */
static Control take_control(const Ui *ui, const char **text) {
    for (Action action = 0; action < ACTION_COUNT && **text == '{'; action++) {
        size_t length = strlen(action_name(action));
        if (SDL_strncasecmp(*text + 1, action_name(action), length) != 0 ||
            (*text)[length + 1] != '}')
            continue;
        *text += length + 2;
        *text += strspn(*text, " ");
        return input_control(ui->input, action);
    }
    return (Control){0};
}

static void draw_hint(Ui *ui, const char *text, float age) {
    Control control = take_control(ui, &text);
    float lead = fmaxf(ui_cap_width(ui, control), CAP_HEIGHT) + 24;
    TextStyle style = {17, INK_NIGHT, .most_width = HINT_WIDTH - lead - 12};
    Rect card = {UI_MARGIN - (1 - ease_pop(age)) * HINT_WIDTH, HINT_TOP, HINT_WIDTH,
                 canvas_paragraph_height(ui->canvas, style, text) + 24};
    ui_panel(ui, card);
    vec2s pen = VEC2(card.x + 14, card.y + 23);
    if (control.kind != CONTROL_NONE) {
        ui_cap(ui, pen, control);
    } else {
        vec2s middle = VEC2(pen.x + CAP_HEIGHT / 2, pen.y);
        canvas_circle(ui->canvas, middle, CAP_HEIGHT / 2, INK_TEAL);
        canvas_text(ui->canvas, middle, (TextStyle){TEXT_BODY, INK_WHITE, ALIGN_CENTER}, "!");
    }
    canvas_paragraph(ui->canvas, VEC2(card.x + lead, pen.y), style, text);
}

void coach_draw(const Coach *coach, Ui *ui, const LiveRun *run) {
    if (coach->hint != NONE)
        draw_hint(ui, run->course->hints[coach->hint].text, coach->hint_seconds);
    draw_advice(coach, ui, run->pilot.giving_up);
}

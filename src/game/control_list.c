#include "game/control_list.h"

#include "ui/prompt.h"

static const float ROW_PITCH = 30;

typedef enum Situation {
    ON_FOOT = 1,
    HOLDING = 2,
    AIMING = 4,
    CHARGING = 8,
    SWIMMING = 16
} Situation;

static const struct {
    unsigned situations;
    Action action;
    int count;
    const char *text;
} CONTROLS[] = {
    {ON_FOOT | HOLDING | SWIMMING, ACTION_FORWARD, 4, "Move"},
    {ON_FOOT | HOLDING | SWIMMING, ACTION_LOOK_LEFT, 2, "Look"},
    {AIMING, ACTION_LOOK_LEFT, 2, "Direction"},
    {AIMING, ACTION_LOOK_UP, 2, "Pitch"},
    {AIMING, ACTION_FORWARD, 2, "Power"},
    {AIMING, ACTION_LEFT, 2, "Hyzer"},
    {ON_FOOT | HOLDING, ACTION_JUMP, 1, "Jump"},
    {SWIMMING, ACTION_JUMP, 1, "Swim up"},
    {SWIMMING, ACTION_DIVE, 1, "Dive"},
    {HOLDING, ACTION_AIM, 1, "Aim"},
    {HOLDING | AIMING, ACTION_THROW, 1, "Throw"},
    {AIMING, ACTION_FACE, 1, "Reset aim"},
    {AIMING, ACTION_AIM, 1, "Stop aiming"},
    {CHARGING, ACTION_DIVE, 1, "Cancel"},
    {ON_FOOT | SWIMMING, ACTION_FACE, 1, "Face disc"},
    {ON_FOOT | SWIMMING, ACTION_GIVE_UP, 1, "Give up disc"},
    {ON_FOOT | HOLDING, ACTION_OVERVIEW, 1, "Overview"},
    {ON_FOOT | HOLDING | SWIMMING, ACTION_RETRY, 1, "Retry"},
    {ON_FOOT | HOLDING | SWIMMING, ACTION_PAUSE, 1, NULL},
};

static Situation situation_of(const LiveRun *run) {
    if (run->pilot.aiming) return run->pilot.charging ? CHARGING : AIMING;
    if (run->world.score.in_hand) return HOLDING;
    return run->world.player.stance == STANCE_SWIMMING ? SWIMMING : ON_FOOT;
}

void control_list_draw(Ui *ui, const LiveRun *run, const char *pause_text) {
    Situation situation = situation_of(run);
    vec2s pen = VEC2(ui->width - UI_MARGIN + 6, ui->height - UI_MARGIN - CAP_HEIGHT / 2);
    for (int i = COUNT_OF(CONTROLS) - 1; i >= 0; i--) {
        if (!(CONTROLS[i].situations & situation)) continue;
        const char *text = CONTROLS[i].text ? CONTROLS[i].text : pause_text;
        Prompt caps = prompt_for_actions(ui, CONTROLS[i].action, CONTROLS[i].count, "");
        TextStyle style = {TEXT_SMALL, INK_WHITE, ALIGN_RIGHT};
        float caps_width = ui_prompt_width(ui, style.size, caps);
        float width = caps_width + canvas_text_width(ui->canvas, style.size, text) + 14;
        canvas_panel(ui->canvas,
                     (Rect){pen.x - width - 3, pen.y - CAP_HEIGHT / 2, width - 4, CAP_HEIGHT}, 10,
                     ink_faded(INK_BOARD, 0.75F));
        ui_prompt(ui, pen, style, caps);
        canvas_text(ui->canvas, VEC2(pen.x - caps_width - 7, pen.y), style, text);
        pen.y -= ROW_PITCH;
    }
}

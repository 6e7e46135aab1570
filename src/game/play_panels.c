/* The cards and menus that show over the play. */
#include "game/awards.h"
#include "game/hud.h"
#include "game/play_state.h"
#include "game/score_text.h"
#include "ui/lettering.h"
#include "ui/prompt.h"
#include "ui/widgets.h"

static const float PAUSE_WIDTH = 300, RESULT_WIDTH = 350, TITLE_WIDTH = 520;
static const float SIDE_MARGIN = 36;
static const float BUTTON_HEIGHT = 46;

typedef struct Entry {
    PlayChoice choice;
    const char *label; /* NULL leaves it out */
} Entry;

static float entries_height(const Entry *entries, int count) {
    float height = -UI_GAP;
    for (int i = 0; i < count; i++) height += entries[i].label ? BUTTON_HEIGHT + UI_GAP : 0;
    return height;
}

static PlayChoice draw_entries(Ui *ui, Rect space, const Entry *entries, int count) {
    PlayChoice choice = CHOICE_NONE;
    for (int i = 0; i < count; i++) {
        if (entries[i].label && ui_button(ui, ui_cut_top(&space, BUTTON_HEIGHT), entries[i].label))
            choice = entries[i].choice;
    }
    return choice;
}

static const char *leave_label(const Play *play) {
    return play->asked_to_leave ? LEAVE_QUESTION : play->setup.leave;
}

static void draw_goals(Ui *ui, vec2s pen, const Level *level, Ink ink) {
    for (Medal medal = MEDAL_SILVER; medal <= MEDAL_GOLD; medal++) {
        award_draw_medal(ui->canvas, VEC2(pen.x + 14, pen.y - 1), 28, medal);
        pen.x += 34;
        pen.x += 16 + canvas_text(ui->canvas, pen, (TextStyle){TEXT_SMALL, ink},
                                  score_text_goal(level, medal).text);
    }
}

void play_draw_title_card(const Play *play, Ui *ui) {
    const Level *level = play->hole->course->level;
    Canvas *canvas = ui->canvas;
    TextStyle about = {TEXT_BODY, INK_SLATE, .most_width = TITLE_WIDTH - 2 * UI_MARGIN};
    float about_height =
        level->about ? canvas_paragraph_height(canvas, about, level->about) + 4 : 0;
    float height = 138 + about_height;
    Rect card = {SIDE_MARGIN - (1 - ui_entrance(ui, 0.2F)) * (TITLE_WIDTH + SIDE_MARGIN),
                 ui->height - SIDE_MARGIN - height, TITLE_WIDTH, height};
    Rect space = ui_panel(ui, card);
    ui_label(ui, ui_cut_top(&space, 14), (TextStyle){TEXT_SMALL, INK_CORAL},
             play->setup.caption ? play->setup.caption : "Practice");
    Rect heading = ui_cut_top(&space, 40), par = ui_cut_right(&heading, 92);
    ui_label(ui, heading, (TextStyle){TEXT_HEADING, INK_NIGHT}, level->name);
    canvas_panel(canvas, par, par.height, INK_SUN);
    canvas_print(canvas, rect_center(par), (TextStyle){TEXT_LARGE, INK_NIGHT, ALIGN_CENTER},
                 "Par %d", level->par);
    if (level->about) canvas_paragraph(canvas, VEC2(space.x, space.y + 10), about, level->about);
    draw_goals(ui, VEC2(space.x, space.y + about_height + 16), level, INK_NIGHT);

    if (play->setup.taking_turns) {
        char turn[32];
        snprintf(turn, sizeof turn, "Player %d", play->setup.player + 1);
        ui_lettering(ui, VEC2(ui->width / 2, ui->height * 0.2F),
                     (TextStyle){72, INK_SUN, ALIGN_CENTER}, turn, ui->age);
    }
    Prompt skip = prompt_for_menu(ui, MENU_ACCEPT, "Play");
    ui_prompt_bar(ui, (Rect){ui->width - 200, 0, 200, ui->height - SIDE_MARGIN}, &skip, 1);
}

void play_draw_turn(const Play *play, Ui *ui) {
    Rect tag = {ui->width - UI_MARGIN - 96, 74, 96, 21};
    canvas_panel(ui->canvas, tag, tag.height, INK_SUN);
    canvas_print(ui->canvas, rect_center(tag), (TextStyle){TEXT_SMALL, INK_NIGHT, ALIGN_CENTER},
                 "Player %d", play->setup.player + 1);
}

PlayChoice play_draw_pause(const Play *play, Ui *ui) {
    const Entry entries[] = {
        {CHOICE_RESUME, "Resume"},
        {CHOICE_RETRY, "Retry"},
        {CHOICE_SETTINGS, "Settings"},
        {CHOICE_EDIT, play->setup.trial ? NULL : "Edit this hole"},
        {CHOICE_LEAVE, leave_label(play)},
    };
    hud_draw_score(ui, play->hole->course, &play->game->picture.staging.frame);
    float height = entries_height(entries, COUNT_OF(entries)) + 2 * UI_MARGIN + 34;
    Rect panel = {UI_MARGIN - (1 - ui_entrance(ui, 0)) * 80, (ui->height - height) / 2 + 30,
                  PAUSE_WIDTH, height};
    Rect space = ui_panel(ui, panel);
    ui_lettering(ui, VEC2(rect_center(panel).x, panel.y + 8),
                 (TextStyle){48, INK_SUN, ALIGN_CENTER}, "Paused", ui->age);
    ui_cut_top(&space, 26);
    PlayChoice choice = draw_entries(ui, space, entries, COUNT_OF(entries));
    return ui_take(ui, MENU_BACK) ? CHOICE_RESUME : choice;
}

static void draw_figure(Ui *ui, Rect cell, const char *name, const char *figure) {
    canvas_panel(ui->canvas, cell, 12, INK_SAND);
    vec2s middle = rect_center(cell);
    canvas_text(ui->canvas, VEC2(middle.x, middle.y - 8),
                (TextStyle){TEXT_LARGE, INK_NIGHT, ALIGN_CENTER}, figure);
    canvas_text(ui->canvas, VEC2(middle.x, middle.y + 16), (TextStyle){13, INK_SLATE, ALIGN_CENTER},
                name);
}

static void draw_awards(const Play *play, Ui *ui, Rect row) {
    const Course *course = play->hole->course;
    Outcome outcome = play->result.outcome;
    Medal medal = play->from_tee ? medal_earned(course->level, outcome) : MEDAL_NONE;
    static const char *const NAMES[] = {"Practice run", "Bronze medal", "Silver medal",
                                        "Gold medal"};
    award_draw_medal(ui->canvas, rect_center(rect_moved(ui_cut_left(&row, 86), 0, -8)),
                     84 * ui_entrance(ui, 0.25F), medal);
    vec2s pen = VEC2(row.x + 4, row.y + (course->star_count ? 14 : 30));
    canvas_text(ui->canvas, pen, (TextStyle){TEXT_LARGE, INK_NIGHT}, NAMES[medal]);
    pen.y += 26;
    TextStyle note = {TEXT_SMALL, INK_SLATE, .most_width = row.width};
    if (medal == MEDAL_NONE || medal == MEDAL_GOLD) {
        canvas_text(ui->canvas, pen, note, medal ? "The best there is!" : "Not from the tee");
    } else {
        canvas_print(ui->canvas, pen, note, "%s: %s", medal == MEDAL_BRONZE ? "Silver" : "Gold",
                     score_text_goal(course->level, medal + 1).text);
    }
    award_draw_stars(ui->canvas, VEC2(pen.x + 48, pen.y + 32), 32 * ui_entrance(ui, 0.5F),
                     course->star_count, outcome.stars, INK_SLATE);
}

static void draw_figures(const Play *play, Ui *ui, Rect row) {
    Outcome outcome = play->result.outcome;
    char strokes[16];
    snprintf(strokes, sizeof strokes, "%d", outcome.strokes);
    draw_figure(ui, ui_column(row, 0, 3), "Strokes", strokes);
    draw_figure(ui, ui_column(row, 1, 3), "To par",
                score_text_to_par(outcome.strokes, play->hole->course->level->par).text);
    draw_figure(ui, ui_column(row, 2, 3), "Time", score_text_clock(outcome.clock).text);
}

static void draw_best(const Play *play, Ui *ui, Rect row) {
    Finish best = play->best_before;
    if (!play->from_tee) return;
    if (finish_beats(finish_of(play->result.outcome), best)) {
        ui_label(ui, row, (TextStyle){TEXT_BODY, INK_CORAL, ALIGN_CENTER},
                 best.strokes ? "A new best!" : "Your first finish here!");
    } else {
        canvas_print(ui->canvas, rect_center(row), (TextStyle){TEXT_SMALL, INK_SLATE, ALIGN_CENTER},
                     "%s: %s", play->setup.taking_turns ? "Best here" : "Your best",
                     score_text_finish(best).text);
    }
}

PlayChoice play_draw_result(const Play *play, Ui *ui) {
    const Entry entries[] = {
        {CHOICE_ONWARD, play->setup.onward},
        {CHOICE_RETRY, play->setup.taking_turns ? NULL : "Play it again"},
        {CHOICE_WATCH, play->from_tee && play->game->saves ? "Watch it" : NULL},
        {CHOICE_LEAVE, leave_label(play)},
    };
    float height = entries_height(entries, COUNT_OF(entries)) + 2 * UI_MARGIN + 234;
    Rect panel = {ui->width - SIDE_MARGIN - RESULT_WIDTH * (2 * ui_entrance(ui, 0) - 1),
                  (ui->height - height) / 2 + 14, RESULT_WIDTH, height};
    Rect space = ui_panel(ui, panel);
    const char *name =
        score_text_name(play->result.outcome.strokes, play->hole->course->level->par);
    ui_lettering(ui, VEC2(rect_center(panel).x, panel.y + 8),
                 (TextStyle){54, INK_SUN, ALIGN_CENTER, RESULT_WIDTH - 30}, name, ui->age);
    ui_cut_top(&space, 26);
    draw_awards(play, ui, ui_cut_top(&space, 94));
    draw_figures(play, ui, ui_cut_top(&space, 58));
    draw_best(play, ui, ui_cut_top(&space, 24));
    return draw_entries(ui, space, entries, COUNT_OF(entries));
}

#include "game/scorecard.h"

#include "game/score_text.h"
#include "ui/lettering.h"
#include "ui/widgets.h"

enum { MOST_COLUMNS = 9 }; /* of holes; a longer round shows the nine that it has got to */
static const float NAME_WIDTH = 104, CELL_WIDTH = 46, TOTAL_WIDTH = 66, TIME_WIDTH = 86;
static const float HEAD_HEIGHT = 34, ROW_HEIGHT = 52, BUTTON_HEIGHT = 52;
static const float LEAST_WIDTH = 620;

typedef struct Sheet {
    const Round *round;
    int first, count; /* the holes that are shown, within the round */
} Sheet;

typedef struct Cells {
    Rect name, holes, total, standing, time;
} Cells;

static Cells cut_cells(Rect row) {
    Cells cells;
    row = (Rect){row.x + 14, row.y, row.width - 18, row.height};
    cells.name = ui_cut_left(&row, NAME_WIDTH - 22);
    cells.time = ui_cut_right(&row, TIME_WIDTH - UI_GAP);
    cells.standing = ui_cut_right(&row, TOTAL_WIDTH - UI_GAP);
    cells.total = ui_cut_right(&row, TOTAL_WIDTH - UI_GAP);
    cells.holes = row;
    return cells;
}

static void draw_number(Ui *ui, Rect cell, TextStyle style, int number) {
    canvas_print(ui->canvas, rect_center(cell), style, "%d", number);
}

static void draw_heads(Ui *ui, Rect *space, Sheet sheet) {
    const Round *round = sheet.round;
    Rect top = ui_cut_top(space, HEAD_HEIGHT);
    canvas_panel(ui->canvas, top, 12, INK_NIGHT);
    Cells holes = cut_cells(top), pars = cut_cells(ui_cut_top(space, HEAD_HEIGHT - 12));
    TextStyle light = {TEXT_SMALL, INK_WHITE, ALIGN_CENTER},
              dark = {TEXT_BODY, INK_SLATE, ALIGN_CENTER};
    ui_label(ui, holes.name, (TextStyle){TEXT_SMALL, INK_WHITE}, "Hole");
    ui_label(ui, pars.name, (TextStyle){TEXT_BODY, INK_SLATE}, "Par");
    ui_label(ui, holes.total, light, "Total");
    ui_label(ui, holes.standing, light, "To par");
    ui_label(ui, holes.time, light, "Time");
    int total = 0;
    for (int i = 0; i < round->count; i++) total += round->course->holes[round->first + i].par;
    draw_number(ui, pars.total, dark, total);
    for (int i = 0; i < sheet.count; i++) {
        int hole = round->first + sheet.first + i;
        draw_number(ui, ui_column(holes.holes, i, sheet.count), light, hole + 1);
        draw_number(ui, ui_column(pars.holes, i, sheet.count), dark,
                    round->course->holes[hole].par);
    }
}

/* As golfers mark a card: a circle under par, and a square over it. */
static void draw_strokes(Ui *ui, Rect cell, int strokes, int par, float pop) {
    Rect mark = rect_around(rect_center(cell), 36 * pop, 36 * pop);
    if (strokes != par)
        canvas_panel(ui->canvas, mark, strokes < par ? 18 : 5,
                     strokes < par ? INK_TEAL : INK_CORAL);
    if (pop > 0.5F)
        draw_number(ui, cell,
                    (TextStyle){TEXT_LARGE, strokes == par ? INK_NIGHT : INK_WHITE, ALIGN_CENTER},
                    strokes);
}

static void draw_player(Ui *ui, Rect row, Sheet sheet, int player) {
    const Round *round = sheet.round;
    bool leads = round->players > 1 && player == round_leader(round);
    canvas_panel(ui->canvas, row, 12, leads ? INK_SUN : INK_SAND);
    Cells cells = cut_cells(row);
    vec2s name = VEC2(cells.name.x, rect_center(row).y - (leads ? 8.0F : 0.0F));
    canvas_print(ui->canvas, name, (TextStyle){TEXT_BODY, INK_NIGHT},
                 round->players > 1 ? "Player %d" : "You", player + 1);
    if (leads)
        canvas_text(ui->canvas, VEC2(name.x, name.y + 19), (TextStyle){13, INK_NIGHT},
                    round->played < round->count ? "leads" : "wins");
    for (int i = 0; i < sheet.count; i++) {
        int hole = sheet.first + i;
        Rect cell = ui_column(cells.holes, i, sheet.count);
        if (hole >= round->played) {
            canvas_circle(ui->canvas, rect_center(cell), 3, ink_faded(INK_SLATE, 0.4F));
            continue;
        }
        float pop = hole == round->played - 1 ? ui_entrance(ui, 0.35F + 0.15F * (float)player) : 1;
        draw_strokes(ui, cell, round->outcomes[hole][player].strokes,
                     round->course->holes[round->first + hole].par, pop);
    }
    Standing standing = round_standing(round, player);
    TextStyle style = {TEXT_LARGE, INK_NIGHT, ALIGN_CENTER};
    draw_number(ui, cells.total, style, standing.total.strokes);
    ui_label(ui, cells.standing, style,
             score_text_to_par(standing.total.strokes, standing.par).text);
    ui_label(ui, cells.time, (TextStyle){TEXT_BODY, INK_NIGHT, ALIGN_CENTER},
             score_text_clock(standing.total.clock).text);
}

static void draw_heading(Ui *ui, Rect panel, const Round *round) {
    char heading[40] = "Scorecard";
    if (round->played == round->count) {
        SDL_strlcpy(heading, round->new_best ? "Your best round!" : "Round complete!",
                    sizeof heading);
        if (round->players > 1)
            snprintf(heading, sizeof heading, "Player %d wins!", round_leader(round) + 1);
    }
    ui_lettering(ui, VEC2(rect_center(panel).x, panel.y + 6),
                 (TextStyle){52, INK_SUN, ALIGN_CENTER}, heading, ui->age);
}

/* Returns the space for the buttons. */
static Rect draw_sheet(Ui *ui, const Round *round) {
    Sheet sheet = {round, (round->played - 1) / MOST_COLUMNS * MOST_COLUMNS};
    sheet.count = int_min(round->count - sheet.first, MOST_COLUMNS);
    float width = 2 * UI_MARGIN + NAME_WIDTH + (float)sheet.count * (CELL_WIDTH + UI_GAP) +
                  2 * TOTAL_WIDTH + TIME_WIDTH;
    float height = 2 * UI_MARGIN + 58 + 2 * HEAD_HEIGHT + 12 +
                   (float)round->players * (ROW_HEIGHT + UI_GAP) + BUTTON_HEIGHT;
    vec2s center = VEC2(ui->width / 2, ui->height / 2 + 10 + 90 * (1 - ui_entrance(ui, 0)));
    Rect panel = rect_around(center, glm_clamp(width, LEAST_WIDTH, ui->width - UI_MARGIN), height);
    Rect space = ui_panel(ui, panel);
    draw_heading(ui, panel, round);
    ui_cut_top(&space, 20);
    ui_label(ui, ui_cut_top(&space, 22), (TextStyle){TEXT_BODY, INK_SLATE, ALIGN_CENTER},
             round->course->name);
    draw_heads(ui, &space, sheet);
    for (int player = 0; player < round->players; player++)
        draw_player(ui, ui_cut_top(&space, ROW_HEIGHT), sheet, player);
    return ui_cut_bottom(&space, BUTTON_HEIGHT);
}

/* True at the second press. */
static bool draw_leave(Ui *ui, Rect rect, bool *asked) {
    *asked &= ui->feedback != FEEDBACK_MOVE;
    if (!ui_button(ui, rect, *asked ? LEAVE_QUESTION : "Leave the round")) return false;
    *asked = !*asked;
    return !*asked;
}

bool scorecard_show(Game *game, const Round *round) {
    App *app = &game->app;
    bool over = round->played == round->count, asked = false;
    ui_open_page(&app->ui, 0);
    if (over) game_cue(game, CUE_MEDAL);
    while (game_next_frame(game)) {
        app_narrate(app, "scorecard, holes %d, strokes %d", round->played,
                    round_standing(round, round_leader(round)).total.strokes);
        CameraWish wish = {CAMERA_CELEBRATE, .aspect = app_aspect(app),
                           .reduced_motion = game->settings.reduced_motion};
        game->picture.staging.seconds = app->seconds;
        camera_update(&game->picture.camera, app->course, &game->picture.staging.frame, &wish,
                      app->seconds);
        app_draw_scene(app, &game->picture.staging, &(Camera){.view = game->picture.camera.view});
        Ui *ui = app_draw_interface(app);
        Rect buttons = draw_sheet(ui, round);
        if (ui_button(ui, ui_column(buttons, 0, over ? 1 : 2), over ? "Done" : "Next hole"))
            return true;
        if (over ? ui_take(ui, MENU_BACK) : draw_leave(ui, ui_column(buttons, 1, 2), &asked)) break;
    }
    return false;
}

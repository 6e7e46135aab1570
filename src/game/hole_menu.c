#include "base/file.h"
#include "game/awards.h"
#include "game/menu.h"
#include "game/round.h"
#include "game/score_text.h"
#include "game/screens.h"
#include "level/starter.h"
#include "ui/widgets.h"

#include <string.h>

static const float LIST_WIDTH = 420, DETAIL_WIDTH = 400;
static const float ROUND_HEIGHT = 56, HOLE_HEIGHT = 52, LEAST_HOLE_HEIGHT = 40;

enum { ROUND_WIDGET, PLAYERS_WIDGET, FIRST_HOLE_WIDGET }; /* of a course that has holes */

typedef enum Errand {
    ERRAND_NONE,
    ERRAND_ROUND,
    ERRAND_PRACTISE,
    ERRAND_WATCH,
    ERRAND_EDIT,
    ERRAND_NEW
} Errand;

typedef struct HolePage {
    Menu *menu;
    int course_index;
    const CourseEntry *course;
    int selected;
    Scroll scroll;
    int detailed; /* the hole whose details are shown, a moment after it is selected; or NONE */
    bool faulty;  /* that hole is, so the backdrop is another */
    bool has_run[RUN_KIND_COUNT]; /* of that hole as it is now */
    int first_detail_widget;
    int last_focus;
    Errand errand;
    RunKind run; /* to watch */
} HolePage;

static void draw_hole(HolePage *page, Ui *ui, Rect rect, int index) {
    const HoleEntry *hole = &page->course->holes[index];
    Record record = progress_find(&page->menu->game->progress, hole->key);
    Widget widget = ui_widget(ui, rect, true);
    if (widget.step > 0 && page->detailed == index) ui->focus = page->first_detail_widget;
    if (widget.focused) page->selected = index;
    if (widget.activated) page->errand = ERRAND_PRACTISE;

    Rect space = ui_button_face(ui, rect, widget);
    space = (Rect){space.x + 8, space.y, space.width - 16, space.height};
    vec2s number = rect_center(ui_cut_left(&space, 30));
    canvas_circle(ui->canvas, number, 14, index == page->selected ? INK_CORAL : INK_NIGHT);
    canvas_print(ui->canvas, number, (TextStyle){TEXT_SMALL, INK_WHITE, ALIGN_CENTER}, "%d",
                 index + 1);
    award_draw_medal(ui->canvas, rect_center(rect_moved(ui_cut_right(&space, 32), 0, -2)), 32,
                     record.medal);
    award_draw_stars(ui->canvas, rect_center(ui_cut_right(&space, 62)), 20, hole->star_count,
                     (uint32_t)record.stars, ink_faded(INK_SLATE, 0.6F));
    TextStyle par = {TEXT_SMALL, hole->par ? INK_SLATE : INK_CORAL, ALIGN_CENTER};
    canvas_print(ui->canvas, rect_center(ui_cut_right(&space, 44)), par,
                 hole->par ? "Par %d" : "Faults", hole->par);
    ui_label(ui, space, (TextStyle){TEXT_BODY, INK_NIGHT}, hole->name);
}

static void draw_list(HolePage *page, Ui *ui, Rect space) {
    static const char *const PLAYERS[MAX_PLAYERS] = {"One", "Two", "Three", "Four"};
    const CourseEntry *course = page->course;
    if (course->hole_count > 0) {
        if (ui_button(ui, ui_cut_top(&space, ROUND_HEIGHT), "Play the round"))
            page->errand = ERRAND_ROUND;
        int others = page->menu->players - 1;
        ui_choice(ui, ui_cut_top(&space, UI_ROW - 4), "Players", PLAYERS, MAX_PLAYERS, &others);
        page->menu->players = others + 1;
    }
    int rows = course->hole_count + course->loose;
    float pitch =
        glm_clamp((space.height - 6) / (float)rows, LEAST_HOLE_HEIGHT + 6, HOLE_HEIGHT + 6);
    space = ui_scroll_begin(ui, &page->scroll, space, pitch * (float)rows + 6);
    for (int i = 0; i < rows; i++) {
        Rect row = {space.x, space.y + 6 + pitch * (float)i, space.width, pitch - 6};
        if (i < course->hole_count) {
            draw_hole(page, ui, row, i);
        } else if (ui_button(ui, row, "Make a new hole")) {
            page->errand = ERRAND_NEW;
        }
    }
    ui_scroll_end(ui, &page->scroll);
}

static void draw_errands(HolePage *page, Ui *ui, Rect row) {
    static const char *const LABELS[RUN_KIND_COUNT] = {"Best", "Latest", "Author"};
    Rect edit = ui_cut_right(&row, 52),
         lead = ui_cut_left(&row, canvas_text_width(ui->canvas, TEXT_SMALL, "Watch") + 1);
    int column = 0;
    for (RunKind kind = 0; kind < RUN_KIND_COUNT; kind++) {
        if (!page->has_run[kind]) continue;
        if (!ui_button(ui, ui_column(row, column++, RUN_KIND_COUNT), LABELS[kind])) continue;
        page->errand = ERRAND_WATCH;
        page->run = kind;
    }
    if (column > 0) ui_label(ui, lead, (TextStyle){TEXT_SMALL, INK_SLATE}, "Watch");
    if (ui_button(ui, edit, "Edit")) page->errand = ERRAND_EDIT;
}

static void draw_scores(const HolePage *page, Ui *ui, Rect row, const Level *level) {
    Record record =
        progress_find(&page->menu->game->progress, page->course->holes[page->detailed].key);
    float middle = rect_center(row).y;
    TextStyle goal = {TEXT_SMALL, INK_NIGHT, .most_width = row.width - 28};
    if (record.best.strokes > 0) {
        goal.most_width -= UI_GAP + canvas_print(ui->canvas, VEC2(row.x + row.width, middle),
                                                 (TextStyle){TEXT_SMALL, INK_NIGHT, ALIGN_RIGHT},
                                                 "Best: %s", score_text_finish(record.best).text);
    }
    award_draw_medal(ui->canvas, VEC2(row.x + 11, middle - 1), 24, MEDAL_GOLD);
    canvas_print(ui->canvas, VEC2(row.x + 28, middle), goal, "Gold: %s",
                 score_text_goal(level, MEDAL_GOLD).text);
}

static void draw_detail(HolePage *page, Ui *ui, Rect space) {
    const Menu *menu = page->menu;
    page->first_detail_widget = ui->widget_count;
    if (page->detailed == NONE) return;
    const Level *level = page->faulty ? NULL : menu->backdrop.hole.course->level;
    const char *about = !level ? menu->preview_error.message : level->about ? level->about : "";
    space = ui_cut_right(&space, fminf(space.width, DETAIL_WIDTH));
    TextStyle style = {TEXT_SMALL, level ? INK_SLATE : INK_CORAL,
                       .most_width = space.width - 2 * UI_MARGIN};
    float about_height = canvas_paragraph_height(ui->canvas, style, about);
    space = ui_panel(ui, ui_cut_bottom(&space, 2 * UI_MARGIN + 104 + about_height));
    ui_label(ui, ui_cut_top(&space, 22), (TextStyle){TEXT_LARGE, INK_NIGHT},
             page->course->holes[page->detailed].name);
    canvas_paragraph(ui->canvas, VEC2(space.x, space.y + 8), style, about);
    draw_errands(page, ui, ui_cut_bottom(&space, 35));
    if (level) draw_scores(page, ui, ui_cut_bottom(&space, 26), level);
}

static void draw_round_best(const HolePage *page, Ui *ui) {
    Finish best = progress_find(&page->menu->game->progress, page->course->key).best;
    if (best.strokes == 0) return;
    Rect pill = {ui->width - UI_MARGIN - 250, UI_MARGIN + 4, 250, 40};
    ui_board(ui, pill);
    canvas_print(ui->canvas, rect_center(pill), (TextStyle){TEXT_SMALL, INK_WHITE, ALIGN_CENTER},
                 "Best round: %s", score_text_finish(best).text);
}

/* Returns its path. */
static const char *make_hole(Game *game, Arena *arena) {
    const char *path;
    int number = 0;
    do {
        path = arena_format(arena, "%s/my-hole-%d.yaml", game->levels, ++number);
    } while (file_exists(path));
    Error error;
    if (!starter_write(arena, path, &error) || !game_edit(game, path, &error))
        game_report(game, &error);
    return path;
}

/* Returns the path of the hole to select afterwards, in the arena. */
static const char *run_errand(HolePage *page, Arena *arena) {
    Menu *menu = page->menu;
    Game *game = menu->game;
    Error error;
    switch (page->errand) {
    case ERRAND_ROUND: round_play(game, page->course, menu->players); break;
    case ERRAND_PRACTISE:
        page->selected = round_practise(game, page->course, page->selected, menu->players);
        break;
    case ERRAND_WATCH: game_watch_file(game, menu->backdrop.hole.runs[page->run]); break;
    case ERRAND_NEW: return make_hole(game, arena);
    default:
        if (!game_edit(game, page->course->holes[page->detailed].path, &error))
            game_report(game, &error);
    }
    return arena_format(arena, "%s", page->course->holes[page->selected].path);
}

/* The levels may have been edited, added or removed meanwhile. */
static void come_back(HolePage *page, const char *selected) {
    Menu *menu = page->menu;
    menu_scan(menu);
    page->course = &menu->library.courses[int_min(page->course_index, menu->library.count - 1)];
    page->selected = 0;
    for (int i = 0; i < page->course->hole_count; i++) {
        if (strcmp(page->course->holes[i].path, selected) == 0) page->selected = i;
    }
    int focus = page->errand == ERRAND_ROUND ? ROUND_WIDGET : FIRST_HOLE_WIDGET + page->selected;
    page->errand = ERRAND_NONE;
    page->detailed = NONE;
    page->last_focus = focus;
    Error error;
    if (page->course->hole_count == 0 ||
        !backdrop_open(&menu->backdrop, menu->game, page->course->holes[page->selected].path,
                       &error)) {
        backdrop_resume(&menu->backdrop, menu->game);
    }
    ui_open_page(&menu->game->app.ui, focus);
}

static void preview(HolePage *page) {
    if (page->course->hole_count == 0) return;
    bool shown = menu_preview(page->menu, &page->course->holes[page->selected]);
    if (page->detailed == page->selected || (!shown && !page->menu->preview_failed)) return;
    page->detailed = page->selected;
    page->faulty = !shown;
    Arena arena = {0};
    Replay run;
    for (RunKind kind = 0; kind < RUN_KIND_COUNT; kind++)
        page->has_run[kind] =
            shown && hole_load_run(&page->menu->backdrop.hole, &arena, kind, &run);
    arena_free(&arena);
}

/* Keys that leave the details lead back to the hole that those are of, wherever it is listed. */
static void return_from_details(const HolePage *page, Ui *ui) {
    const bool *keys = ui->input->frame.menu;
    bool off_the_left = keys[MENU_LEFT] && page->last_focus == page->first_detail_widget;
    bool in_details = page->detailed != NONE && page->last_focus >= page->first_detail_widget;
    if (in_details && (off_the_left || ui->focus < page->first_detail_widget))
        ui->focus = FIRST_HOLE_WIDGET + page->detailed;
}

void hole_menu(Menu *menu, int course) {
    Game *game = menu->game;
    HolePage page = {menu, course, &menu->library.courses[course], .detailed = NONE};
    ui_open_page(&game->app.ui, ROUND_WIDGET);
    while (game_next_frame(game)) {
        app_narrate(&game->app, "holes: %s", page.course->name);
        preview(&page);
        return_from_details(&page, &game->app.ui);
        menu->backdrop.subject = VEC2(0.68F, 0.42F);
        Ui *ui = backdrop_draw(game);
        Rect space = menu_space(ui);
        draw_list(&page, ui,
                  rect_moved(ui_cut_left(&space, fminf(LIST_WIDTH, space.width * 0.49F)),
                             (ui_entrance(ui, 0) - 1) * LIST_WIDTH, 0));
        draw_detail(&page, ui, rect_moved(space, UI_GAP, 0));
        page.last_focus = ui->focus;
        draw_round_best(&page, ui);
        if (menu_draw_frame(ui, page.course->name, "Choose")) return;
        if (page.errand == ERRAND_NONE) continue;
        Arena arena = {0};
        const char *selected = run_errand(&page, &arena);
        if (!game->app.quitting) come_back(&page, selected);
        arena_free(&arena);
    }
}

#include "game/menu.h"

#include "base/file.h"
#include "game/screens.h"
#include "ui/icons.h"
#include "ui/lettering.h"
#include "ui/widgets.h"

#include <string.h>

static const float PREVIEW_DELAY = 0.18F; /* s; building scenes would make a moving focus stutter */
static const float SIDE_MARGIN = 36;
static const float HEADING_HEIGHT = 88, FOOTER_HEIGHT = 76;
static const float LOGO_SIZE = 148;
static const float BUTTON_WIDTH = 290, BUTTON_HEIGHT = 58;

void menu_scan(Menu *menu) {
    Arena *arena = &menu->library_arena;
    arena_free(arena);
    menu->wanted_preview = NULL;
    menu->library = library_scan(arena, path_of_data(arena, "levels"), menu->game->levels);
}

static bool is_in_backdrop(const Menu *menu, const HoleEntry *hole) {
    const Hole *shown = &menu->backdrop.hole;
    return strcmp(hole->path, shown->path) == 0 && hole->key.version == shown->key.version;
}

bool menu_preview(Menu *menu, const HoleEntry *hole) {
    if (hole != menu->wanted_preview) {
        menu->wanted_preview = hole;
        menu->wanted_seconds = 0;
        menu->preview_opened = menu->preview_failed = false;
    }
    if (menu->preview_opened || is_in_backdrop(menu, hole)) return true;
    menu->wanted_seconds += menu->game->app.seconds;
    if (menu->wanted_seconds < PREVIEW_DELAY || menu->preview_failed) return false;
    menu->preview_opened =
        backdrop_open(&menu->backdrop, menu->game, hole->path, &menu->preview_error);
    menu->preview_failed = !menu->preview_opened;
    return menu->preview_opened;
}

Rect menu_space(const Ui *ui) {
    return (Rect){SIDE_MARGIN, HEADING_HEIGHT, ui->width - 2 * SIDE_MARGIN,
                  ui->height - HEADING_HEIGHT - FOOTER_HEIGHT};
}

bool menu_draw_frame(Ui *ui, const char *heading, const char *accept) {
    TextStyle style = {46, INK_WHITE, .most_width = ui->width - 2 * SIDE_MARGIN};
    ui_lettering(ui, VEC2(SIDE_MARGIN + 4, HEADING_HEIGHT / 2), style, heading, ui->age);
    return ui_footer(ui, rect_inset(ui_screen(ui), UI_MARGIN),
                     prompt_for_menu(ui, MENU_ACCEPT, accept));
}

/* A disc comes in on the hyzer line that the game is named for. */
static void draw_logo(Ui *ui, vec2s at, float size) {
    enum { POINTS = 24 };
    float width = canvas_text_width(ui->canvas, size, "Hyzer"),
          flown = glm_smoothstep(0.1F, 0.9F, ui->age);
    vec2s last = at;
    for (int i = 0; i <= POINTS; i++) {
        float share = flown * (float)i / POINTS;
        last = VEC2(at.x + width * (0.2F + 0.84F * share),
                    at.y - size * (0.47F + 0.95F * share * (1.02F - share)));
        if (i % 2 == 0 && i < POINTS - 2)
            canvas_circle(ui->canvas, last, size * (0.012F + 0.026F * share), INK_WHITE);
    }
    ui_lettering(ui, at, (TextStyle){size, INK_SUN}, "Hyzer", ui->age);
    float bank = 0.45F + 0.06F * sinf(2 * ui->age);
    canvas_ellipse(ui->canvas, last, VEC2(size * 0.3F, size * 0.175F), bank, INK_NIGHT);
    icon_disc(ui->canvas, last, size * 0.52F, bank, INK_CORAL);
    ui_lettering(ui, VEC2(at.x + 8, at.y + size * 0.82F), (TextStyle){size * 0.19F, INK_WHITE},
                 "Disc golf on tiny planets", ui->age - 0.2F);
}

typedef enum TitleChoice { TITLE_PLAY, TITLE_SETTINGS, TITLE_QUIT, TITLE_NOTHING } TitleChoice;

static TitleChoice draw_title(Ui *ui) {
    static const char *const LABELS[] = {"Play", "Settings", "Quit"};
    float left = fmaxf(ui->width * 0.07F, SIDE_MARGIN);
    draw_logo(ui, VEC2(left, ui->height * 0.25F), LOGO_SIZE);
    TitleChoice choice = TITLE_NOTHING;
    for (int i = 0; i < COUNT_OF(LABELS); i++) {
        float slide = (1 - ui_entrance(ui, 0.1F + 0.06F * (float)i)) * (left + BUTTON_WIDTH + 10);
        Rect rect = {left + 8,
                     ui->height * 0.25F + LOGO_SIZE + 36 + (float)i * (BUTTON_HEIGHT + 12),
                     BUTTON_WIDTH, BUTTON_HEIGHT};
        if (ui_button(ui, rect_moved(rect, -slide, 0), LABELS[i])) choice = (TitleChoice)i;
        ui_settle(ui, rect);
    }
    return choice;
}

static void title_menu(Menu *menu) {
    Game *game = menu->game;
    ui_open_page(&game->app.ui, TITLE_PLAY);
    while (game_next_frame(game)) {
        app_narrate(&game->app, "title");
        menu->backdrop.close = true;
        menu->backdrop.subject = VEC2(0.68F, 0.55F);
        TitleChoice choice = draw_title(backdrop_draw(game));
        if (choice == TITLE_QUIT) return;
        if (choice == TITLE_PLAY) course_menu(menu);
        if (choice == TITLE_SETTINGS) settings_menu(game);
        if (choice != TITLE_NOTHING) ui_open_page(&game->app.ui, (int)choice);
    }
}

/* The hole that the player has got to: the first that they have not finished. */
static bool open_first_backdrop(Menu *menu, Error *error) {
    error_format(error, "there are no levels in %s", path_of_data(&menu->library_arena, "levels"));
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < menu->library.count; i++) {
            const CourseEntry *course = &menu->library.courses[i];
            for (int j = 0; j < course->hole_count; j++) {
                const HoleEntry *hole = &course->holes[j];
                if (pass == 0 && progress_find(&menu->game->progress, hole->key).best.strokes)
                    continue;
                if (backdrop_open(&menu->backdrop, menu->game, hole->path, error)) return true;
            }
        }
    }
    return false;
}

static void open_dropped_files(Game *game) {
    while (game->app.dropped[0] && !game->app.quitting) {
        char path[sizeof game->app.dropped];
        memcpy(path, game->app.dropped, sizeof path);
        game->app.dropped[0] = '\0';
        Error error;
        if (path_has_extension(path, ".replay")) {
            game_watch_file(game, path);
        } else if (!game_play_file(game, path, NULL, "Title screen", &error)) {
            game_report(game, &error);
        }
    }
}

bool game_menu(Game *game, Error *error) {
    Menu menu = {game, .players = 1, .backdrop.close = true};
    menu_scan(&menu);
    bool opened = open_first_backdrop(&menu, error);
    game->backdrop = &menu.backdrop;
    for (bool again = opened; again; again = game->app.dropped[0] && !game->app.quitting) {
        if (game->app.dropped[0]) {
            open_dropped_files(game);
            backdrop_resume(&menu.backdrop, game);
        }
        title_menu(&menu);
    }
    game->backdrop = NULL;
    backdrop_close(&menu.backdrop);
    arena_free(&menu.library_arena);
    return opened;
}

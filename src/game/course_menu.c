#include "game/awards.h"
#include "game/menu.h"
#include "scene/palette.h"
#include "ui/icons.h"
#include "ui/widgets.h"

static const float CARD_WIDTH = 480, CARD_HEIGHT = 112, LEAST_CARD_HEIGHT = 92;
enum { MOST_MEDAL_ICONS = 9 };

/* A little planet in the course's colours, with a basket on top. */
static void draw_planet(Canvas *canvas, Rect tile, const CourseEntry *course, float sway) {
    const Palette *palette = palette_of(course->hole_count ? course->holes[0].theme : THEME_MEADOW);
    Ink land = ink_of_color(palette->surfaces[SURFACE_GRASS]),
        sea = ink_of_color(palette->water_shallow);
    if (course->loose) land = INK_SAND;
    canvas_gradient(canvas, tile, 14, ink_of_color(palette->space), ink_of_color(palette->sky));
    float radius = tile.width * 0.29F;
    vec2s center = rect_center(rect_moved(tile, 0, radius * 0.36F));
    canvas_circle(canvas, center, radius * 1.16F, ink_faded(ink_of_color(palette->horizon), 0.45F));
    for (int i = 0; i < 2; i++) {
        float angle = (i ? 1.25F : -1.0F) + sway;
        canvas_line(canvas, vec2_polar(center, angle, radius),
                    vec2_polar(center, angle, radius * 1.25F), 3, ink_of_color(palette->bark));
        canvas_circle(canvas, vec2_polar(center, angle, radius * 1.35F), radius * 0.22F,
                      ink_of_color(palette->foliage[i]));
    }
    canvas_gradient(canvas, rect_around(center, 2 * radius, 2 * radius), radius,
                    ink_mixed(land, INK_WHITE, 0.2F), ink_mixed(land, INK_NIGHT, 0.25F));
    canvas_ellipse(canvas, vec2_polar(center, 2.2F + sway, radius * 0.4F),
                   VEC2(radius * 0.46F, radius * 0.32F), sway - 0.6F, sea);
    canvas_circle(canvas, vec2_polar(center, -1.1F + sway, radius * 0.52F), radius * 0.17F, sea);
    icon_basket(canvas, vec2_polar(center, 0, radius * 1.4F), radius * 0.85F, INK_WHITE);
}

static void draw_tally(Ui *ui, Rect row, const Progress *progress, const CourseEntry *course) {
    int stars = 0, star_count = 0, finished = 0;
    float middle = rect_center(row).y;
    for (int i = 0; i < course->hole_count; i++) {
        Record record = progress_find(progress, course->holes[i].key);
        stars += __builtin_popcount((unsigned)record.stars);
        star_count += course->holes[i].star_count;
        finished += record.best.strokes > 0;
        if (course->hole_count <= MOST_MEDAL_ICONS)
            award_draw_medal(ui->canvas, VEC2(row.x + 12 + 27 * (float)i, middle - 1), 26,
                             record.medal);
    }
    TextStyle style = {TEXT_SMALL, INK_NIGHT};
    if (course->hole_count > MOST_MEDAL_ICONS)
        canvas_print(ui->canvas, VEC2(row.x, middle), style, "%d of %d holes finished", finished,
                     course->hole_count);
    if (star_count == 0) return;
    style.align = ALIGN_RIGHT;
    float right = row.x + row.width;
    right -= canvas_print(ui->canvas, VEC2(right, middle), style, "%d / %d",
                          int_min(stars, star_count), star_count);
    icon_star(ui->canvas, VEC2(right - 15, middle), 22, true, INK_SLATE);
}

static bool draw_card(Ui *ui, Rect rect, const Progress *progress, const CourseEntry *course) {
    Widget widget = ui_widget(ui, rect, false);
    Rect space = rect_inset(ui_button_face(ui, rect, widget), 9);
    draw_planet(ui->canvas, ui_cut_left(&space, space.height), course,
                0.25F * widget.glow * sinf(3 * ui->age));
    space = (Rect){space.x + 6, space.y, space.width - 14, space.height};
    float line = space.height / 3;
    ui_label(ui, (Rect){space.x, space.y + 1, space.width, line},
             (TextStyle){TEXT_LARGE, INK_NIGHT}, course->name);
    ui_label(ui, (Rect){space.x, space.y + line - 1, space.width, line},
             (TextStyle){TEXT_SMALL, ink_mixed(INK_SLATE, INK_NIGHT, widget.glow)}, course->about);
    draw_tally(ui, ui_cut_bottom(&space, line), progress, course);
    return widget.activated;
}

static int draw_cards(Ui *ui, const Menu *menu, Scroll *scroll) {
    Rect space = menu_space(ui);
    space.width = CARD_WIDTH;
    int count = menu->library.count, chosen = NONE;
    float pitch = glm_clamp((space.height - 4) / (float)count, LEAST_CARD_HEIGHT + UI_GAP,
                            CARD_HEIGHT + UI_GAP + 6);
    space = ui_scroll_begin(ui, scroll, space, pitch * (float)count);
    for (int i = 0; i < count; i++) {
        float slide = (1 - ui_entrance(ui, 0.04F * (float)int_min(i, 6))) * CARD_WIDTH * 1.1F;
        Rect card = {space.x, space.y + 4 + pitch * (float)i, space.width, pitch - UI_GAP - 2};
        if (draw_card(ui, rect_moved(card, -slide, 0), &menu->game->progress,
                      &menu->library.courses[i]))
            chosen = i;
        ui_settle(ui, card);
    }
    ui_scroll_end(ui, scroll);
    return chosen;
}

void course_menu(Menu *menu) {
    Game *game = menu->game;
    Scroll scroll = {0};
    menu_scan(menu);
    ui_open_page(&game->app.ui, 0);
    while (game_next_frame(game)) {
        const CourseEntry *focused =
            &menu->library.courses[int_clamp(game->app.ui.focus, 0, menu->library.count - 1)];
        app_narrate(&game->app, "courses: %s", focused->name);
        if (focused->hole_count > 0) menu_preview(menu, &focused->holes[0]);
        menu->backdrop.close = false;
        menu->backdrop.subject = VEC2(0.72F, 0.5F);
        Ui *ui = backdrop_draw(game);
        int chosen = draw_cards(ui, menu, &scroll);
        if (menu_draw_frame(ui, "Choose a course", "Choose")) return;
        if (chosen == NONE) continue;
        hole_menu(menu, chosen);
        ui_open_page(ui, chosen);
    }
}

/* The canvas and the widgets, in a window that is on no screen. */
#include "base/random.h"
#include "support/test.h"
#include "ui/app.h"
#include "ui/widgets.h"

#include <string.h>

enum { WIDTH = 900, HEIGHT = 720, GL_RED_CHANNEL = 0x1903, GL_BYTES = 0x1401 };

static App app;
static uint8_t reds[HEIGHT][WIDTH]; /* from the bottom */

static int open_app(void **state) {
    (void)state;
    Error error;
    return !app_open(
        &app, (AppSpec){{WIDTH, HEIGHT, .offscreen = true}, QUALITY_LOW, .driver = {0.1F}}, &error);
}

static int close_app(void **state) {
    (void)state;
    app_close(&app);
    return 0;
}

static Ui *next_frame(void) {
    assert_true(app_next_frame(&app));
    return app_draw_interface(&app);
}

static Canvas *begin_picture(float scale) {
    assert_true(app_next_frame(&app));
    canvas_begin(app.ui.canvas, WIDTH, HEIGHT, scale);
    canvas_panel(app.ui.canvas, (Rect){0, 0, WIDTH / scale, HEIGHT / scale}, 0, INK(0));
    return app.ui.canvas;
}

typedef struct Coverage {
    double area;     /* pixels */
    double softness; /* the share of the touched pixels that are only partly covered */
} Coverage;

static Coverage end_picture(void) {
    canvas_end(app.ui.canvas);
    void (*read_pixels)(int, int, int, int, unsigned, unsigned, void *);
    void *address = SDL_GL_GetProcAddress("glReadPixels");
    memcpy(&read_pixels, &address, sizeof address);
    read_pixels(0, 0, WIDTH, HEIGHT, GL_RED_CHANNEL, GL_BYTES, reds);
    double sum = 0, touched = 0, partial = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int red = reds[i / WIDTH][i % WIDTH];
        sum += red;
        touched += red > 8;
        partial += red > 8 && red < 247;
    }
    return (Coverage){sum / 255, touched > 0 ? partial / touched : 0};
}

static Coverage picture_of_text(float scale, const char *text) {
    canvas_text(begin_picture(scale), VEC2(10.3F, 40.6F), (TextStyle){30, INK_WHITE}, text);
    return end_picture();
}

static void press(SDL_Scancode key) {
    for (int down = 1; down >= 0; down--) {
        SDL_PushEvent(&(SDL_Event){.key = {down ? SDL_KEYDOWN : SDL_KEYUP, .state = (Uint8)down,
                                           .keysym = {key, SDL_GetKeyFromScancode(key)}}});
    }
}

TEST(shapes_cover_their_true_area_and_clipping_cuts_it) {
    canvas_circle(begin_picture(2), VEC2(100, 100), 50, INK_WHITE);
    assert_near(end_picture().area, PI * 100 * 100, 150);
    canvas_panel(begin_picture(1), (Rect){10, 10, 200, 40}, 40, INK_WHITE);
    assert_near(end_picture().area, 160 * 40 + PI * 20 * 20, 30);
    canvas_ring(begin_picture(1), VEC2(100, 100), 50, 4, INK_WHITE);
    assert_near(end_picture().area, TAU * 50 * 4, 20);

    Canvas *canvas = begin_picture(1);
    canvas_clip(canvas, &(Rect){20, 0, 30, 25});
    canvas_panel(canvas, (Rect){0, 10, 100, 100}, 0, INK_WHITE);
    assert_near(end_picture().area, 30 * 15, 1);
    assert_int_equal(reds[HEIGHT - 1 - 12][22], 255);
}

TEST(an_outline_is_as_thick_round_its_corners_as_along_its_sides) {
    for (int width = 1; width <= 7; width += 3) {
        canvas_outline(begin_picture(1), (Rect){20, 20, 200, 100}, 16, (float)width, INK_WHITE);
        float middle = 16 + (float)(width % 2) / 2; /* an odd one lies half a pixel further out */
        assert_near(end_picture().area, (2 * 168 + 2 * 68 + TAU * middle) * (float)width, 3);
    }
}

TEST(overlapping_panels_and_shapes_lie_in_the_order_in_which_they_were_drawn) {
    Random random = {1};
    for (int picture = 0; picture < 10; picture++) {
        static uint8_t expected[HEIGHT][WIDTH];
        memset(expected, 0, sizeof expected);
        Canvas *canvas = begin_picture(1);
        for (int i = 1; i < 60; i++) {
            int x = random_below(&random, 700), y = random_below(&random, 520);
            int width = 1 + random_below(&random, 200), height = 1 + random_below(&random, 200);
            Rect rect = {(float)x, (float)y, (float)width, (float)height};
            canvas_panel(canvas, rect, 0, (Ink){(uint8_t)(4 * i), 0, 0, 255});
            for (int row = y; row < y + height; row++)
                memset(&expected[HEIGHT - 1 - row][x], 4 * i, (size_t)width);
        }
        end_picture();
        assert_memory_equal(reds, expected, sizeof reds);
    }
}

TEST(text_at_double_density_has_twice_the_size_and_edges_that_are_no_wider) {
    Coverage single = picture_of_text(1, "Hyzer 123"), twice = picture_of_text(2, "Hyzer 123");
    assert_near(twice.area / single.area, 4, 0.1);
    assert_below(twice.softness, 0.65 * single.softness);
}

TEST(what_the_font_lacks_shows_as_one_placeholder_for_each_character) {
    double box = picture_of_text(1, "月").area;
    assert_above(box, 20);
    assert_near(picture_of_text(1, "月🥏\xff").area, 3 * box, 1);
    assert_above(picture_of_text(1, "é").area, picture_of_text(1, "e").area + 5);
}

TEST(text_is_unharmed_when_the_glyphs_overflow_their_texture) {
    double before = picture_of_text(1, "Par").area;
    Canvas *canvas = begin_picture(1);
    canvas_text(canvas, VEC2(10, 40), (TextStyle){30, INK_WHITE}, "Par");
    for (int size = 300; size < 900; size += 40)
        canvas_text(canvas, VEC2(0, 5000), (TextStyle){(float)size, INK_WHITE}, "WM@");
    canvas_text(canvas, VEC2(10, 90), (TextStyle){30, INK_WHITE}, "Par");
    assert_near(end_picture().area, 2 * before, 1);
}

TEST(long_text_is_cut_or_wrapped_inside_its_width) {
    const char *text = "Throw over the horizon, then run after it. Überraschungsüberraschung";
    Canvas *canvas = begin_picture(1);
    TextStyle style = {20, INK_WHITE, .most_width = 150};
    assert_between(canvas_text(canvas, VEC2(0, 20), style, text), 120, 150);
    assert_between(canvas_paragraph(canvas, VEC2(0, 60), style, text), 5 * 26 - 1, 6 * 26 + 1);
    assert_above(end_picture().area, 1000);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 153; x < WIDTH; x++) assert_int_equal(reds[y][x], 0);
    }
}

TEST(the_screen_has_its_least_size_in_any_window_at_any_text_size) {
    static const int SIZES[][2] = {{320, 240},   {800, 600},  {1280, 720},
                                   {2560, 1440}, {600, 1200}, {3440, 900}};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        float scale = ui_scale(SIZES[i][0], SIZES[i][1], 1.25F);
        assert_above((float)SIZES[i][0] / scale, UI_LEAST_WIDTH - 0.01F);
        assert_above((float)SIZES[i][1] / scale, UI_LEAST_HEIGHT - 0.01F);
        assert_above(scale, 1.05F * ui_scale(SIZES[i][0], SIZES[i][1], 1));
    }
}

TEST(a_click_picks_the_same_button_at_double_pixel_density) {
    for (int density = 1; density <= 2; density++) {
        Ui *ui = next_frame();
        ui_open_page(ui, NONE);
        ui->scale = ui_scale(WIDTH * density, HEIGHT * density, 1);
        SDL_Event click = {.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT,
                                      .state = SDL_PRESSED, .x = 410, .y = 310}};
        ui_handle(ui, &click, (float)density);
        assert_false(ui_button(ui, (Rect){190, 140, 40, 30}, "Half"));
        assert_false(ui_button(ui, (Rect){800, 600, 40, 30}, "Twice"));
        assert_true(ui_button(ui, (Rect){400, 300, 20, 20}, "This"));
        ui->pointer.down = false;
    }
}

static int draw_grid(Ui *ui) {
    int chosen = NONE;
    for (int i = 0; i < 9; i++) {
        int row = i / 3;
        if (ui_button(ui, ui_column((Rect){0, 50 * (float)row, 600, UI_ROW}, i % 3, 3), "Go"))
            chosen = i;
    }
    return chosen;
}

TEST(keys_pressed_within_one_slow_frame_all_move_the_focus_in_order) {
    ui_open_page(&app.ui, 0);
    draw_grid(next_frame());
    const SDL_Scancode keys[] = {SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP,    SDL_SCANCODE_UP,
                                 SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN};
    for (int i = 0; i < COUNT_OF(keys); i++) press(keys[i]);
    int chosen = NONE;
    for (int i = 0; i <= COUNT_OF(keys); i++) chosen = int_max(chosen, draw_grid(next_frame()));
    assert_int_equal(chosen, 5);
}

TEST(a_list_scrolls_to_keep_the_focus_in_view) {
    Scroll scroll = {0};
    Rect view = {0, 100, 300, 200};
    ui_open_page(&app.ui, 17);
    for (int frame = 0; frame < 10; frame++) {
        Ui *ui = next_frame();
        Rect space = ui_scroll_begin(ui, &scroll, view, 20 * (UI_ROW + UI_GAP));
        for (int i = 0; i < 20; i++) ui_button(ui, ui_cut_top(&space, UI_ROW), "Go");
        ui_scroll_end(ui, &scroll);
    }
    assert_between(app.ui.widgets[17].y, view.y, view.y + view.height - UI_ROW);
}

TEST(a_text_field_takes_whole_characters_and_return_enters_them) {
    TextEntry entry;
    ui_open_page(&app.ui, 0);
    press(SDL_SCANCODE_RETURN);
    for (int i = 0; i < 2; i++)
        assert_false(ui_text_field(next_frame(), (Rect){0, 0, 300, UI_ROW}, "Name", "old", &entry));
    SDL_PushEvent(&(SDL_Event){.text = {SDL_TEXTINPUT, .text = "né月"}});
    press(SDL_SCANCODE_BACKSPACE);
    press(SDL_SCANCODE_RETURN);
    assert_true(ui_text_field(next_frame(), (Rect){0, 0, 300, UI_ROW}, "Name", "old", &entry));
    assert_string_equal(entry.text, "né");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_cover_their_true_area_and_clipping_cuts_it),
        cmocka_unit_test(an_outline_is_as_thick_round_its_corners_as_along_its_sides),
        cmocka_unit_test(overlapping_panels_and_shapes_lie_in_the_order_in_which_they_were_drawn),
        cmocka_unit_test(text_at_double_density_has_twice_the_size_and_edges_that_are_no_wider),
        cmocka_unit_test(what_the_font_lacks_shows_as_one_placeholder_for_each_character),
        cmocka_unit_test(text_is_unharmed_when_the_glyphs_overflow_their_texture),
        cmocka_unit_test(long_text_is_cut_or_wrapped_inside_its_width),
        cmocka_unit_test(the_screen_has_its_least_size_in_any_window_at_any_text_size),
        cmocka_unit_test(a_click_picks_the_same_button_at_double_pixel_density),
        cmocka_unit_test(keys_pressed_within_one_slow_frame_all_move_the_focus_in_order),
        cmocka_unit_test(a_list_scrolls_to_keep_the_focus_in_view),
        cmocka_unit_test(a_text_field_takes_whole_characters_and_return_enters_them),
    };
    return cmocka_run_group_tests(tests, open_app, close_app);
}

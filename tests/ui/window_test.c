#include "support/test.h"
#include "ui/window.h"

TEST(fullscreen_takes_the_desktops_size_and_leaves_its_mode_alone) {
    Window window;
    Error error;
    assert_true(window_open(&window, (WindowSpec){400, 300, .offscreen = true}, &error));
    SDL_DisplayMode desktop, current;
    assert_int_equal(SDL_GetDesktopDisplayMode(0, &desktop), 0);
    window_set_fullscreen(&window, true);
    int width, height;
    window_pixels(&window, &width, &height);
    assert_int_equal(width, desktop.w);
    assert_int_equal(height, desktop.h);
    assert_int_equal(SDL_GetCurrentDisplayMode(0, &current), 0);
    assert_int_equal(current.w, desktop.w);

    window_close(&window);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fullscreen_takes_the_desktops_size_and_leaves_its_mode_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

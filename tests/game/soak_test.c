/* Seeded random keys, mouse moves and pad changes in play. With SOAK_MINUTES set, as by
 * scripts/soak, the tour is of every shipped hole in a real window, for that long. */
#include "base/random.h"
#include "game/library.h"
#include "puppet.h"

#include <stdio.h>
#include <unistd.h>

static const SDL_Scancode KEYS[] = {
    SDL_SCANCODE_W,      SDL_SCANCODE_A,      SDL_SCANCODE_S,    SDL_SCANCODE_D,
    SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,   SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT,
    SDL_SCANCODE_SPACE,  SDL_SCANCODE_LSHIFT, SDL_SCANCODE_F,    SDL_SCANCODE_RETURN,
    SDL_SCANCODE_RETURN, SDL_SCANCODE_Q,      SDL_SCANCODE_E,    SDL_SCANCODE_H,
    SDL_SCANCODE_TAB,    SDL_SCANCODE_M,      SDL_SCANCODE_G,
};

static void fidget(Puppet *puppet, Random *random) {
    int what = random_below(random, 20), which = random_below(random, 1000);
    float amount = random_between(random, -1, 1);
    if (what < 12) {
        puppet_key(KEYS[which % COUNT_OF(KEYS)], amount > 0.2F);
    } else if (what < 15) {
        SDL_PushEvent(&(SDL_Event){
            .motion = {SDL_MOUSEMOTION, .xrel = which - 500, .yrel = (int)(amount * 300)}});
    } else if (what < 19) {
        puppet_axis(puppet, which % SDL_CONTROLLER_AXIS_MAX,
                    which % 6 < 4 ? amount : fabsf(amount));
    } else if (which < 100) {
        puppet_unplug(puppet);
        puppet_plug_in(puppet);
    }
}

TEST(whatever_is_pressed_the_recording_verifies) {
    enum { FRAMES = 500 };
    puppet_move_house("home");
    static Puppet puppet = {TESTS_FOLDER "/runs/pond.yaml"};
    puppet.record = scratch_path("soak.replay");
    puppet_start(&puppet);
    puppet_plug_in(&puppet);
    Random random = {11};
    for (int frame = 0; frame < FRAMES; frame++) {
        fidget(&puppet, &random);
        puppet_frames(&puppet, 1);
        if (strstr(puppet_state(&puppet), "paused")) puppet_tap(&puppet, SDL_SCANCODE_ESCAPE);
    }
    puppet_stop(&puppet);
    assert_true(puppet.succeeded);

    Arena arena = {0};
    Replay played;
    assert_true(replay_load(&arena, puppet.record, &played, &puppet.error));
    const Course *course = replay_course(&arena, &played, &puppet.error);
    Outcome again =
        replay_from_commands(&arena, course, played.commands, played.outcome.ticks).outcome;
    assert_above(again.strokes, 1);
    assert_int_equal(again.hash, played.outcome.hash);
    arena_free(&arena);
}

static const double MOST_GROWTH = 1.1; /* of resident memory, after the first half of a soak */

static double resident_mebibytes(void) {
    long pages = 0;
    FILE *file = fopen("/proc/self/statm", "r");
    assert_non_null(file);
    assert_int_equal(fscanf(file, "%*d %ld", &pages), 1);
    fclose(file);
    return (double)pages * (double)sysconf(_SC_PAGESIZE) / (1 << 20);
}

static void choose(Puppet *puppet, int widget, const char *next) {
    Ui *ui = &puppet->game->app.ui;
    ui->focus = widget < 0 ? ui->widget_count + widget : widget;
    puppet_tap(puppet, SDL_SCANCODE_RETURN);
    puppet_wait(puppet, next);
}

static bool is_in_menu(const Puppet *puppet) {
    return strstr(puppet_state(puppet), "paused") || strstr(puppet_state(puppet), "holed");
}

static void let_go(Puppet *puppet) {
    for (int i = 0; i < COUNT_OF(KEYS); i++) puppet_key(KEYS[i], false);
    for (int axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; axis++) puppet_axis(puppet, axis, 0);
    puppet_frames(puppet, 3);
}

/* Random keys stay out of the menus, where they could edit a shipped hole. */
static void play_about(Puppet *puppet, Random *random) {
    enum { FRAMES = 150 };
    for (int frame = 0; frame < FRAMES; frame++) {
        fidget(puppet, random);
        int chance = random_below(random, FRAMES);
        if (chance == 0) {
            int size = random_below(random, 300);
            SDL_SetWindowSize(puppet->game->app.window.handle, 320 + size, 240 + size / 2);
        }
        puppet_frames(puppet, 1);
        if (chance > 1 && !is_in_menu(puppet)) continue;
        let_go(puppet);
        puppet_tap(puppet, SDL_SCANCODE_R);
    }
    let_go(puppet);
    puppet_tap(puppet, SDL_SCANCODE_R);
    puppet_tap(puppet, SDL_SCANCODE_ESCAPE);
}

static void tour_course(Puppet *puppet, Random *random, int course, int hole_count) {
    enum { FIRST_HOLE = 2, SETTINGS = 2, LEAVE = -1 }; /* among the widgets */
    choose(puppet, course, "holes");
    for (int hole = 0; hole < hole_count; hole++) {
        choose(puppet, FIRST_HOLE + hole, "fly-over");
        puppet_tap(puppet, SDL_SCANCODE_TAB);
        play_about(puppet, random);
        choose(puppet, SETTINGS, "settings");
        puppet_tap(puppet, SDL_SCANCODE_ESCAPE);
        choose(puppet, LEAVE, "holes");
    }
    puppet_tap(puppet, SDL_SCANCODE_ESCAPE);
}

TEST(holes_can_be_entered_played_at_random_and_left_for_ever) {
    const char *minutes = getenv("SOAK_MINUTES");
    double length = minutes ? strtod(minutes, NULL) * 60000 : 0, warm = 0; /* ms, MiB */
    Arena arena = {0};
    Library library = library_scan(&arena, path_of_data(&arena, "levels"), scratch_path("none"));
    puppet_move_house("tour");
    static Puppet puppet;
    puppet.on_screen = minutes != NULL;
    puppet_start(&puppet);
    puppet_plug_in(&puppet);
    choose(&puppet, 0, "courses");
    Random random = {12};
    tour_course(&puppet, &random, 0, 1);
    for (int lap = 1; (double)SDL_GetTicks64() < length; lap++) {
        for (int i = 0; i < library.count - 1; i++)
            tour_course(&puppet, &random, i, library.courses[i].hole_count);
        double resident = resident_mebibytes(), elapsed = (double)SDL_GetTicks64();
        print_message("lap %d, minute %.1f: %.1f MiB\n", lap, elapsed / 60000, resident);
        if (lap == 1 || elapsed < length / 2) warm = fmax(warm, resident);
        assert_below(resident, warm * MOST_GROWTH);
    }
    assert_contains(puppet_state(&puppet), "courses");
    puppet_stop(&puppet);
    assert_true(puppet.succeeded);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_is_pressed_the_recording_verifies),
        cmocka_unit_test(holes_can_be_entered_played_at_random_and_left_for_ever),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

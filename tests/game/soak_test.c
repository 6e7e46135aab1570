/* Seeded random keys, mouse moves and pad changes in play. */
#include "base/random.h"
#include "puppet.h"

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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_is_pressed_the_recording_verifies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

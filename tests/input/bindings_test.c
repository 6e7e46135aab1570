#include "base/random.h"
#include "input/input.h"
#include "support/test.h"

static Input input;

static void key(SDL_Scancode place, SDL_Keycode letter, bool down, double time) {
    SDL_Event event = {
        .key = {down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym = {place, letter}}};
    input_handle(&input, &event, time);
}

TEST(every_action_works_by_keyboard_alone_and_by_gamepad_alone) {
    Bindings bindings = bindings_default();
    for (int action = 0; action < ACTION_COUNT; action++) {
        assert_int_equal(bindings_find(&bindings, bindings.controls[action][DEVICE_KEYBOARD]),
                         action);
        assert_int_equal(bindings_find(&bindings, bindings.controls[action][DEVICE_PAD]), action);
    }
}

TEST(keys_bind_by_position_whatever_letter_is_on_them) {
    input = (Input){.settings = input_default_settings()};
    key(SDL_SCANCODE_W, SDLK_z, true, 0);
    assert_near(actions_take(&input.queue, 1, USUAL_DEAD_ZONE).move.y, 1, 1e-6);
}

TEST(rebinding_at_random_never_leaves_an_action_without_a_key_or_two_with_one) {
    Bindings bindings = bindings_default();
    Random random = {3};
    for (int i = 0; i < 2000; i++) {
        Action action = (Action)random_below(&random, ACTION_COUNT);
        Control control = {CONTROL_KEY, SDL_SCANCODE_A + random_below(&random, 80)};
        bindings_assign(&bindings, action, control);
        assert_int_equal(bindings_find(&bindings, control), action);
        for (int other = 0; other < ACTION_COUNT; other++) {
            assert_int_equal(bindings_find(&bindings, bindings.controls[other][DEVICE_KEYBOARD]),
                             other);
        }
    }
}

TEST(every_control_that_can_be_bound_is_read_back_from_its_name) {
    int named = 0;
    for (ControlKind kind = CONTROL_KEY; kind <= CONTROL_AXIS_MINUS; kind++) {
        for (int code = 0; code < SDL_NUM_SCANCODES; code++) {
            Control control = {kind, code}, parsed;
            if (!control_is_known(control)) continue;
            assert_true(
                control_parse(control_device(control), control_name(control).text, &parsed));
            if (!control_equals(parsed, control)) fail_msg("%s", control_name(control).text);
            named++;
        }
    }
    assert_above(named, 200);
}

TEST(a_tap_inside_one_tick_is_not_lost) {
    input = (Input){.settings = input_default_settings()};
    key(SDL_SCANCODE_SPACE, SDLK_SPACE, true, 0);
    key(SDL_SCANCODE_SPACE, SDLK_SPACE, false, 0);
    assert_true(actions_take(&input.queue, 1, 0).down[ACTION_JUMP]);
    assert_false(actions_take(&input.queue, 2, 0).down[ACTION_JUMP]);
}

TEST(the_key_that_closes_a_menu_does_not_also_jump_but_a_held_stick_still_moves) {
    input = (Input){.settings = input_default_settings()};
    key(SDL_SCANCODE_W, SDLK_w, true, 0);
    key(SDL_SCANCODE_SPACE, SDLK_SPACE, true, 0);
    actions_forget_presses(&input.queue);
    Actions actions = actions_take(&input.queue, 1, 0);
    assert_false(actions.down[ACTION_JUMP] || actions.pressed[ACTION_JUMP]);
    assert_near(actions.move.y, 1, 1e-6);
}

TEST(a_stick_does_not_stay_held_when_another_pad_takes_over) {
    input = (Input){.settings = input_default_settings()};
    input_handle(&input,
                 &(SDL_Event){.caxis = {SDL_CONTROLLERAXISMOTION, .which = 1, .value = INT16_MAX}},
                 0);
    assert_near(actions_take(&input.queue, 1, 0).move.x, 1, 1e-6);
    input_handle(
        &input,
        &(SDL_Event){.cbutton = {SDL_CONTROLLERBUTTONDOWN, .which = 2, .state = SDL_PRESSED}}, 1);
    input_handle(&input, &(SDL_Event){.caxis = {SDL_CONTROLLERAXISMOTION, .which = 1}}, 1);
    assert_near(actions_take(&input.queue, 2, 0).move.x, 0, 0);
}

TEST(prompts_stay_with_the_mouse_while_the_other_hand_runs) {
    input = (Input){.settings = input_default_settings()};
    input_handle(&input,
                 &(SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT,
                                         .state = SDL_PRESSED}},
                 0);
    key(SDL_SCANCODE_W, SDLK_w, true, 0);
    assert_int_equal(input_control(&input, ACTION_THROW).kind, CONTROL_MOUSE);
    assert_int_equal(input_control(&input, ACTION_JUMP).code, SDL_SCANCODE_SPACE);
    key(SDL_SCANCODE_F, SDLK_f, true, 0);
    assert_int_equal(input_control(&input, ACTION_THROW).code, SDL_SCANCODE_RETURN);
}

TEST(a_held_direction_repeats_in_menus_until_it_is_let_go) {
    input = (Input){.settings = input_default_settings()};
    int steps = 0;
    for (int frame = 0; frame < 120; frame++) {
        input_begin_frame(&input);
        if (frame == 0 || frame == 60) key(SDL_SCANCODE_DOWN, SDLK_DOWN, frame == 0, frame / 60.0);
        input_end_frame(&input, frame / 60.0);
        steps += input.frame.menu[MENU_DOWN];
        if (frame == 20) assert_int_equal(steps, 1);
    }
    assert_between(steps, 6, 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_action_works_by_keyboard_alone_and_by_gamepad_alone),
        cmocka_unit_test(keys_bind_by_position_whatever_letter_is_on_them),
        cmocka_unit_test(rebinding_at_random_never_leaves_an_action_without_a_key_or_two_with_one),
        cmocka_unit_test(every_control_that_can_be_bound_is_read_back_from_its_name),
        cmocka_unit_test(a_tap_inside_one_tick_is_not_lost),
        cmocka_unit_test(
            the_key_that_closes_a_menu_does_not_also_jump_but_a_held_stick_still_moves),
        cmocka_unit_test(a_stick_does_not_stay_held_when_another_pad_takes_over),
        cmocka_unit_test(prompts_stay_with_the_mouse_while_the_other_hand_runs),
        cmocka_unit_test(a_held_direction_repeats_in_menus_until_it_is_let_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

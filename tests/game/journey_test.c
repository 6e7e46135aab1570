/* The whole game, as a player meets it. */
#include "game/backdrop.h"
#include "game/library.h"
#include "puppet.h"

static Puppet puppet;

static int stop(void **state) {
    (void)state;
    puppet_stop(&puppet);
    return 0;
}

static void start_at_title(const char *house) {
    puppet_move_house(house);
    puppet_write("levels/putt.yaml", PUPPET_PUTT);
    puppet = (Puppet){0};
    puppet_start(&puppet);
    puppet_wait(&puppet, "title");
}

static void start_on_the_tee(const char *house) {
    puppet_move_house(house);
    puppet_write("levels/putt.yaml", PUPPET_PUTT);
    static char level[1024], record[1024];
    SDL_strlcpy(level, puppet_path("levels/putt.yaml"), sizeof level);
    SDL_strlcpy(record, puppet_path("recorded.replay"), sizeof record);
    puppet = (Puppet){level, record};
    puppet_start(&puppet);
    puppet_wait(&puppet, "held, strokes 0");
}

static const Frame *shown(void) {
    return &puppet.game->picture.staging.frame;
}

static void click_widget(int index) {
    const Ui *ui = &puppet.game->app.ui;
    puppet_frames(&puppet, 12); /* until it has slid in */
    puppet_click(&puppet, rect_center(ui->widgets[index < 0 ? ui->widget_count + index : index]));
}

TEST(a_gamepad_goes_from_the_title_through_a_hole_to_the_scorecard) {
    start_at_title("pad");
    puppet_plug_in(&puppet);
    puppet_press(&puppet, SDL_CONTROLLER_BUTTON_A);
    puppet_wait(&puppet, "courses");
    puppet_press(&puppet, SDL_CONTROLLER_BUTTON_DPAD_UP);
    puppet_wait(&puppet, "courses: Your holes");
    puppet_press(&puppet, SDL_CONTROLLER_BUTTON_A);
    puppet_wait(&puppet, "holes: Your holes");
    puppet_press(&puppet, SDL_CONTROLLER_BUTTON_A);
    puppet_wait(&puppet, "fly-over");
    puppet_press(&puppet, SDL_CONTROLLER_BUTTON_A);
    assert_contains(puppet_state(&puppet), "held, strokes 0");
    assert_int_equal(shown()->player.stance, STANCE_GROUNDED);
    puppet_throw(&puppet, DEVICE_PAD);
    puppet_wait(&puppet, "result, strokes 1");
    assert_above(puppet.rumbles, 3);
    puppet_press(&puppet, SDL_CONTROLLER_BUTTON_A);
    puppet_wait(&puppet, "scorecard, holes 1, strokes 1");
    puppet_press(&puppet, SDL_CONTROLLER_BUTTON_A);
    puppet_wait(&puppet, "holes: Your holes");

    puppet_stop(&puppet);
    puppet_start(&puppet);
    const Progress *progress = &puppet.game->progress;
    assert_int_equal(progress->record_count, 2); /* the hole, and the round */
    assert_int_equal(progress->records[0].best.strokes, 1);
    assert_int_equal(progress->records[0].medal, MEDAL_GOLD);
}

TEST(the_focus_goes_round_a_list_even_while_that_slides_in) {
    start_at_title("early");
    for (int wait = 0; wait < 8; wait++) {
        puppet_tap(&puppet, SDL_SCANCODE_RETURN);
        puppet_frames(&puppet, wait);
        puppet_tap(&puppet, SDL_SCANCODE_UP);
        assert_string_equal(puppet_state(&puppet), "courses: Your holes");
        puppet_tap(&puppet, SDL_SCANCODE_ESCAPE);
        puppet_frames(&puppet, wait);
        puppet_tap(&puppet, SDL_SCANCODE_UP);
        assert_int_equal(puppet.game->app.ui.focus, 2);
        puppet_tap(&puppet, SDL_SCANCODE_DOWN);
    }
}

TEST(the_mouse_alone_sets_up_a_round_that_two_players_take_in_turn) {
    start_at_title("mouse");
    click_widget(0);
    puppet_wait(&puppet, "courses");
    click_widget(-1);
    puppet_wait(&puppet, "holes: Your holes");
    puppet_frames(&puppet, 12);
    Rect players = puppet.game->app.ui.widgets[1];
    puppet_click(&puppet, VEC2(players.x + players.width - 20, rect_center(players).y));
    click_widget(0);
    for (int player = 0; player < 2; player++) {
        puppet_wait(&puppet, "fly-over");
        puppet_click(&puppet, VEC2(10, 10));
        assert_int_equal(puppet.game->picture.staging.costume, player);
        assert_int_equal(puppet.game->picture.staging.ghost_count, player);
        puppet_throw(&puppet, DEVICE_KEYBOARD);
        puppet_wait(&puppet, "result");
        click_widget(-1);
        assert_contains(puppet_state(&puppet), "result"); /* one press does not lose the round */
        click_widget(0);
    }
    puppet_wait(&puppet, "scorecard, holes 1");
    click_widget(0);
    puppet_wait(&puppet, "holes");
    puppet_click(&puppet, VEC2(2 * UI_MARGIN, puppet.game->app.ui.height - 2 * UI_MARGIN));
    puppet_wait(&puppet, "courses");
}

TEST(a_gamepad_reaches_a_holes_details_and_finds_its_way_out_of_the_editor) {
    start_at_title("details");
    puppet_write("levels/second.yaml", PUPPET_PUTT);
    puppet_plug_in(&puppet);
    const SDL_GameControllerButton buttons[] = {
        SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_A,
        SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN};
    for (int i = 0; i < COUNT_OF(buttons); i++) puppet_press(&puppet, buttons[i]);
    const Ui *ui = &puppet.game->app.ui;
    int first_hole = ui->focus;
    puppet_press(&puppet, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_int_equal(ui->focus, ui->widget_count - 1);
    puppet_press(&puppet, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    assert_int_equal(ui->focus, first_hole);
    puppet_press(&puppet, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    puppet_press(&puppet, SDL_CONTROLLER_BUTTON_A);
    puppet_wait(&puppet, "editor");
    puppet_press(&puppet, SDL_CONTROLLER_BUTTON_B);
    puppet_wait(&puppet, "holes: Your holes");
}

TEST(unplugging_mid_charge_pauses_and_throws_nothing_and_plugging_in_again_works) {
    start_on_the_tee("unplug");
    puppet_plug_in(&puppet);
    puppet_axis(&puppet, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    puppet_wait(&puppet, "on the mark");
    puppet_unplug(&puppet);
    puppet_frames(&puppet, 3);
    assert_string_equal(puppet_state(&puppet), "paused, strokes 0");

    puppet_plug_in(&puppet);
    puppet_press(&puppet, SDL_CONTROLLER_BUTTON_A);
    puppet_frames(&puppet, 5);
    assert_string_equal(puppet_state(&puppet), "aiming, strokes 0");
    puppet_throw(&puppet, DEVICE_PAD);
    puppet_wait(&puppet, "holed, strokes 1");
}

TEST(losing_the_focus_mid_charge_pauses_and_stops_the_clock) {
    start_on_the_tee("focus");
    puppet_key(SDL_SCANCODE_RETURN, true);
    puppet_wait(&puppet, "on the mark");
    puppet_key(SDL_SCANCODE_RETURN, false);
    SDL_PushEvent(&(SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    int clock = shown()->clock;
    puppet_frames(&puppet, 20);
    assert_string_equal(puppet_state(&puppet), "paused, strokes 0");
    puppet_tap(&puppet, SDL_SCANCODE_ESCAPE);
    assert_string_equal(puppet_state(&puppet), "aiming, strokes 0");
    assert_between(shown()->clock - clock, 1, 2 * PUPPET_FRAME_SECONDS * TICKS_PER_SECOND);
}

TEST(a_retry_takes_one_frame_and_races_the_best_run_and_the_finished_recording_stays) {
    start_on_the_tee("retry");
    assert_int_equal(puppet.game->picture.staging.ghost_count, 0);
    puppet_throw(&puppet, DEVICE_KEYBOARD);
    puppet_wait(&puppet, "holed");
    puppet_key(SDL_SCANCODE_R, true);
    puppet_frames(&puppet, 1);
    assert_int_equal(shown()->strokes, 0);
    assert_int_equal(shown()->clock, 0);
    assert_int_equal(puppet.game->picture.staging.ghost_count, 1);
    puppet_frames(&puppet, 5);
    puppet_stop(&puppet);
    assert_true(puppet.succeeded);

    Arena arena = {0};
    Replay replay;
    assert_true(replay_load(&arena, puppet.record, &replay, &puppet.error));
    assert_true(replay.outcome.holed);
    arena_free(&arena);
}

TEST(saving_the_level_reloads_it_with_the_player_in_place_and_a_broken_save_keeps_the_last) {
    start_on_the_tee("reload");
    puppet_key(SDL_SCANCODE_S, true);
    puppet_frames(&puppet, 10);
    puppet_key(SDL_SCANCODE_S, false);
    puppet_frames(&puppet, 10);
    vec3s stood = shown()->player.position;
    assert_above(glms_vec3_distance(stood, puppet.game->app.course->tee.position), 2);

    int quarter_second = (int)(0.25F / PUPPET_FRAME_SECONDS);
    puppet_write("levels/putt.yaml", PUPPET_PUTT "stars: [{lat: 9, lon: 9}]\n");
    puppet_frames(&puppet, quarter_second);
    assert_int_equal(puppet.game->app.course->star_count, 1);
    assert_below(glms_vec3_distance(shown()->player.position, stood), 0.1);

    puppet_write("levels/putt.yaml", PUPPET_PUTT "starz: 3\n");
    puppet_frames(&puppet, quarter_second);
    assert_contains(puppet_state(&puppet), "with faults");
    assert_int_equal(puppet.game->app.course->star_count, 1);

    puppet_write("levels/putt.yaml", PUPPET_PUTT);
    puppet_frames(&puppet, quarter_second);
    assert_string_equal(puppet_state(&puppet), "held, strokes 0");
    assert_int_equal(puppet.game->app.course->star_count, 0);
}

static void open_your_holes(void) {
    puppet_tap(&puppet, SDL_SCANCODE_RETURN);
    puppet_tap(&puppet, SDL_SCANCODE_UP);
    puppet_tap(&puppet, SDL_SCANCODE_RETURN);
    puppet_wait(&puppet, "holes: Your holes");
    puppet_frames(&puppet, 8); /* until it has the details */
}

static void start_the_round(void) {
    click_widget(0);
    puppet_wait(&puppet, "fly-over");
    puppet_tap(&puppet, SDL_SCANCODE_TAB);
}

static void finish_the_round(void) {
    puppet_throw(&puppet, DEVICE_KEYBOARD);
    puppet_wait(&puppet, "result");
    click_widget(0);
    puppet_wait(&puppet, "scorecard");
    click_widget(0);
    puppet_wait(&puppet, "holes: Your holes");
    puppet_frames(&puppet, 1);
}

static Finish best_on_the_hole(void) {
    return progress_find(&puppet.game->progress, puppet.game->backdrop->hole.key).best;
}

TEST(an_edited_hole_has_neither_the_old_best_nor_its_runs_until_the_edit_is_undone) {
    start_at_title("edited");
    open_your_holes();
    const Ui *ui = &puppet.game->app.ui;
    int without_runs = ui->widget_count;
    start_the_round();
    finish_the_round();
    assert_int_equal(best_on_the_hole().strokes, 1);
    assert_int_equal(ui->widget_count, without_runs + 2);

    for (int undone = 0; undone < 2; undone++) {
        puppet_tap(&puppet, SDL_SCANCODE_ESCAPE);
        puppet_tap(&puppet, SDL_SCANCODE_ESCAPE);
        puppet_write("levels/putt.yaml", undone ? PUPPET_PUTT "# As it was\n"
                                                : PUPPET_PUTT "stars: [{lat: 9, lon: 9}]\n");
        open_your_holes();
        assert_int_equal(best_on_the_hole().strokes, undone);
        assert_int_equal(ui->widget_count, without_runs + 2 * undone);
    }
    start_the_round();
    assert_int_equal(puppet.game->picture.staging.ghost_count, 1);
}

TEST(progress_of_format_1_stays_with_each_hole_as_it_was_when_the_game_first_met_it) {
    Arena arena = {0};
    puppet_move_house("upgraded");
    const char *names[] = {"levels/putt.yaml", "elsewhere.yaml", "levels/odd/broken.yaml"};
    const char *paths[COUNT_OF(names)], *old = "format: 1\nrecords:\n";
    assert_true(folder_make(puppet_path("levels/odd"), &puppet.error));
    for (int i = 0; i < COUNT_OF(names); i++) {
        puppet_write(names[i], i == 2 ? "par: [" : PUPPET_PUTT);
        paths[i] = arena_format(&arena, "%s", puppet_path(names[i]));
        old = arena_format(&arena, "%s- {id: %s, strokes: 4, ticks: 90, stars: 3, medal: bronze}\n",
                           old, hole_id(&arena, paths[i]));
    }
    const char *round = arena_format(&arena, "round-%s", hole_id(&arena, puppet_path("levels")));
    puppet_write("progress.yaml", arena_format(&arena, "%s- {id: %s, strokes: 5}\n", old, round));
    puppet = (Puppet){paths[1]};
    puppet_start(&puppet);
    puppet_stop(&puppet);

    puppet_start(&puppet);
    const Progress *progress = &puppet.game->progress;
    assert_int_equal(progress->format, 2);
    assert_int_equal(progress->record_count, 4);
    for (int i = 0; i < COUNT_OF(names); i++) {
        RecordKey key = hole_key(&arena, paths[i], (Bytes){PUPPET_PUTT, strlen(PUPPET_PUTT)});
        Record kept = progress_find(progress, key);
        assert_true(kept.best.strokes == 4 && kept.best.clock == 90 && kept.stars == 3);
        assert_int_equal(kept.medal, MEDAL_BRONZE);
        /* The broken one waits until it has been mended. */
        assert_int_equal(kept.key.version, i == 2 ? ANY_VERSION : key.version);
    }
    Library library = library_scan(&arena, scratch_path("none"), puppet.game->levels);
    RecordKey key = library.courses[library.count - 1].key;
    assert_int_equal(progress_find(progress, key).best.strokes, 5);
    assert_int_equal(progress_find(progress, (RecordKey){round, key.version + 1}).best.strokes, 0);
    arena_free(&arena);
}

TEST(a_round_that_a_reload_helped_along_sets_no_record) {
    start_at_title("helped");
    open_your_holes();
    start_the_round();
    puppet_key(SDL_SCANCODE_D, true);
    puppet_frames(&puppet, 4);
    puppet_key(SDL_SCANCODE_D, false);
    puppet_write("levels/putt.yaml", PUPPET_PUTT "# Saved again\n");
    puppet_frames(&puppet, 10);
    finish_the_round();
    assert_int_equal(puppet.game->progress.record_count, 0);
}

TEST(a_round_is_not_begun_with_a_faulty_hole_in_it_nor_left_by_one_press) {
    start_at_title("round");
    puppet_write("levels/second.yaml", "par: [");
    open_your_holes();
    click_widget(0);
    assert_contains(puppet_state(&puppet), "holes");
    assert_contains(puppet.game->app.notice.message, "second.yaml, line");

    puppet_write("levels/second.yaml", PUPPET_PUTT);
    start_the_round();
    puppet_throw(&puppet, DEVICE_KEYBOARD);
    puppet_wait(&puppet, "result");
    click_widget(0);
    click_widget(-1);
    assert_contains(puppet_state(&puppet), "scorecard");
    click_widget(-1);
    assert_contains(puppet_state(&puppet), "holes: Your holes");
}

TEST(a_hole_that_has_just_been_made_is_the_one_that_return_plays) {
    start_at_title("made");
    puppet_write("levels/a-first.yaml", PUPPET_PUTT);
    open_your_holes();
    click_widget(-2);
    puppet_wait(&puppet, "editor");
    puppet_tap(&puppet, SDL_SCANCODE_ESCAPE);
    puppet_wait(&puppet, "holes");
    puppet_tap(&puppet, SDL_SCANCODE_RETURN);
    assert_contains(puppet_state(&puppet), "fly-over");
    assert_string_equal(puppet.game->app.course->level->name, "My Hole 1");
}

static void drop(const char *name) {
    static SDL_Event event = {SDL_DROPFILE};
    event.drop.file = SDL_strdup(puppet_path(name)); /* the game frees it */
    SDL_PushEvent(&event);
    puppet_frames(&puppet, 2);
}

TEST(a_dropped_level_is_played_from_any_menu_and_another_file_is_refused_by_name) {
    start_at_title("drop");
    puppet_write("notes.txt", "milk, eggs");
    puppet_write("hölé.yaml", PUPPET_PUTT);
    drop("notes.txt");
    puppet_wait(&puppet, "title");
    assert_contains(puppet.game->app.notice.message, "notes.txt");
    puppet_tap(&puppet, SDL_SCANCODE_RETURN);
    puppet_wait(&puppet, "courses");
    drop("hölé.yaml");
    puppet_wait(&puppet, "held, strokes 0");
    assert_string_equal(puppet.game->app.course->level->name, "Tap In");
}

TEST(every_action_can_be_rebound_in_the_game_and_survives_a_restart) {
    start_on_the_tee("rebind");
    puppet_tap(&puppet, SDL_SCANCODE_ESCAPE);
    puppet_tap(&puppet, SDL_SCANCODE_DOWN);
    puppet_tap(&puppet, SDL_SCANCODE_DOWN);
    puppet_tap(&puppet, SDL_SCANCODE_RETURN);
    puppet_tap(&puppet, SDL_SCANCODE_Q);
    puppet_wait(&puppet, "settings: Buttons");
    for (int action = 0; action < ACTION_COUNT; action++) {
        puppet_tap(&puppet, SDL_SCANCODE_RETURN);
        puppet_tap(&puppet, (SDL_Scancode)(SDL_SCANCODE_A + action));
        puppet_tap(&puppet, SDL_SCANCODE_DOWN);
    }
    puppet_plug_in(&puppet);
    puppet_press(&puppet, SDL_CONTROLLER_BUTTON_DPAD_UP);
    puppet_press(&puppet, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    puppet_press(&puppet, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    puppet_press(&puppet, SDL_CONTROLLER_BUTTON_A);
    puppet_press(&puppet, SDL_CONTROLLER_BUTTON_B);
    assert_string_equal(puppet_state(&puppet), "settings: Buttons");
    assert_contains(puppet.game->app.notice.message, "now has Start");
    puppet_stop(&puppet);

    puppet_start(&puppet);
    const Bindings *bindings = &puppet.game->app.input.settings.bindings;
    for (int action = 0; action < ACTION_COUNT; action++) {
        assert_int_equal(bindings->controls[action][DEVICE_KEYBOARD].code, SDL_SCANCODE_A + action);
    }
    assert_int_equal(bindings->controls[ACTION_PAUSE][DEVICE_PAD].code, SDL_CONTROLLER_BUTTON_B);
    assert_int_equal(bindings->controls[ACTION_DIVE][DEVICE_PAD].code, SDL_CONTROLLER_BUTTON_START);
    puppet_tap(&puppet, (SDL_Scancode)(SDL_SCANCODE_A + ACTION_AIM));
    assert_contains(puppet_state(&puppet), "aiming");
}

TEST(damaged_saves_are_set_aside_and_the_game_starts) {
    puppet_move_house("damaged");
    puppet_write("settings.yaml", "format: 1\nvolume: [");
    puppet_write("progress.yaml", "\xff\x01");
    puppet = (Puppet){0};
    puppet_start(&puppet);
    puppet_wait(&puppet, "title");
    assert_contains(puppet.game->app.notice.message, "progress.yaml.damaged");
    assert_true(file_exists(puppet_path("settings.yaml.damaged")));
    assert_true(file_exists(puppet_path("progress.yaml.damaged")));
}

TEST(with_no_folder_to_save_in_the_game_says_so_once_and_plays_on) {
    start_on_the_tee("homeless");
    puppet_stop(&puppet);
    setenv("XDG_DATA_HOME", puppet.level, true);
    puppet_start(&puppet);
    puppet_throw(&puppet, DEVICE_KEYBOARD);
    puppet_wait(&puppet, "result");
    assert_contains(puppet.game->app.notice.message, "nothing will be saved");
    puppet_stop(&puppet);
    assert_true(puppet.succeeded);
}

#define JOURNEY(name) cmocka_unit_test_teardown(name, stop)

int main(void) {
    const struct CMUnitTest tests[] = {
        JOURNEY(a_gamepad_goes_from_the_title_through_a_hole_to_the_scorecard),
        JOURNEY(the_focus_goes_round_a_list_even_while_that_slides_in),
        JOURNEY(the_mouse_alone_sets_up_a_round_that_two_players_take_in_turn),
        JOURNEY(a_gamepad_reaches_a_holes_details_and_finds_its_way_out_of_the_editor),
        JOURNEY(unplugging_mid_charge_pauses_and_throws_nothing_and_plugging_in_again_works),
        JOURNEY(losing_the_focus_mid_charge_pauses_and_stops_the_clock),
        JOURNEY(a_retry_takes_one_frame_and_races_the_best_run_and_the_finished_recording_stays),
        JOURNEY(
            saving_the_level_reloads_it_with_the_player_in_place_and_a_broken_save_keeps_the_last),
        JOURNEY(an_edited_hole_has_neither_the_old_best_nor_its_runs_until_the_edit_is_undone),
        JOURNEY(progress_of_format_1_stays_with_each_hole_as_it_was_when_the_game_first_met_it),
        JOURNEY(a_round_that_a_reload_helped_along_sets_no_record),
        JOURNEY(a_round_is_not_begun_with_a_faulty_hole_in_it_nor_left_by_one_press),
        JOURNEY(a_hole_that_has_just_been_made_is_the_one_that_return_plays),
        JOURNEY(a_dropped_level_is_played_from_any_menu_and_another_file_is_refused_by_name),
        JOURNEY(every_action_can_be_rebound_in_the_game_and_survives_a_restart),
        JOURNEY(damaged_saves_are_set_aside_and_the_game_starts),
        JOURNEY(with_no_folder_to_save_in_the_game_says_so_once_and_plays_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

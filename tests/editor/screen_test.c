/* The editing screen, off screen, driven by the events that a mouse and a keyboard would send. */
#include "base/random.h"
#include "editing.h"
#include "editor/actions.h"
#include "replay/verify.h"

#include <unistd.h>

#define HOLE                                                                                \
    "format: 1\nname: Test\npar: 3\nbag: putter\nplanets: [{radius: 30, resolution: 12}]\n" \
    "tee: {lat: 0, lon: -40}\nbasket: {lat: 0, lon: 40}\n"                                  \
    "platforms:\n  - {name: step, lat: 0, lon: 0, size: [8, 8, 1]} # the middle\n"          \
    "stars: [{name: prize, lat: -20, lon: 20}]\n"

enum { STEP = 3, PRIZE = 4 }; /* among the objects */

static App app;
static Editor *editor;
static EditorRequest request;
static const char *path;

/* And more while input waits, since the panels take only one key a frame. */
static void frame(void) {
    do {
        assert_true(app_next_frame(&app));
        request = editor_frame(editor);
    } while (request.kind == EDITOR_STAY && SDL_HasEvents(SDL_KEYDOWN, SDL_MOUSEWHEEL));
}

static void start(void) {
    if (editor) editor_close(editor);
    Error error;
    path = new_level(HOLE);
    editor = editor_open(&app, path, scratch_path("drafts"), &error);
    assert_non_null(editor);
    frame();
}

static void key(SDL_Scancode code, Uint16 modifiers) {
    SDL_Keysym symbol = {code, SDL_GetKeyFromScancode(code), modifiers};
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = symbol}});
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYUP, .keysym = symbol}});
    frame();
}

static void point_at(vec2s point) {
    point = glms_vec2_scale(point, app.ui.scale);
    SDL_PushEvent(&(SDL_Event){
        .motion = {SDL_MOUSEMOTION, .x = (int)lroundf(point.x), .y = (int)lroundf(point.y)}});
    frame();
}

static void button(Uint8 which, bool down) {
    vec2s point = glms_vec2_scale(app.ui.pointer.position, app.ui.scale);
    SDL_PushEvent(&(SDL_Event){.button = {down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                          .button = which, .state = down, .clicks = 1,
                                          .x = (int)lroundf(point.x), .y = (int)lroundf(point.y)}});
    frame();
}

static void hold_and_move(vec2s from, vec2s to) {
    point_at(from);
    button(SDL_BUTTON_LEFT, true);
    point_at(to);
}

static void drag(vec2s from, vec2s to) {
    hold_and_move(from, to);
    button(SDL_BUTTON_LEFT, false);
}

static const LevelObject *object(int index) {
    return &editor->bench.shown->course->level->objects[index];
}

static vec2s on_screen(vec3s position) {
    Overlay overlay = editor_overlay(editor, editor->bench.shown);
    vec2s point;
    assert_true(overlay_project(&overlay, position, &point));
    return point;
}

static vec2s ground_at(float lat, float lon) {
    return on_screen(
        overlay_ground(editor->bench.shown->course->planets, compass_direction(lat, lon)));
}

static Handle knob(const char *name) {
    Overlay overlay = editor_overlay(editor, editor->bench.shown);
    Piece piece = editor_piece(editor, editor->bench.shown, editor->selection);
    Handles handles = handles_of(&overlay, &piece);
    int index = 1;
    while (index < handles.count && strcmp(handles.items[index].key, name) != 0) index++;
    assert_true(index < handles.count);
    return handles.items[index];
}

TEST(a_dragged_object_follows_the_pointer_on_to_the_ground_or_a_platform) {
    start();
    drag(ground_at(-20, 20), ground_at(-25, -15));
    assert_near(object(PRIZE)->place.lat, -25, 1);
    assert_near(object(PRIZE)->place.lon, -15, 1);
    drag(ground_at(-25, -15), ground_at(2, 2));
    assert_int_equal(object(PRIZE)->place.on.object, STEP);
    assert_int_equal(editor->bench.history.count, 2);
}

TEST(a_click_selects_and_changes_nothing) {
    start();
    drag(ground_at(4, 4), ground_at(4, 4));
    assert_int_equal(editor->selection.kind, OBJECT_PLATFORM);
    drag(ground_at(20, -20), ground_at(20, -20));
    assert_int_equal(editor->selection.index, NONE);
    assert_string_equal(editor->bench.shown->text.data, HOLE);
}

/* The pointer moves by whole pixels, and a length is rounded to 0.1 m. */
static float resolution_of(Handle handle) {
    return 1 / (glms_vec2_norm(handle.per_metre) * app.ui.scale) + 0.05F;
}

TEST(knobs_resize_lift_and_turn) {
    start();
    drag(ground_at(0, 0), ground_at(0, 0));
    Handle width = knob("size/0");
    drag(width.at, glms_vec2_add(width.at, glms_vec2_scale(width.per_metre, 4)));
    assert_near(object(STEP)->platform.size.x, 12, resolution_of(width));
    Handle lift = knob("lift");
    drag(lift.at, glms_vec2_add(lift.at, glms_vec2_scale(lift.per_metre, 2)));
    assert_near(object(STEP)->place.lift, 2, resolution_of(lift));
    /* The knob is behind it: pulling that to the west turns it to the east. */
    drag(knob("facing").at, on_screen(planet_point(editor->bench.shown->course->planets,
                                                   compass_direction(0, -20), 2)));
    assert_near(object(STEP)->place.facing, 90, 3);
    assert_contains(editor->bench.shown->text.data, "} # the middle\n");
}

TEST(undo_or_escape_in_the_middle_of_a_drag_gives_the_same_bytes) {
    start();
    for (int undo = 0; undo < 2; undo++) {
        hold_and_move(ground_at(-20, 20), ground_at(-25, -15));
        assert_string_not_equal(editor->bench.shown->text.data, HOLE);
        key(undo ? SDL_SCANCODE_Z : SDL_SCANCODE_ESCAPE, undo ? KMOD_LCTRL : 0);
        point_at(ground_at(20, 0));
        button(SDL_BUTTON_LEFT, false);
        assert_string_equal(editor->bench.shown->text.data, HOLE);
    }
}

TEST(one_key_tries_the_hole_from_the_pointer) {
    start();
    key(SDL_SCANCODE_T, 0);
    assert_int_equal(request.kind, EDITOR_TRY);
    editor_resume(editor);
    point_at(ground_at(15, -10));
    key(SDL_SCANCODE_T, 0);
    vec3s wanted = overlay_ground(request.course->planets, compass_direction(15, -10));
    assert_below(glms_vec3_distance(request.start.position, wanted), 0.4);
}

TEST(the_focus_stays_in_the_list_when_an_object_is_chosen_by_key) {
    start();
    key(SDL_SCANCODE_L, 0);
    for (ObjectKind kind = OBJECT_PLANET; kind <= OBJECT_BASKET; kind++) {
        key(SDL_SCANCODE_RETURN, 0);
        assert_int_equal(editor->selection.kind, kind);
        assert_int_equal(editor->selection.index, 0);
        key(SDL_SCANCODE_DOWN, 0);
    }
}

TEST(a_shelf_stays_open_while_its_key_repeats) {
    start();
    key(SDL_SCANCODE_N, 0);
    SDL_PushEvent(&(SDL_Event){
        .key = {SDL_KEYDOWN, .state = SDL_PRESSED, .repeat = 1, .keysym = {SDL_SCANCODE_N}}});
    frame();
    assert_int_equal(editor->shelf, SHELF_ADD);
    key(SDL_SCANCODE_N, 0);
    assert_int_equal(editor->shelf, SHELF_NONE);
}

TEST(leaving_with_unsaved_work_asks_first) {
    start();
    drag(ground_at(-20, 20), ground_at(-25, -15));
    key(SDL_SCANCODE_ESCAPE, 0);
    key(SDL_SCANCODE_ESCAPE, 0);
    assert_int_equal(request.kind, EDITOR_STAY);
    assert_string_equal(read_text(path), HOLE);
    key(SDL_SCANCODE_RETURN, 0);
    assert_int_equal(request.kind, EDITOR_LEAVE);
    assert_string_equal(read_text(path), editor->bench.shown->text.data);
    assert_string_not_equal(read_text(path), HOLE);
}

TEST(the_solvers_run_is_kept_beside_the_level_but_over_no_other_kind_of_file) {
    start();
    key(SDL_SCANCODE_F6, 0);
    const Solved *solved;
    while (!(solved = solving_result(editor->solving))) SDL_Delay(20);
    frame();
    const char *run = path_with_extension(&arena, path, ".replay");
    write_text(run, "notes");
    action_keep_run(editor, solved);
    assert_string_equal(read_text(run), "notes");

    remove(run);
    action_keep_run(editor, solved);
    Replay replay;
    Error error;
    assert_true(replay_load(&arena, run, &replay, &error));
    assert_true(replay_outcome_on(&replay, editor->bench.shown->course).holed);

    /* The player's own best run, say, which a link in a shared folder leads to. */
    const char *best = scratch_path("best.replay");
    Replay empty = replay_from_commands(&arena, solved->course, NULL, 0);
    assert_true(replay_save(&empty, best, &error));
    assert_int_equal(remove(run) | symlink(best, run), 0);
    action_keep_run(editor, solved);
    assert_true(replay_load(&arena, best, &replay, &error));
    assert_false(replay.outcome.holed);

    drag(ground_at(-20, 20), ground_at(-25, -15));
    frame();
    assert_null(editor->solving);
}

TEST(escape_puts_the_solver_away_before_it_leaves) {
    start();
    key(SDL_SCANCODE_F6, 0);
    key(SDL_SCANCODE_ESCAPE, 0);
    assert_null(editor->solving);
    assert_int_equal(request.kind, EDITOR_STAY);
    key(SDL_SCANCODE_ESCAPE, 0);
    assert_int_equal(request.kind, EDITOR_LEAVE);
}

TEST(the_focus_goes_with_the_solvers_panel_and_not_to_another_button) {
    start();
    key(SDL_SCANCODE_F6, 0);
    frame();
    app.ui.focus = app.ui.widget_count - 1;
    key(SDL_SCANCODE_F6, 0);
    frame();
    assert_int_equal(app.ui.focus, NONE);
}

TEST(any_input_can_be_undone) {
    static const SDL_Scancode KEYS[] = {
        SDL_SCANCODE_TAB,         SDL_SCANCODE_N,      SDL_SCANCODE_L,      SDL_SCANCODE_RETURN,
        SDL_SCANCODE_DOWN,        SDL_SCANCODE_LEFT,   SDL_SCANCODE_PAGEUP, SDL_SCANCODE_COMMA,
        SDL_SCANCODE_LEFTBRACKET, SDL_SCANCODE_DELETE, SDL_SCANCODE_D,      SDL_SCANCODE_Z};
    start();
    Random random = {3};
    for (int step = 0; step < 250; step++) {
        int choice = random_below(&random, 6);
        float x = random_between(&random, 0, app.ui.width),
              y = random_between(&random, 80, app.ui.height);
        SDL_Scancode code = KEYS[random_below(&random, COUNT_OF(KEYS))];
        if (choice < 2) point_at(VEC2(x, y));
        if (choice == 2 || choice == 3) button(SDL_BUTTON_LEFT, !app.ui.pointer.down);
        if (choice > 3)
            key(code, code == SDL_SCANCODE_D || code == SDL_SCANCODE_Z ? KMOD_LCTRL : 0);
    }
    assert_above(editor->bench.history.count, 5);
    while (workbench_undo(&editor->bench)) continue;
    assert_string_equal(editor->bench.shown->text.data, HOLE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dragged_object_follows_the_pointer_on_to_the_ground_or_a_platform),
        cmocka_unit_test(a_click_selects_and_changes_nothing),
        cmocka_unit_test(knobs_resize_lift_and_turn),
        cmocka_unit_test(undo_or_escape_in_the_middle_of_a_drag_gives_the_same_bytes),
        cmocka_unit_test(one_key_tries_the_hole_from_the_pointer),
        cmocka_unit_test(the_focus_stays_in_the_list_when_an_object_is_chosen_by_key),
        cmocka_unit_test(a_shelf_stays_open_while_its_key_repeats),
        cmocka_unit_test(leaving_with_unsaved_work_asks_first),
        cmocka_unit_test(the_solvers_run_is_kept_beside_the_level_but_over_no_other_kind_of_file),
        cmocka_unit_test(escape_puts_the_solver_away_before_it_leaves),
        cmocka_unit_test(the_focus_goes_with_the_solvers_panel_and_not_to_another_button),
        cmocka_unit_test(any_input_can_be_undone),
    };
    Error error;
    AppSpec spec = {{400, 256, .offscreen = true}, QUALITY_LOW, .driver.frame_seconds = 0.1F};
    if (!app_open(&app, spec, &error)) {
        puts(error.message);
        return 1;
    }
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    editor_close(editor);
    app_close(&app);
    return failures;
}

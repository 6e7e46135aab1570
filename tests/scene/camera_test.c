#include "base/random.h"
#include "course/basket.h"
#include "course/query.h"
#include "scene/camera.h"
#include "sim/offer.h"
#include "support/fixture.h"
#include "support/test.h"

#define WIDE (16.0F / 9)
#define ROUGH_HOLE                                                               \
    "planets: [{radius: 25, hills: {height: 4, size: 14, seed: 3}}]\n"           \
    "tee: {lat: 0, lon: 0, facing: 90}\nbasket: {lat: 0, lon: 170}\n"            \
    "platforms: [{shape: box, lat: 12, lon: 10, size: [8, 2, 7]},\n"             \
    "            {shape: box, lat: -8, lon: 25, lift: 3, size: [9, 9, 0.5]},\n"  \
    "            {shape: cylinder, lat: -10, lon: -12, radius: 2, height: 9}]\n" \
    "scatter: [{what: rock, count: 60, seed: 2, height: 3}]\n"                   \
    "water: [{shape: pond, lat: 30, lon: -20, radius: 7, depth: 3}]\n"

static const CameraWish FOLLOWING = {.aspect = WIDE};

/* A player and the camera that follows. */
typedef struct Play {
    const Course *course;
    World world;
    Frame frame;
    Camera camera;
} Play;

static Play start(const Course *course, const CameraWish *wish) {
    Play play = {course, world_start(course)};
    play.frame = world_frame(&play.world);
    play.camera = camera_start(course, &play.frame, wish);
    return play;
}

/* One picture, so many ticks after the last. */
static void advance(Play *play, Command command, const CameraWish *wish, int ticks) {
    Events events;
    for (int i = 0; i < ticks; i++) world_step(&play->world, play->course, command, &events);
    play->frame = world_frame(&play->world);
    camera_update(&play->camera, play->course, &play->frame, wish, (float)ticks * TICK_SECONDS);
}

static const Course *smooth_planet(int radius) {
    return fixture_course("planets: [{radius: %d, resolution: 48}]\n"
                          "tee: {lat: 0, lon: 0, facing: 90}\n"
                          "basket: {from: tee, bearing: 90, distance: 55}\n",
                          radius);
}

/* In the picture, clear of the HUD at its foot, and behind nothing. */
static bool shows(const Play *play, const Viewpoint *view, float aspect, vec3s position) {
    float x, y;
    Hit hit;
    return viewpoint_project(view, aspect, position, &x, &y) && x > 0.04F && x < 0.96F &&
           y > 0.04F && y < 0.9F &&
           !course_sweep(play->course, &play->frame.moment, view->eye, position, 0, BLOCKS_VIEW,
                         &hit);
}

static vec3s chest(const Play *play) {
    return vec3_step(play->frame.player.position, play->frame.player.up, 1);
}

TEST(a_projected_point_lies_on_its_ray) {
    Viewpoint view = viewpoint_looking_at(VEC3(1, 2, 3), VEC3(1, 9, 3), VEC3(0, 0, 1), 1);
    vec3s right_and_up = VEC3(3, 8, 4);
    float x, y;
    assert_true(viewpoint_project(&view, WIDE, right_and_up, &x, &y));
    assert_true(x > 0.5F && y < 0.5F);
    assert_below(
        vec3_angle(viewpoint_ray(&view, WIDE, x, y), glms_vec3_sub(right_and_up, view.eye)), 1e-5);
    assert_false(viewpoint_project(&view, WIDE, VEC3(3, -8, 3), &x, &y));
    assert_above(x, 0.5);
}

TEST(the_horizon_and_the_player_are_in_view_on_any_planet) {
    static const int RADII[] = {10, 20, 60, 250, 500};
    for (int i = 0; i < COUNT_OF(RADII); i++) {
        Play play = start(smooth_planet(RADII[i]), &FOLLOWING);
        const Viewpoint *view = &play.camera.view;
        assert_true(shows(&play, view, WIDE, chest(&play)));
        assert_true(shows(&play, view, WIDE,
                          vec3_step(view->eye, viewpoint_ray(view, WIDE, 0.5F, 0.2F), 200)));
        assert_false(shows(&play, view, WIDE,
                           vec3_step(view->eye, viewpoint_ray(view, WIDE, 0.5F, 0.55F), 200)));
    }
}

TEST(it_stands_further_back_on_a_small_moon) {
    Play moon = start(smooth_planet(15), &FOLLOWING), planet = start(smooth_planet(60), &FOLLOWING);
    assert_above(glms_vec3_distance(moon.camera.view.eye, chest(&moon)),
                 glms_vec3_distance(planet.camera.view.eye, chest(&planet)) + 2);
}

TEST(no_tilt_flips_it) {
    Play play = start(smooth_planet(60), &FOLLOWING);
    vec3s right = glms_vec3_cross(play.frame.player.heading, play.frame.player.up);
    for (int i = 0; i < 2400; i++) {
        CameraWish wish = {.aspect = WIDE, .tilt = 7 * sinf((float)i / 150)};
        advance(&play, (Command){0}, &wish, 1);
        const Viewpoint *view = &play.camera.view;
        assert_above(glms_vec3_dot(glms_vec3_cross(view->forward, view->up), right), 0.999);
        assert_above(glms_vec3_dot(view->up, play.frame.player.up), 0);
    }
}

TEST(a_lap_over_both_poles_never_jerks_it) {
    Play play = start(fixture_course("planets: [{radius: 12}]\ntee: {lat: 0, lon: 0, facing: 0}\n"
                                     "basket: {lat: 0, lon: 90}\n"),
                      &FOLLOWING);
    for (int i = 0; i < 700; i++) {
        Viewpoint before = play.camera.view;
        advance(&play, (Command){.forward = STICK_FULL}, &FOLLOWING, 2);
        assert_below(vec3_angle(before.up, play.camera.view.up), 0.8F * DEGREE);
        assert_below(vec3_angle(before.forward, play.camera.view.forward), 0.8F * DEGREE);
    }
}

TEST(its_up_turns_at_most_120_degrees_a_second) {
    Play play = start(smooth_planet(60), &FOLLOWING);
    play.frame.player.up = glms_vec3_negate(play.frame.player.up);
    for (int i = 0; i < 180; i++) {
        vec3s before = play.camera.subject.up;
        camera_update(&play.camera, play.course, &play.frame, &FOLLOWING, 1.0F / 60);
        assert_below(vec3_angle(before, play.camera.subject.up), 2.001F * DEGREE);
    }
    assert_below(vec3_angle(play.camera.subject.up, play.frame.player.up), 0.1F * DEGREE);
}

static void assert_in_the_open(const Play *play, vec3s eye) {
    Contact contact;
    assert_false(
        course_nearest(play->course, &play->frame.moment, eye, 0.1F, BLOCKS_VIEW, &contact));
}

TEST(random_play_never_puts_it_in_the_ground_or_a_solid) {
    Play play = start(fixture_course(ROUGH_HOLE), &FOLLOWING);
    Random random = {11};
    Forecast forecast;
    CameraWish wish = {.aspect = WIDE, .forecast = &forecast};
    Command command = {0};
    for (int i = 0; i < 20000; i++) {
        if (i % 40 == 0) {
            command = (Command){.forward = (int8_t)random_between(&random, -60, STICK_FULL)};
            command.turn = (int16_t)random_between(&random, -200, 200);
            command.buttons = (uint8_t)random_below(&random, 4);
            wish.tilt = random_between(&random, -1, 1.6F);
            wish.mode = (CameraMode)int_max(random_below(&random, 8) - 4, 0);
            Throw throw = {.power = (int16_t)random_below(&random, POWER_FULL), .pitch = 100};
            forecast_throw(&forecast, &play.world, play.course, 0, throw, GUIDELINE_FLIGHT);
        }
        advance(&play, command, &wish, 2);
        assert_in_the_open(&play, play.camera.view.eye);
        if (play.camera.show_inset) assert_in_the_open(&play, play.camera.inset.eye);
    }
}

TEST(turning_the_eye_into_a_wall_slides_it_in_with_no_cut) {
    Play play =
        start(fixture_course(SMOOTH_HOLE
                             "platforms: [{shape: box, lat: 4, lon: 0, size: [30, 2, 12]}]\n"),
              &FOLLOWING);
    float nearest = INFINITY;
    for (int i = 0; i < 240; i++) {
        vec3s before = play.camera.view.eye;
        advance(&play, (Command){.turn = turn_from_angle(0.75F * DEGREE)}, &FOLLOWING, 2);
        assert_below(glms_vec3_distance(before, play.camera.view.eye), 0.5);
        nearest = fminf(nearest, glms_vec3_distance(play.camera.view.eye, chest(&play)));
    }
    assert_below(nearest, 7.5);
}

static Viewpoint view_after_a_run(int ticks_per_picture) {
    Play play = start(smooth_planet(30), &FOLLOWING);
    for (int tick = 0; tick < 200; tick += ticks_per_picture) {
        CameraWish wish = {.aspect = WIDE, .tilt = tick < 160 ? 0 : -0.4F};
        Command command = {.forward = STICK_FULL, .buttons = tick < 120 ? 0 : BUTTON_JUMP};
        advance(&play, command, &wish, ticks_per_picture);
    }
    return play.camera.view;
}

TEST(the_frame_rate_hardly_matters) {
    Viewpoint slow = view_after_a_run(4), fast = view_after_a_run(1);
    assert_below(glms_vec3_distance(slow.eye, fast.eye), 0.2);
    assert_below(vec3_angle(slow.forward, fast.forward), 1 * DEGREE);
}

TEST(it_shows_where_a_long_fall_will_end) {
    Play play = start(smooth_planet(60), &FOLLOWING);
    vec3s ground = play.frame.player.position;
    play.frame.player.stance = STANCE_AIRBORNE;
    for (int height = 1; height <= 13; height++) {
        play.frame.player.position = vec3_step(ground, play.frame.player.up, (float)height);
        Camera camera = camera_start(play.course, &play.frame, &FOLLOWING);
        assert_true(
            shows(&play, &camera.view, WIDE, vec3_step(ground, play.frame.player.up, 0.1F)));
        assert_true(shows(&play, &camera.view, WIDE, chest(&play)));
    }
}

TEST(it_follows_a_diver_under_water) {
    Play play =
        start(fixture_course(SMOOTH_HOLE "water: [{shape: sea, altitude: 5}]\n"), &FOLLOWING);
    for (int i = 0; i < 300; i++) advance(&play, (Command){0}, &FOLLOWING, 4);
    assert_int_equal(course_water_at(play.course, &play.frame.moment, play.camera.view.eye).water,
                     NONE);
    for (int i = 0; i < 45; i++) advance(&play, (Command){.buttons = BUTTON_DIVE}, &FOLLOWING, 4);
    assert_int_equal(course_water_at(play.course, &play.frame.moment, play.camera.view.eye).water,
                     0);
    assert_true(shows(&play, &play.camera.view, WIDE, chest(&play)));
}

/* Returns whether it took the inset. */
static bool assert_ring_is_shown(const Play *play, Throw throw, float aspect) {
    Forecast forecast;
    forecast_throw(&forecast, &play->world, play->course, 0, throw, GUIDELINE_PARABOLA);
    CameraWish wish = {CAMERA_AIM, .forecast = &forecast, .aspect = aspect};
    Camera camera = camera_start(play->course, &play->frame, &wish);
    assert_true(shows(play, &camera.view, aspect, chest(play)));
    if (forecast.lost) return false;
    assert_below(camera.framing.distance, 1.7F * forecast.carry + 30);
    vec3s ring = vec3_step(forecast.landing, forecast.normal, 0.3F);
    assert_true(camera.show_inset ? shows(play, &camera.inset, 1, ring)
                                  : shows(play, &camera.view, aspect, ring));
    for (int i = 0; i <= 10 && !camera.show_inset; i++)
        assert_true(shows(play, &camera.view, aspect, arc_point(&forecast.arc, (float)i / 10.5F)));
    return camera.show_inset;
}

TEST(the_ring_is_on_screen_for_every_disc_and_power) {
    static const int RADII[] = {20, 35, 60, 120, 250};
    for (int i = 0; i < COUNT_OF(RADII); i++) {
        Play play = start(smooth_planet(RADII[i]), &FOLLOWING);
        for (int disc = 0; disc < play.course->bag_count; disc++) {
            Throw throw = offer_throw(&play.world, play.course, disc, HAND_BACKHAND).throw;
            for (throw.power = 50; throw.power <= POWER_FULL; throw.power += 50) {
                bool inset = assert_ring_is_shown(&play, throw, WIDE);
                assert_ring_is_shown(&play, throw, 4.0F / 3);
                if (RADII[i] >= 120) assert_false(inset);
            }
        }
    }
}

static Play aim_at_basket(float distance) {
    static Forecast forecast;
    Play play = start(fixture_course("planets: [{radius: 60}]\ntee: {lat: 0, lon: 0, facing: 90}\n"
                                     "basket: {from: tee, bearing: 90, distance: %g}\n",
                                     (double)distance),
                      &FOLLOWING);
    Offer offer = offer_throw(&play.world, play.course, NONE, HAND_BACKHAND);
    forecast_throw(&forecast, &play.world, play.course, offer.turn, offer.throw,
                   GUIDELINE_PARABOLA);
    CameraWish wish = {CAMERA_AIM, turn_to_angle(offer.turn), 0, &forecast, WIDE};
    play.camera =
        camera_start(play.course, &play.frame, &(CameraWish){.turn = wish.turn, .aspect = WIDE});
    for (int i = 0; i < 120; i++) {
        Viewpoint before = play.camera.view;
        advance(&play, (Command){0}, &wish, 2);
        assert_below(vec3_angle(before.forward, play.camera.view.forward), 3 * DEGREE);
        assert_false(play.camera.show_inset);
        assert_true(shows(&play, &play.camera.view, WIDE, chest(&play)));
    }
    return play;
}

TEST(aiming_lifts_smoothly_until_the_basket_shows_and_stays_close_for_a_putt) {
    for (int distance = 5; distance <= 65; distance += 6) {
        Play play = aim_at_basket((float)distance);
        vec3s chains = pose_point(&play.course->basket, VEC3(0, 0, BASKET_TRAY_RIM));
        assert_true(shows(&play, &play.camera.view, WIDE, chains));
        if ((float)distance < PUTTING_RANGE)
            assert_below(glms_vec3_distance(play.camera.view.eye, chest(&play)), 8);
    }
}

TEST(the_inset_follows_the_disc_and_goes_when_it_has_stopped) {
    Play play = start(smooth_planet(60), &FOLLOWING);
    Throw throw = offer_throw(&play.world, play.course, NONE, HAND_BACKHAND).throw;
    advance(&play, (Command){.buttons = BUTTON_THROW, .throw = throw}, &FOLLOWING, 1);
    for (int i = 0; play.frame.disc.state == DISC_FLYING; i++) {
        if (i > 60) {
            assert_true(play.camera.show_inset);
            assert_true(shows(&play, &play.camera.inset, 1, play.frame.disc.position));
        }
        advance(&play, (Command){0}, &FOLLOWING, 2);
    }
    for (int i = 0; i < 600; i++) advance(&play, (Command){0}, &FOLLOWING, 2);
    assert_false(play.camera.show_inset);
}

TEST(the_overview_holds_the_whole_planet) {
    Play play = start(fixture_course(ROUGH_HOLE), &(CameraWish){CAMERA_OVERVIEW, .aspect = WIDE});
    const Planet *planet = &play.course->planets[0];
    for (int i = 0; i < cube_vertex_count(planet->terrain.cells); i++) {
        float x, y;
        assert_true(
            viewpoint_project(&play.camera.view, WIDE, planet->terrain.vertices[i], &x, &y));
        assert_between(y, 0.05, 0.95);
    }
}

TEST(the_fly_over_runs_from_the_basket_to_the_following_camera) {
    Play play = start(fixture_course(ROUGH_HOLE), &FOLLOWING);
    Viewpoint view = camera_fly_over(play.course, &play.frame, WIDE, 0);
    assert_true(
        shows(&play, &view, WIDE, pose_point(&play.course->basket, VEC3(0, 0, BASKET_TOP))));
    for (int i = 1; i <= 300; i++) {
        Viewpoint next = camera_fly_over(play.course, &play.frame, WIDE, (float)i / 300);
        assert_in_the_open(&play, next.eye);
        assert_below(vec3_angle(view.up, next.up), 2 * DEGREE);
        view = next;
    }
    assert_below(glms_vec3_distance(view.eye, play.camera.view.eye), 0.01);
    assert_below(vec3_angle(view.forward, play.camera.view.forward), 0.001);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_projected_point_lies_on_its_ray),
        cmocka_unit_test(the_horizon_and_the_player_are_in_view_on_any_planet),
        cmocka_unit_test(it_stands_further_back_on_a_small_moon),
        cmocka_unit_test(no_tilt_flips_it),
        cmocka_unit_test(a_lap_over_both_poles_never_jerks_it),
        cmocka_unit_test(its_up_turns_at_most_120_degrees_a_second),
        cmocka_unit_test(random_play_never_puts_it_in_the_ground_or_a_solid),
        cmocka_unit_test(turning_the_eye_into_a_wall_slides_it_in_with_no_cut),
        cmocka_unit_test(the_frame_rate_hardly_matters),
        cmocka_unit_test(it_shows_where_a_long_fall_will_end),
        cmocka_unit_test(it_follows_a_diver_under_water),
        cmocka_unit_test(the_ring_is_on_screen_for_every_disc_and_power),
        cmocka_unit_test(aiming_lifts_smoothly_until_the_basket_shows_and_stays_close_for_a_putt),
        cmocka_unit_test(the_inset_follows_the_disc_and_goes_when_it_has_stopped),
        cmocka_unit_test(the_overview_holds_the_whole_planet),
        cmocka_unit_test(the_fly_over_runs_from_the_basket_to_the_following_camera),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

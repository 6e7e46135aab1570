#include "course/query.h"
#include "scene/ribbons.h"
#include "support/fixture.h"
#include "support/test.h"

static Arena arena;
static RibbonMesh mesh;

static const Throw DRIVE = {.power = 900, .pitch = 120, .hyzer = 50};

static const RibbonVertex *last_vertex(const RibbonMesh *from, int ribbon) {
    return &from->vertices[from->ribbons[ribbon].first + from->ribbons[ribbon].count - 1];
}

static void build(Polyline line, GuidelineSpec spec) {
    ribbon_mesh_clear(&mesh);
    ribbon_add(&mesh, fixture_course(SMOOTH_HOLE), path_of_polyline(&line), &(RibbonStyle){spec});
}

TEST(the_pattern_never_stretches) {
    const vec3s uneven[] = {VEC3(61, 0, 0), VEC3(61, 1, 0), VEC3(61, 10, 0)};
    build((Polyline){uneven, 3}, (GuidelineSpec){.faces = 20, .thickness = 0.5F, .tiling = 2});
    assert_int_equal(mesh.vertex_count, 2 * 21);
    for (int i = 0; i < mesh.vertex_count; i++)
        assert_near(mesh.vertices[i].v, mesh.vertices[i].position.y * 2 / 0.5F, 1e-4);
}

TEST(a_path_straight_up_or_of_no_length_has_sound_axes) {
    const vec3s points[] = {VEC3(61, 0, 0), VEC3(80, 0, 0), VEC3(61, 0, 0)};
    for (int count = 1; count <= 3; count++) {
        build((Polyline){points, count}, (GuidelineSpec){.faces = 20, .thickness = 1, .tiling = 1});
        for (int i = 0; i < mesh.vertex_count; i++) {
            vec3s across = glms_vec3_cross(mesh.vertices[i].tangent, mesh.vertices[i].front);
            assert_near(glms_vec3_norm(across), 1, 1e-4);
        }
    }
}

TEST(culling_both_sides_leaves_nothing) {
    const vec3s points[] = {VEC3(61, 0, 0), VEC3(61, 1, 0)};
    build((Polyline){points, 2}, (GuidelineSpec){20, 1, .tiling = 1, .cull = CULL_BOTH});
    assert_int_equal(mesh.ribbon_count, 0);
}

static Ribbons *aim(const Course *course, Throw throw, GuidelineMode mode) {
    static Forecast forecast;
    World world = world_start(course);
    forecast_throw(&forecast, &world, course, 0, throw, mode);
    Ribbons *ribbons = ribbons_create(&arena, course);
    ribbons_stage(ribbons, &(Staging){world_frame(&world), .forecast = &forecast});
    return ribbons;
}

/* Throws, shows the ribbons every tick until the disc rests, and gives its first contact. */
static vec3s throw_disc(Ribbons *ribbons, World *world, Throw throw) {
    Command command = {.buttons = BUTTON_THROW, .throw = throw};
    vec3s contact = VEC3_ZERO;
    do {
        Events events;
        world_step(world, ribbons->course, command, &events);
        command = (Command){0};
        Frame frame = world_frame(world);
        ribbons_tick(ribbons, &frame, &events);
        for (int i = 0; i < events.count; i++) {
            if (events.items[i].kind == EVENT_BOUNCE && glms_vec3_eq(contact, 0))
                contact = events.items[i].position;
        }
    } while (world->disc.state != DISC_RESTING);
    ribbons_stage(ribbons, &(Staging){world_frame(world)});
    return contact;
}

TEST(the_flight_ribbon_ends_at_the_first_contact_in_wind) {
    const Course *course = fixture_course(SMOOTH_HOLE "wind: {bearing: 10, speed: 4}\n");
    Ribbons *ribbons = aim(course, DRIVE, GUIDELINE_FLIGHT);
    vec3s end = last_vertex(&ribbons->mesh, 0)->position;
    World world = world_start(course);
    assert_below(glms_vec3_distance(end, throw_disc(ribbons, &world, DRIVE)), 0.01);
}

TEST(the_parabola_ends_at_the_first_contact_in_calm_air_with_the_levels_settings) {
    const Course *course = fixture_course(SMOOTH_HOLE "guideline: {faces: 33, texture: dots}\n");
    Ribbons *ribbons = aim(course, DRIVE, GUIDELINE_PARABOLA);
    assert_int_equal(ribbons->mesh.ribbons[0].count, 2 * 34);
    assert_int_equal(ribbons->mesh.ribbons[0].style.spec.texture, TEXTURE_DOTS);
    vec3s end = last_vertex(&ribbons->mesh, 0)->position;
    World world = world_start(course);
    assert_below(glms_vec3_distance(end, throw_disc(ribbons, &world, DRIVE)), 0.01);
    assert_int_equal(aim(course, DRIVE, GUIDELINE_OFF)->mesh.ribbon_count, 0);
}

TEST(the_ring_lies_on_hills_and_on_water) {
    const Course *hills = fixture_course("planets: [{radius: 60, hills: {height: 3, size: 20}}]\n"
                                         "tee: {lat: 0, lon: 0}\nbasket: {lat: 0, lon: 70}\n");
    const RibbonMesh *made = &aim(hills, DRIVE, GUIDELINE_FLIGHT)->mesh;
    for (const RibbonVertex *vertex = &made->vertices[made->ribbons[1].first];
         vertex <= last_vertex(made, 1); vertex++) {
        assert_between(planet_ground(&hills->planets[0], vertex->position).height, 0.01, 0.1);
    }
    const Course *sea = fixture_course(SMOOTH_HOLE "water: [{shape: sea, altitude: 0.4}]\n");
    made = &aim(sea, DRIVE, GUIDELINE_FLIGHT)->mesh;
    for (const RibbonVertex *vertex = &made->vertices[made->ribbons[1].first];
         vertex <= last_vertex(made, 1); vertex++) {
        assert_between(planet_altitude(&sea->planets[0], vertex->position), 0.41, 0.6);
    }
}

TEST(the_trail_reaches_the_disc_and_stays_faintly_after_a_restart) {
    const Course *course = fixture_course(SMOOTH_HOLE);
    Ribbons *ribbons = ribbons_create(&arena, course);
    World world = world_start(course);
    throw_disc(ribbons, &world, DRIVE);
    vec3s lie = world_frame(&world).disc.position;
    int trail = ribbons->mesh.ribbon_count - 1;
    float opacity = ribbons->mesh.ribbons[trail].style.opacity;
    assert_below(glms_vec3_distance(last_vertex(&ribbons->mesh, trail)->position, lie), 0.05);

    ribbons_restart(ribbons);
    ribbons_restart(ribbons);
    world = world_start(course);
    ribbons_stage(ribbons, &(Staging){world_frame(&world)});
    assert_int_equal(ribbons->mesh.ribbon_count, 1);
    assert_between(ribbons->mesh.ribbons[0].style.opacity, 0.1, opacity * 0.8F);
    assert_below(glms_vec3_distance(last_vertex(&ribbons->mesh, 0)->position, lie), 0.05);
}

TEST(a_very_long_flight_keeps_its_whole_trail) {
    Ribbons *ribbons = ribbons_create(&arena, fixture_course(SMOOTH_HOLE));
    Frame frame = {.disc.state = DISC_FLYING};
    for (int tick = 0; tick <= 7000; tick++) {
        frame.disc.position = VEC3(70, (float)tick / 100, 0);
        ribbons_tick(ribbons, &frame, &(Events){0});
    }
    const DiscTrail *trail = &ribbons->trail;
    assert_near(trail->points[0].y, 0, 0);
    assert_near(trail->points[trail->count].y, 70, 0);
    for (int i = 1; i <= trail->count; i++)
        assert_between(trail->points[i].y - trail->points[i - 1].y, 0, 0.6);
}

TEST(pads_show_their_arcs_and_hints_theirs_when_the_player_is_near) {
    const Course *course =
        fixture_course(SMOOTH_HOLE "pads: [{kind: launch, lat: 5, lon: 5, target: basket}]\n"
                                   "hints: [{lat: 0, lon: 30, radius: 5, target: basket}]\n");
    Ribbons *ribbons = ribbons_create(&arena, course);
    Staging staging = {.frame.player.position = course->tee.position};
    ribbons_stage(ribbons, &staging);
    assert_int_equal(ribbons->mesh.ribbon_count, 1);
    assert_below(
        glms_vec3_distance(last_vertex(&ribbons->mesh, 0)->position, course->pads[0].arc.to), 0.01);
    staging.frame.player.position = course->hints[0].position;
    ribbons_stage(ribbons, &staging);
    assert_int_equal(ribbons->mesh.ribbon_count, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pattern_never_stretches),
        cmocka_unit_test(a_path_straight_up_or_of_no_length_has_sound_axes),
        cmocka_unit_test(culling_both_sides_leaves_nothing),
        cmocka_unit_test(the_flight_ribbon_ends_at_the_first_contact_in_wind),
        cmocka_unit_test(
            the_parabola_ends_at_the_first_contact_in_calm_air_with_the_levels_settings),
        cmocka_unit_test(the_ring_lies_on_hills_and_on_water),
        cmocka_unit_test(the_trail_reaches_the_disc_and_stays_faintly_after_a_restart),
        cmocka_unit_test(a_very_long_flight_keeps_its_whole_trail),
        cmocka_unit_test(pads_show_their_arcs_and_hints_theirs_when_the_player_is_near),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

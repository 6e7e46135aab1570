/* The renderer needs a context, which only this layer can open. */
#include "base/file.h"
#include "render/canvas.h"
#include "render/renderer.h"
#include "scene/camera.h"
#include "support/fixture.h"
#include "support/scratch.h"
#include "support/test.h"
#include "ui/window.h"

enum { WIDTH = 160, HEIGHT = 90 };

static Arena arena;
static Window window;
static Error error;

static Scene *scene_of(const Course *course, Quality quality, Viewpoint *viewpoint) {
    World world = world_start(course);
    Staging staging = {world_frame(&world)};
    Scene *scene = scene_create(&arena, course, quality);
    scene_stage(scene, &staging);
    *viewpoint = camera_start(course, &staging.frame, &(CameraWish){.aspect = 1.7F}).view;
    return scene;
}

static Bytes take_picture(void) {
    Bytes bytes = {0};
    assert_true(render_save_png(scratch_path("picture.png"), WIDTH, HEIGHT, &error));
    assert_true(file_read(&arena, scratch_path("picture.png"), INT32_MAX, &bytes, &error));
    return bytes;
}

static Bytes draw(Renderer *renderer, const Viewpoint *viewpoint) {
    Composition composition = composition_of(*viewpoint, WIDTH, HEIGHT);
    renderer_draw(renderer, &composition);
    return take_picture();
}

/* As when a menu's button chooses a hole. */
static void set_scene_while_drawing_a_canvas(Renderer *renderer, const Scene *scene) {
    Canvas *canvas = canvas_create(&error);
    assert_non_null(canvas);
    canvas_begin(canvas, WIDTH, HEIGHT, 1);
    renderer_set_scene(renderer, scene);
    canvas_panel(canvas, (Rect){0, 0, WIDTH, HEIGHT}, 4, INK(0xff00ff));
    canvas_end(canvas);
    canvas_destroy(canvas);
}

static void assert_nothing_lingers(Quality quality) {
    Renderer *renderer = renderer_create(quality, &error);
    assert_non_null(renderer);
    Viewpoint viewpoint, elsewhere;
    const Scene *meadow = scene_of(fixture_course(SMOOTH_HOLE), quality, &viewpoint);
    renderer_set_scene(renderer, meadow);
    Bytes first = draw(renderer, &viewpoint);

    renderer_set_scene(renderer,
                       scene_of(fixture_course(SMOOTH_HOLE "theme: moons"), quality, &elsewhere));
    assert_false(bytes_equal(first, draw(renderer, &elsewhere)));
    Composition with_inset = composition_of(elsewhere, WIDTH, HEIGHT);
    with_inset.inset = (Pane){viewpoint, {100, 10, 40, 30}};
    renderer_draw(renderer, &with_inset);
    set_scene_while_drawing_a_canvas(renderer, meadow);
    assert_true(bytes_equal(first, draw(renderer, &viewpoint)));

    assert_true(renderer_reload_shaders(renderer, &error));
    assert_true(bytes_equal(first, draw(renderer, &viewpoint)));
    renderer_destroy(renderer);
}

typedef struct Backing {
    Renderer *renderer;
    const Viewpoint *viewpoint;
    int covers;
} Backing;

static void draw_backing(const Covers *covers, void *context) {
    Backing *backing = context;
    backing->covers += covers->count;
    Composition composition = composition_of(*backing->viewpoint, WIDTH, HEIGHT);
    composition.inset = (Pane){*backing->viewpoint, {100, 10, 50, 40}};
    composition.covers = *covers;
    renderer_draw(backing->renderer, &composition);
}

/* The clip makes the canvas draw part-way. */
static Bytes draw_hud(Canvas *canvas) {
    canvas_panel(canvas, (Rect){5, 5, 110, 60}, 8, INK(0x203060));
    canvas_circle(canvas, VEC2(100, 60), 20, ink_faded(INK(0xffffff), 0.5F));
    canvas_clip(canvas, &(Rect){0, 0, 80, 80});
    canvas_circle(canvas, VEC2(70, 70), 20, INK(0xff0000));
    canvas_end(canvas);
    return take_picture();
}

TEST(a_scene_that_is_left_out_under_panels_gives_the_same_picture) {
    Canvas *canvas = canvas_create(&error);
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality++) {
        Viewpoint viewpoint;
        Backing backing = {renderer_create(quality, &error), &viewpoint};
        const Course *course = fixture_course(SMOOTH_HOLE "water: [{lat: 0, lon: 8, radius: 6}]");
        renderer_set_scene(backing.renderer, scene_of(course, quality, &viewpoint));
        draw_backing(&(Covers){0}, &backing);
        canvas_begin(canvas, WIDTH, HEIGHT, 1);
        Bytes whole = draw_hud(canvas);

        canvas_begin(canvas, WIDTH, HEIGHT, 1);
        canvas_set_underlay(canvas, (Underlay){draw_backing, &backing});
        assert_true(bytes_equal(whole, draw_hud(canvas)));
        assert_int_equal(backing.covers, 1);
        renderer_destroy(backing.renderer);
    }
    canvas_destroy(canvas);
}

TEST(a_picture_on_low_owes_nothing_to_those_before) {
    assert_nothing_lingers(QUALITY_LOW);
}

TEST(a_picture_on_high_owes_nothing_to_those_before) {
    assert_nothing_lingers(QUALITY_HIGH);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scene_that_is_left_out_under_panels_gives_the_same_picture),
        cmocka_unit_test(a_picture_on_low_owes_nothing_to_those_before),
        cmocka_unit_test(a_picture_on_high_owes_nothing_to_those_before),
    };
    if (!window_open(&window, (WindowSpec){WIDTH, HEIGHT, .offscreen = true}, &error)) {
        puts(error.message);
        return 1;
    }
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    window_close(&window);
    return failures;
}

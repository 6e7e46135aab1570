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

static Bytes draw(Renderer *renderer, const Viewpoint *viewpoint) {
    renderer_begin(renderer, WIDTH, HEIGHT, NULL);
    renderer_draw(renderer, viewpoint, (Viewport){0, 0, WIDTH, HEIGHT});
    Bytes bytes = {0};
    assert_true(render_save_png(scratch_path("picture.png"), WIDTH, HEIGHT, &error));
    assert_true(file_read(&arena, scratch_path("picture.png"), INT32_MAX, &bytes, &error));
    return bytes;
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
    renderer_draw(renderer, &viewpoint, (Viewport){100, 10, 40, 30});
    set_scene_while_drawing_a_canvas(renderer, meadow);
    assert_true(bytes_equal(first, draw(renderer, &viewpoint)));

    assert_true(renderer_reload_shaders(renderer, &error));
    assert_true(bytes_equal(first, draw(renderer, &viewpoint)));
    renderer_destroy(renderer);
}

TEST(a_picture_on_low_owes_nothing_to_those_before) {
    assert_nothing_lingers(QUALITY_LOW);
}

TEST(a_picture_on_high_owes_nothing_to_those_before) {
    assert_nothing_lingers(QUALITY_HIGH);
}

int main(void) {
    const struct CMUnitTest tests[] = {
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

/* A level again, as it is shown. This is a fuzzer of its own because meshes are slow to build. */
#include "fuzz/fuzzer.h"
#include "scene/camera.h"
#include "scene/scene.h"
#include "sim/offer.h"

enum { PICTURES = 12, TICKS_PER_PICTURE = 30 };
static const float ASPECT = 1.5F;

static void show(Scene *scene, Camera *camera, const Course *course, Staging staging) {
    staging.seconds = TICKS_PER_PICTURE * TICK_SECONDS;
    CameraWish wish = {staging.forecast ? CAMERA_AIM : CAMERA_FOLLOW, .forecast = staging.forecast,
                       .aspect = ASPECT};
    camera_update(camera, course, &staging.frame, &wish, staging.seconds);
    assert(glms_vec3_isvalid(camera->view.eye) && glms_vec3_isvalid(camera->view.forward));
    scene_stage(scene, &staging);
}

void fuzz(Arena *arena, Bytes input) {
    LevelSource source = fuzz_source();
    source.text = input;
    Diagnostics diagnostics;
    const Course *course = course_load(arena, source, &diagnostics);
    if (!course) return;

    Scene *scene = scene_create(arena, course, QUALITY_LOW);
    World world = world_start(course);
    Frame frame = world_frame(&world);
    assert(glms_vec3_isvalid(camera_fly_over(course, &frame, ASPECT, 0.5F).eye));
    Camera camera = camera_start(course, &frame, &(CameraWish){.aspect = ASPECT});

    Offer offer = offer_throw(&world, course, NONE, HAND_BACKHAND);
    Forecast forecast;
    forecast_throw(&forecast, &world, course, offer.turn, offer.throw, GUIDELINE_PARABOLA);
    show(scene, &camera, course, (Staging){frame, .forecast = &forecast, offer.throw});

    Command command = {.turn = offer.turn, .buttons = BUTTON_THROW, .throw = offer.throw};
    for (int tick = 0; tick < PICTURES * TICKS_PER_PICTURE; tick++) {
        Events events;
        world_step(&world, course, command, &events);
        frame = world_frame(&world);
        scene_tick(scene, &frame, &events);
        if (tick % TICKS_PER_PICTURE == 0) show(scene, &camera, course, (Staging){frame});
        command = (Command){.forward = STICK_FULL};
    }
}

#include "scene/water_scene.h"

#include "course/query.h"

static const float CLEARING_SECONDS = 0.3F;

WaterScene *water_scene_create(Arena *arena, const Course *course, Quality quality) {
    WaterScene *scene = ARENA_NEW(arena, WaterScene, 1);
    scene->course = course;
    scene->quality = quality;
    scene->ripples = ripples_create(arena, course);
    scene->soundings = ARENA_NEW(arena, Soundings, 1);
    scene->tiles = ARENA_NEW(arena, RippleTiles, 1);
    scene->outlines = ARENA_NEW(arena, Outline, course->water_count);
    for (int i = 0; i < course->water_count; i++) {
        const Water *water = &course->waters[i];
        const Planet *planet = &course->planets[water->planet];
        scene->outlines[i] = outline_of(water, planet);
        Hollows *hollows = &scene->hollows[water->planet];
        if (!hollows->lowest) *hollows = hollows_of(arena, planet);
    }
    return scene;
}

void water_scene_restart(WaterScene *scene) {
    ripples_calm(scene->ripples);
}

void water_scene_tick(WaterScene *scene, const Frame *frame, const Events *events) {
    ripples_tick(scene->ripples, frame, events);
}

static void follow_diver(WaterScene *scene, const Staging *staging) {
    const PlayerFrame *player = &staging->frame.player;
    scene->diver = vec3_step(player->position, player->up, WAIST_HEIGHT);
    float depth = course_water_at(scene->course, &scene->moment, scene->diver).depth;
    float step = staging->seconds > 0 ? staging->seconds / CLEARING_SECONDS : 1;
    scene->clearing =
        float_approach(scene->clearing, glm_smoothstep(0, PLAYER_HEIGHT, depth), step);
}

void water_scene_stage(WaterScene *scene, const Staging *staging) {
    scene->moment = staging->frame.moment;
    scene->show_segments = staging->show_segments;
    ripple_tiles_paint(scene->tiles, scene->ripples, scene->show_segments);
    follow_diver(scene, staging);
}

#include "scene/water_scene.h"

#include "course/query.h"

static const float HALF_SLOPE = 0.05F; /* shows at half of full strength */
static const float RADIAN = 0.25F;     /* m of a usual wave */

static const float HIGHEST_LIFT = 0.25F; /* m */
static const float CLEARING_SECONDS = 0.3F;

WaterScene *water_scene_create(Arena *arena, const Course *course, Quality quality) {
    WaterScene *scene = ARENA_NEW(arena, WaterScene, 1);
    scene->course = course;
    scene->quality = quality;
    scene->ripples = ripples_create(arena, course);
    scene->soundings = ARENA_NEW(arena, Soundings, 1);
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

/* From -1 to 1. */
static uint8_t to_byte(float value) {
    return (uint8_t)(value * 127 + 128.5F);
}

static void set_texel(uint8_t texel[4], vec3s slope, float height) {
    float steepness = glms_vec3_norm(slope);
    for (int axis = 0; axis < 3; axis++)
        texel[axis] = to_byte(slope.raw[axis] / (steepness + HALF_SLOPE));
    texel[3] = to_byte(height / (fabsf(height) + steepness * RADIAN + RIPPLE_CALM));
}

/* What to multiply a rise from one column to the next by, to have the slope. */
static vec3s slope_axis(const RippleGrid *grid, int step) {
    int middle = ripple_index(grid, grid->size / 2, grid->size / 2);
    vec3s way = glms_vec3_sub(grid->places[middle + step], grid->places[middle]);
    return glms_vec3_scale(way, 1 / glms_vec3_norm2(way));
}

static void paint_tile(RippleTile *tile, const RippleGrid *grid) {
    int row = ripple_stride(grid);
    vec3s across = slope_axis(grid, 1), along = slope_axis(grid, row);
    for (int y = 0; y < TILE_TEXELS; y++) {
        for (int x = 0; x < TILE_TEXELS; x++) {
            const float *low = &grid->height[ripple_index(grid, x - 1, y - 1)], *high = low + row;
            vec3s slope = glms_vec3_scale(across, (low[1] - low[0] + high[1] - high[0]) / 2);
            slope = vec3_step(slope, along, (high[0] - low[0] + high[1] - low[1]) / 2);
            set_texel(tile->texels[y][x], slope, (low[0] + low[1] + high[0] + high[1]) / 4);
        }
    }
}

/* For the overlay: a bright line all round a tile, and calm water within a sleeping one. */
static void frame_tile(RippleTile *tile, bool sleeping) {
    for (int y = 0; y < TILE_TEXELS; y++) {
        for (int x = 0; x < TILE_TEXELS; x++) {
            bool edge = x % SEGMENT_CELLS == 0 || y % SEGMENT_CELLS == 0;
            if (edge || sleeping)
                set_texel(tile->texels[y][x], edge ? VEC3(1, 1, 1) : VEC3_ZERO, 0);
        }
    }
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
    follow_diver(scene, staging);
}

bool water_scene_paint(const WaterScene *scene, int number, RippleTile *tile) {
    const Ripples *ripples = scene->ripples;
    bool awake = number < ripples->used && ripples->pool[number].surface != NONE;
    bool framed = scene->show_segments && (awake || number == SLEEPING_TILE);
    if (awake) paint_tile(tile, &ripples->pool[number].grid);
    if (framed) frame_tile(tile, !awake);
    return awake || framed;
}

float water_scene_lift(const WaterScene *scene, int water, vec3s position) {
    float height = ripples_height(scene->ripples, water, position);
    return height * HIGHEST_LIFT / hypotf(height, HIGHEST_LIFT);
}

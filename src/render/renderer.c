#include "render/renderer.h"

#include "render/darkroom.h"
#include "render/geometry.h"
#include "render/passes.h"
#include "render/shadow_map.h"
#include "render/view_block.h"

#include <glad/gl.h>

#define DIVER_OPACITY 0.45F
#define INSET_DEPTHS 0.25 /* the share of the depth buffer's range that is an inset's, on low */

enum { REHEARSED_PICTURE = 2 }; /* the first shows as soon as it can */

static const int SHADOW_MAP_SIZES[] = {[QUALITY_MEDIUM] = 2048, [QUALITY_HIGH] = 4096};

struct Renderer {
    Arena arena; /* holds the renderer itself */
    Quality quality;
    Passes passes;
    Geometry geometry;
    GLuint view_block;
    Target shadow_map;
    Darkroom darkroom;

    const Scene *scene;
    bool uploaded;
    int pictures; /* begun with these passes, up to REHEARSED_PICTURE */
    DrawList list;
    Batches batches;
    int width, height;
    Covers covers;
};

Renderer *renderer_create(Quality quality, Error *error) {
    Passes passes;
    if (!passes_create(&passes, quality, error)) return NULL;
    Arena arena = {0};
    Renderer *renderer = ARENA_NEW(&arena, Renderer, 1);
    *renderer = (Renderer){.quality = quality, .passes = passes, .geometry = geometry_create()};
    renderer->list = draw_list_create(&arena, quality > QUALITY_LOW);
    renderer->batches = batches_create(&arena);
    renderer->arena = arena;
    glGenBuffers(1, &renderer->view_block);
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer) return;
    passes_destroy(&renderer->passes);
    geometry_destroy(&renderer->geometry);
    glDeleteBuffers(1, &renderer->view_block);
    target_destroy(&renderer->shadow_map);
    darkroom_destroy(&renderer->darkroom);
    Arena arena = renderer->arena;
    arena_free(&arena);
}

bool renderer_reload_shaders(Renderer *renderer, Error *error) {
    Passes passes;
    if (!passes_create(&passes, renderer->quality, error)) return false;
    passes_destroy(&renderer->passes);
    renderer->passes = passes;
    renderer->uploaded = false;
    renderer->pictures = 0;
    return true;
}

void renderer_set_scene(Renderer *renderer, const Scene *scene) {
    renderer->scene = scene;
    renderer->uploaded = false;
}

bool renderer_fits(Renderer *renderer, int width, int height, Error *error) {
    bool fits =
        renderer->quality < QUALITY_HIGH || darkroom_begin(&renderer->darkroom, width, height);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return fits || FAIL(error,
                        "this machine cannot draw %dx%d pixels on high quality; choose a lower "
                        "quality or a smaller size",
                        width, height);
}

static void use(const Renderer *renderer, Program program) {
    glUseProgram(renderer->passes.programs[program]);
}

static void draw_layer(const Renderer *renderer, Layer layer) {
    geometry_draw_layer(&renderer->geometry, &renderer->batches, layer);
}

static void switch_to(GLenum capability, bool on) {
    (on ? glEnable : glDisable)(capability);
}

static void set_opaque(bool opaque) {
    glDepthMask(opaque);
    switch_to(GL_CULL_FACE, opaque);
    switch_to(GL_BLEND, !opaque);
}

static void cast_shadows(Renderer *renderer) {
    shadow_map_begin(&renderer->shadow_map, SHADOW_MAP_SIZES[renderer->quality]);
    use(renderer, PROGRAM_CASTER);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) draw_layer(renderer, layer);
}

static bool is_inset(const Renderer *renderer, Viewport viewport) {
    return viewport.height < renderer->height;
}

/* With y counted from the bottom, as OpenGL has it. */
static Viewport area_of(const Renderer *renderer, Viewport viewport) {
    viewport.y = renderer->height - viewport.y - viewport.height;
    return viewport;
}

/* Puts the covers in front of all the main view, so that nothing is shaded under them. */
static void mask_covers(const Renderer *renderer) {
    glClearDepth(INSET_DEPTHS);
    for (int i = 0; i < renderer->covers.count; i++) {
        viewport_scissor(&renderer->covers.items[i], renderer->height);
        glClear(GL_DEPTH_BUFFER_BIT);
    }
    viewport_scissor(NULL, 0);
    glClearDepth(1);
}

/* The sky covers whatever is left, so a software renderer need clear only depths. Nor need it clear
 * those for an inset that is nearer than all of the main view. */
static void open_picture(Renderer *renderer, Viewport viewport) {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    if (renderer->quality == QUALITY_HIGH)
        darkroom_begin(&renderer->darkroom, renderer->width, renderer->height);
    Viewport area = area_of(renderer, viewport);
    glViewport(area.x, area.y, area.width, area.height);
    if (renderer->quality > QUALITY_LOW) {
        viewport_scissor(&viewport, renderer->height);
        glClear(GL_DEPTH_BUFFER_BIT | GL_COLOR_BUFFER_BIT);
    } else if (is_inset(renderer, viewport)) {
        glDepthRange(0, INSET_DEPTHS);
    } else {
        glDepthRange(INSET_DEPTHS, 1);
        glClear(GL_DEPTH_BUFFER_BIT | GL_COLOR_BUFFER_BIT);
        mask_covers(renderer);
    }
}

/* A flat shape of the player, wherever the world is in the way. */
static void draw_outline(const Renderer *renderer) {
    glUniform1f(renderer->passes.outline_uniform, 1);
    glDepthFunc(GL_GREATER);
    glDepthMask(GL_FALSE);
    draw_layer(renderer, LAYER_PLAYER);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LEQUAL);
    glUniform1f(renderer->passes.outline_uniform, 0);
}

static void draw_world(const Renderer *renderer) {
    use(renderer, PROGRAM_MASONRY);
    draw_layer(renderer, LAYER_MASONRY);
    use(renderer, PROGRAM_MODEL);
    draw_layer(renderer, LAYER_WORLD);
}

static void draw_ground(const Renderer *renderer, bool submerged) {
    for (GroundStyle style = 0; style < GROUND_STYLES; style++) {
        const GroundTriangles *triangles = &renderer->list.ground[style];
        if (triangles->count == 0) continue;
        ground_programs_use(&renderer->passes.grounds, style, submerged);
        geometry_draw_ground(&renderer->geometry, triangles);
    }
}

static void draw_player(const Renderer *renderer) {
    use(renderer, PROGRAM_MODEL);
    if (renderer->list.player_hidden) draw_outline(renderer);
    draw_layer(renderer, LAYER_PLAYER);
}

static void draw_sky(const Renderer *renderer) {
    use(renderer, PROGRAM_SKY);
    glDisable(GL_BLEND);
    geometry_draw_sky(&renderer->geometry);
    glEnable(GL_BLEND);
}

static void draw_glows(const Renderer *renderer, const Glows *glows) {
    use(renderer, PROGRAM_GLOW);
    geometry_draw_glows(&renderer->geometry, glows);
}

/* Once more over the water, which would hide the player at any depth. */
static void draw_diver(const Renderer *renderer) {
    use(renderer, PROGRAM_MODEL);
    glEnable(GL_CULL_FACE);
    glBlendColor(0, 0, 0, DIVER_OPACITY);
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    draw_layer(renderer, LAYER_PLAYER);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDisable(GL_CULL_FACE);
}

/* Depths first, so that only the nearest skin of each shows, and not its insides. */
static void draw_faded(const Renderer *renderer) {
    use(renderer, PROGRAM_MODEL);
    set_opaque(true);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw_layer(renderer, LAYER_FADED);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glEnable(GL_BLEND);
    draw_layer(renderer, LAYER_FADED);
}

static void draw_see_through(const Renderer *renderer, const View *view) {
    set_opaque(false);
    draw_sky(renderer);
    draw_glows(renderer, &renderer->list.under_water);
    if (renderer->quality == QUALITY_HIGH && view->course->water_count > 0)
        darkroom_keep_behind(&renderer->darkroom);
    water_pass_draw(renderer->passes.water, view);
    if (renderer->list.player_wet) draw_diver(renderer);
    ribbon_pass_draw(renderer->passes.ribbons, view);
    draw_glows(renderer, &renderer->list.over_water);
    draw_faded(renderer);
}

static void start_view(void) {
    glDepthRange(0, 1);
    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    set_opaque(true);
}

/* One triangle of no size in each layer, and in each style of ground. */
static void list_nothing(Renderer *renderer) {
    DrawList *list = &renderer->list;
    Batches *batches = &renderer->batches;
    draw_list_start(list, NULL);
    list->player_hidden = true;
    for (GroundTriangles *ground = list->ground; ground < list->ground + GROUND_STYLES; ground++)
        while (ground->count < 3) ground->indices[ground->count++] = 0;
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        batches->items[layer] = (Batch){layer, {0, 3}, 0, 1};
    batches->count = LAYER_COUNT;
    batches->instances[0] = (Instance){0};
    batches->instance_count = 1;
    geometry_set_instances(&renderer->geometry, batches);
}

/* A driver finishes compiling a program when it first draws with it, which can take a tenth of a
 * second. So that no picture of play waits for that, each first draws a triangle of no size. */
static void rehearse(Renderer *renderer) {
    list_nothing(renderer);
    start_view();
    open_picture(renderer, (Viewport){0, 0, renderer->width, renderer->height});
    draw_world(renderer);
    draw_ground(renderer, false);
    draw_ground(renderer, true);
    draw_player(renderer);
    set_opaque(false);
    water_pass_rehearse(renderer->passes.water);
    draw_diver(renderer);
    ribbon_pass_rehearse(renderer->passes.ribbons);
    draw_faded(renderer);
}

void renderer_begin(Renderer *renderer, int width, int height, const Covers *covers) {
    assert(renderer->scene);
    renderer->covers = covers ? *covers : (Covers){0};
    renderer->width = width;
    renderer->height = height;
    if (!renderer->uploaded) {
        passes_set_scene(&renderer->passes, renderer->scene);
        geometry_set_scene(&renderer->geometry, renderer->scene, renderer->quality);
        renderer->uploaded = true;
    }
    bool due = renderer->pictures < REHEARSED_PICTURE && ++renderer->pictures == REHEARSED_PICTURE;
    if (due && renderer->quality == QUALITY_LOW) rehearse(renderer);
    water_pass_begin(renderer->passes.water);
    ribbon_pass_begin(renderer->passes.ribbons);
}

void renderer_draw(Renderer *renderer, const Viewpoint *viewpoint, Viewport viewport) {
    if (viewport.width <= 0 || viewport.height <= 0) return;
    const Scene *scene = renderer->scene;
    View view = scene_view(scene, viewpoint, viewport.width, viewport.height);
    /* During an inset, a software renderer keeps every core busy already. */
    if (!is_inset(renderer, viewport)) water_pass_expect(renderer->passes.water, &view);
    scene_draw(scene, &view, &renderer->list);
    batches_gather(&renderer->batches, &renderer->list, renderer->geometry.library);
    geometry_set_instances(&renderer->geometry, &renderer->batches);
    view_block_fill(renderer->view_block, &view, scene->stage.seconds, renderer->width,
                    renderer->height);

    start_view();
    if (renderer->quality > QUALITY_LOW) cast_shadows(renderer);

    open_picture(renderer, viewport);
    /* What hides most comes first. */
    draw_world(renderer);
    draw_ground(renderer, view.water != NONE);
    draw_player(renderer);
    draw_see_through(renderer, &view);
    /* A software renderer's threads start on the main view while this one prepares what follows.
     * Any sooner would cost them a second pass over the same memory. */
    if (!is_inset(renderer, viewport)) glFlush();
    if (renderer->quality == QUALITY_HIGH)
        darkroom_develop(&renderer->darkroom, renderer->passes.programs[PROGRAM_DEVELOP],
                         area_of(renderer, viewport));
    glDisable(GL_SCISSOR_TEST);
}

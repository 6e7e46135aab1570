#include "render/renderer.h"

#include "render/easel.h"
#include "render/errand.h"

#include <glad/gl.h>

enum { REHEARSED_PICTURE = 2 }; /* the first shows as soon as it can */

enum { MAIN, INSET, PANES };

struct Renderer {
    Arena arena; /* holds the renderer itself */
    Easel easel;
    Errand errand; /* has a step for each pane */
    Sight sights[PANES];
    const Scene *scene;
    bool uploaded;
    int pictures; /* drawn with these passes, up to REHEARSED_PICTURE */
};

static void list_solids(const Renderer *renderer, Sight *sight) {
    scene_draw(renderer->scene, &sight->view, &sight->list);
    batches_gather(&sight->batches, &sight->list, renderer->easel.geometry.library);
}

/* The main view's solids are needed at once. The rest is made while those are drawn. */
static void fill_sight(int pane, void *context) {
    Renderer *renderer = context;
    Sight *sight = &renderer->sights[pane];
    if (pane != MAIN) list_solids(renderer, sight);
    water_mesh_build(sight->water, renderer->scene->water, &sight->view);
}

Renderer *renderer_create(Quality quality, Error *error) {
    Passes passes;
    if (!passes_create(&passes, quality, error)) return NULL;
    Arena arena = {0};
    Renderer *renderer = ARENA_NEW(&arena, Renderer, 1);
    renderer->easel = (Easel){quality, passes, geometry_create()};
    glGenBuffers(1, &renderer->easel.view_block);
    for (int pane = 0; pane < PANES; pane++) {
        renderer->sights[pane] = (Sight){.inset = pane == INSET,
                                         .list = draw_list_create(&arena, quality > QUALITY_LOW),
                                         .batches = batches_create(&arena),
                                         .water = ARENA_NEW(&arena, WaterMesh, 1)};
    }
    renderer->arena = arena;
    errand_open(&renderer->errand, fill_sight, renderer);
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer) return;
    errand_close(&renderer->errand);
    Easel *easel = &renderer->easel;
    passes_destroy(&easel->passes);
    geometry_destroy(&easel->geometry);
    glDeleteBuffers(1, &easel->view_block);
    target_destroy(&easel->shadow_map);
    darkroom_destroy(&easel->darkroom);
    arena_free(&renderer->arena);
}

bool renderer_reload_shaders(Renderer *renderer, Error *error) {
    Passes passes;
    if (!passes_create(&passes, renderer->easel.quality, error)) return false;
    passes_destroy(&renderer->easel.passes);
    renderer->easel.passes = passes;
    renderer->uploaded = false;
    renderer->pictures = 0;
    return true;
}

void renderer_set_scene(Renderer *renderer, const Scene *scene) {
    renderer->scene = scene;
    renderer->uploaded = false;
}

bool renderer_fits(Renderer *renderer, int width, int height, Error *error) {
    Easel *easel = &renderer->easel;
    bool fits = easel->quality < QUALITY_HIGH || darkroom_begin(&easel->darkroom, width, height);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return fits || FAIL(error,
                        "this machine cannot draw %dx%d pixels on high quality; choose a lower "
                        "quality or a smaller size",
                        width, height);
}

static void upload_scene(Renderer *renderer) {
    Easel *easel = &renderer->easel;
    passes_set_scene(&easel->passes, renderer->scene);
    geometry_set_scene(&easel->geometry, renderer->scene, easel->quality);
    renderer->uploaded = true;
}

/* False if the pane has no pixels. */
static bool aim_sight(Renderer *renderer, int number, const Pane *pane) {
    Viewport viewport = pane->viewport;
    if (viewport.width <= 0 || viewport.height <= 0) return false;
    Sight *sight = &renderer->sights[number];
    sight->viewport = viewport;
    sight->view = scene_view(renderer->scene, &pane->viewpoint, viewport.width, viewport.height);
    return true;
}

static void set_up_easel(Renderer *renderer, const Composition *composition, bool has_inset) {
    Easel *easel = &renderer->easel;
    easel->width = composition->width;
    easel->height = composition->height;
    easel->seconds = renderer->scene->stage.seconds;
    easel->covers = composition->covers;
    if (has_inset && easel->covers.count < MAX_COVERS)
        easel->covers.items[easel->covers.count++] = composition->inset.viewport;

    bool due = renderer->pictures < REHEARSED_PICTURE && ++renderer->pictures == REHEARSED_PICTURE;
    if (due && easel->quality == QUALITY_LOW) easel_rehearse(easel, &renderer->sights[MAIN]);
    easel_begin(easel);
}

void renderer_draw(Renderer *renderer, const Composition *composition) {
    assert(renderer->scene);
    if (!renderer->uploaded) upload_scene(renderer);
    if (!aim_sight(renderer, MAIN, &composition->main)) return;
    bool has_inset = aim_sight(renderer, INSET, &composition->inset);
    set_up_easel(renderer, composition, has_inset);
    errand_send(&renderer->errand, has_inset ? PANES : 1);

    Easel *easel = &renderer->easel;
    list_solids(renderer, &renderer->sights[MAIN]);
    easel_draw_solids(easel, &renderer->sights[MAIN]);
    errand_await(&renderer->errand);
    easel_draw_rest(easel, &renderer->sights[MAIN]);
    if (!has_inset) return;
    errand_await(&renderer->errand);
    easel_draw_solids(easel, &renderer->sights[INSET]);
    easel_draw_rest(easel, &renderer->sights[INSET]);
}

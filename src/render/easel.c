#include "render/easel.h"

#include "render/shadow_map.h"
#include "render/view_block.h"

#include <glad/gl.h>

#define DIVER_OPACITY 0.45F
#define INSET_DEPTHS 0.25 /* the share of the depth buffer's range that is an inset's, on low */

static const int SHADOW_MAP_SIZES[] = {[QUALITY_MEDIUM] = 2048, [QUALITY_HIGH] = 4096};

static void use(const Easel *easel, Program program) {
    glUseProgram(easel->passes.programs[program]);
}

static void draw_layer(const Easel *easel, const Sight *sight, Layer layer) {
    geometry_draw_layer(&easel->geometry, &sight->batches, layer);
}

static void switch_to(GLenum capability, bool on) {
    (on ? glEnable : glDisable)(capability);
}

static void set_opaque(bool opaque) {
    glDepthMask(opaque);
    switch_to(GL_CULL_FACE, opaque);
    switch_to(GL_BLEND, !opaque);
}

static void cast_shadows(Easel *easel, const Sight *sight) {
    shadow_map_begin(&easel->shadow_map, SHADOW_MAP_SIZES[easel->quality]);
    use(easel, PROGRAM_CASTER);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) draw_layer(easel, sight, layer);
}

/* With y counted from the bottom, as OpenGL has it. */
static Viewport area_of(const Easel *easel, Viewport viewport) {
    viewport.y = easel->height - viewport.y - viewport.height;
    return viewport;
}

/* Puts the covers in front of all the main view, so that nothing is shaded under them. */
static void mask_covers(const Easel *easel) {
    glClearDepth(INSET_DEPTHS);
    for (int i = 0; i < easel->covers.count; i++) {
        viewport_scissor(&easel->covers.items[i], easel->height);
        glClear(GL_DEPTH_BUFFER_BIT);
    }
    viewport_scissor(NULL, 0);
    glClearDepth(1);
}

/* A software renderer clears part of a picture slowly. So on low an inset is nearer than all of the
 * main view instead, and its sky covers whatever is left. */
static void open_pane(Easel *easel, const Sight *sight) {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    if (easel->quality == QUALITY_HIGH)
        darkroom_begin(&easel->darkroom, easel->width, easel->height);
    Viewport area = area_of(easel, sight->viewport);
    glViewport(area.x, area.y, area.width, area.height);
    if (easel->quality > QUALITY_LOW) {
        viewport_scissor(&sight->viewport, easel->height);
        glClear(GL_DEPTH_BUFFER_BIT | GL_COLOR_BUFFER_BIT);
    } else if (sight->inset) {
        glDepthRange(0, INSET_DEPTHS);
    } else {
        glDepthRange(INSET_DEPTHS, 1);
        mask_covers(easel);
    }
}

/* A flat shape of the player, wherever the world is in the way. */
static void draw_outline(const Easel *easel, const Sight *sight) {
    glUniform1f(easel->passes.outline_uniform, 1);
    glDepthFunc(GL_GREATER);
    glDepthMask(GL_FALSE);
    draw_layer(easel, sight, LAYER_PLAYER);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LEQUAL);
    glUniform1f(easel->passes.outline_uniform, 0);
}

static void draw_world(const Easel *easel, const Sight *sight) {
    use(easel, PROGRAM_MASONRY);
    draw_layer(easel, sight, LAYER_MASONRY);
    use(easel, PROGRAM_MODEL);
    draw_layer(easel, sight, LAYER_WORLD);
}

static void draw_ground(const Easel *easel, const Sight *sight, bool submerged) {
    for (GroundStyle style = 0; style < GROUND_STYLES; style++) {
        const GroundTriangles *triangles = &sight->list.ground[style];
        if (triangles->count == 0) continue;
        ground_programs_use(&easel->passes.grounds, style, submerged);
        geometry_draw_ground(&easel->geometry, triangles);
    }
}

static void draw_player(const Easel *easel, const Sight *sight) {
    use(easel, PROGRAM_MODEL);
    if (sight->list.player_hidden) draw_outline(easel, sight);
    draw_layer(easel, sight, LAYER_PLAYER);
}

static void draw_sky(const Easel *easel) {
    use(easel, PROGRAM_SKY);
    glDisable(GL_BLEND);
    geometry_draw_sky(&easel->geometry);
    glEnable(GL_BLEND);
}

static void draw_glows(const Easel *easel, const Glows *glows) {
    use(easel, PROGRAM_GLOW);
    geometry_draw_glows(&easel->geometry, glows);
}

/* Once more over the water, which would hide the player at any depth. */
static void draw_diver(const Easel *easel, const Sight *sight) {
    use(easel, PROGRAM_MODEL);
    glEnable(GL_CULL_FACE);
    glBlendColor(0, 0, 0, DIVER_OPACITY);
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    draw_layer(easel, sight, LAYER_PLAYER);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDisable(GL_CULL_FACE);
}

/* Depths first, so that only the nearest skin of each shows, and not its insides. */
static void draw_faded(const Easel *easel, const Sight *sight) {
    use(easel, PROGRAM_MODEL);
    set_opaque(true);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw_layer(easel, sight, LAYER_FADED);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glEnable(GL_BLEND);
    draw_layer(easel, sight, LAYER_FADED);
}

static void start_view(void) {
    glDepthRange(0, 1);
    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    set_opaque(true);
}

void easel_begin(const Easel *easel) {
    water_pass_begin(easel->passes.water);
    ribbon_pass_begin(easel->passes.ribbons);
    if (easel->quality > QUALITY_LOW) return;
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    viewport_scissor(NULL, 0);
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT | GL_COLOR_BUFFER_BIT);
}

void easel_draw_solids(Easel *easel, const Sight *sight) {
    geometry_set_instances(&easel->geometry, &sight->batches);
    view_block_fill(easel->view_block, &sight->view, easel->seconds, easel->width, easel->height);
    start_view();
    if (easel->quality > QUALITY_LOW) cast_shadows(easel, sight);
    open_pane(easel, sight);
    /* What hides most comes first. */
    draw_world(easel, sight);
    draw_ground(easel, sight, sight->view.water != NONE);
    draw_player(easel, sight);
    set_opaque(false);
    draw_sky(easel);
    draw_glows(easel, &sight->list.under_water);
}

void easel_draw_rest(Easel *easel, const Sight *sight) {
    bool high = easel->quality == QUALITY_HIGH;
    if (high && sight->water->batch_count > 0) darkroom_keep_behind(&easel->darkroom);
    water_pass_draw(easel->passes.water, &sight->view, sight->water);
    if (sight->list.player_wet) draw_diver(easel, sight);
    ribbon_pass_draw(easel->passes.ribbons, &sight->view);
    draw_glows(easel, &sight->list.over_water);
    draw_faded(easel, sight);
    if (high)
        darkroom_develop(&easel->darkroom, easel->passes.programs[PROGRAM_DEVELOP],
                         area_of(easel, sight->viewport));
    viewport_scissor(NULL, 0);
}

/* One triangle of no size in each layer, and in each style of ground. */
static void list_nothing(Sight *sight) {
    DrawList *list = &sight->list;
    Batches *batches = &sight->batches;
    draw_list_start(list, NULL);
    list->player_hidden = true;
    for (GroundTriangles *ground = list->ground; ground < list->ground + GROUND_STYLES; ground++)
        while (ground->count < 3) ground->indices[ground->count++] = 0;
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        batches->items[layer] = (Batch){layer, {0, 3}, 0, 1};
    batches->count = LAYER_COUNT;
    batches->instances[0] = (Instance){0};
    batches->instance_count = 1;
}

void easel_rehearse(Easel *easel, Sight *sight) {
    list_nothing(sight);
    geometry_set_instances(&easel->geometry, &sight->batches);
    start_view();
    open_pane(easel, sight);
    draw_world(easel, sight);
    draw_ground(easel, sight, false);
    draw_ground(easel, sight, true);
    draw_player(easel, sight);
    set_opaque(false);
    water_pass_rehearse(easel->passes.water);
    draw_diver(easel, sight);
    ribbon_pass_rehearse(easel->passes.ribbons);
    draw_faded(easel, sight);
}

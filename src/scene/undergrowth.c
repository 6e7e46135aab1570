/* Each cell of the terrain may have one small thing on it, which its number decides. None is
 * stored: they grow out of the ground as the eye comes near. */
#include "base/random.h"
#include "scene/scenery.h"

#define REACH 26.0F         /* m from the eye */
#define GROWTH 7.0F         /* m over which they grow */
#define MEADOW_SIZE 7.0F    /* m across a drift of flowers */
#define SPACING 1.3F        /* m between them, at least */
#define BUTTERFLY_ODDS 0.1F /* for each flower */
#define FISH_ODDS 0.4F      /* for each coral */
#define CLEARING 2.2F       /* m round the tee */

enum { SLIGHT = 105, HALF = 128 }; /* shares, as a vertex has them */

typedef struct Sprout {
    int model; /* or NONE */
    vec3s color;
    float size; /* m */
} Sprout;

static Sprout on_grass(const Palette *palette, const GroundVertex *vertex, float luck, float hue) {
    float drift = random_noise(glms_vec3_scale(vertex->position, 1 / MEADOW_SIZE), 1);
    if (luck < (vertex->openness < HALF ? 0.25F : 0.025F))
        return (Sprout){MODEL_SHRUB, palette->foliage[(int)(hue * FOLIAGE_COLORS)], 0.52F};
    if (luck < 1.3F * fabsf(drift) - 0.12F) {
        int color = (drift > 0 ? 0 : FLOWER_COLORS / 2) + (hue < 0.3F);
        return (Sprout){MODEL_FLOWER, palette->flowers[color], 0.4F};
    }
    vec3s color =
        glms_vec3_lerp(palette->surfaces[SURFACE_GRASS], palette->high_grass, 0.25F + 0.9F * hue);
    return (Sprout){luck < 0.75F ? MODEL_TUFT : NONE, color, 0.36F};
}

static Sprout choose(const Palette *palette, const GroundVertex *vertex, uint32_t seed) {
    float luck = variety(seed, 0), hue = variety(seed, 1);
    /* Small cells are no more crowded than others. */
    if (variety(seed, 5) * SPACING * SPACING >
        glms_vec3_distance2(vertex[0].position, vertex[1].position))
        return (Sprout){NONE};
    if (vertex->habitat >= HABITAT_NONE || vertex->cliff > HALF || vertex->ice > SLIGHT)
        return (Sprout){NONE};
    if (vertex->habitat == HABITAT_SEABED)
        return (Sprout){luck < 0.1F ? MODEL_CORAL : NONE,
                        palette->flowers[(int)(hue * FLOWER_COLORS)], 0.42F};
    if (vertex->sand < SLIGHT && vertex->rock < SLIGHT) return on_grass(palette, vertex, luck, hue);
    vec3s color = glms_vec3_lerp(palette->surfaces[SURFACE_ROCK], palette->boulder, hue * hue);
    return (Sprout){luck < (vertex->rock > HALF ? 0.22F : 0.1F) ? MODEL_PEBBLE : NONE, color,
                    0.3F + 0.4F * hue};
}

/* Somewhere in the triangle at the cell's first corner, whichever way the cell is cut. */
static vec3s place_in_cell(const GroundVertex *corner, uint32_t seed, int stride) {
    vec3s side = glms_vec3_lerp(corner->position, corner[1].position, variety(seed, 2));
    return glms_vec3_lerp(side, corner[stride].position, 0.5F * variety(seed, 3));
}

static void draw_butterfly(const Stage *stage, DrawList *list, int planet, Pose flower,
                           float phase) {
    Pose pose = pose_yawed(flower, TAU * stage_cycle(stage, 0.2F, phase));
    pose = pose_moved(pose, 2.5F + stage_wave(stage, 0.31F, phase), 0,
                      2.5F + 0.8F * stage_wave(stage, 0.73F, phase));
    wings_draw(list, planet, pose_stretched(pose, 0.42F, 0.7F, 0.42F),
               0.5F + 0.8F * stage_wave(stage, 5, phase), stage->palette->flowers[1]);
}

static void draw_fish(const Stage *stage, DrawList *list, int planet, Pose coral, float phase) {
    Pose pose =
        pose_moved(pose_yawed(coral, TAU * stage_cycle(stage, 0.12F, phase)), 2.2F, 0, 1.1F);
    pose = pose_scaled(pose_yawed(pose, 0.25F * stage_wave(stage, 2.5F, phase)), 0.8F);
    draw_model(list, MODEL_FISH, planet, pose, stage->palette->flowers[1 + (phase < 0.4F)]);
}

static void draw_cell(const Stage *stage, DrawList *list, const GroundVertex *corner, uint32_t seed,
                      int stride) {
    const View *view = list->view;
    float distance = glms_vec3_distance(corner->position, view->viewpoint.eye) * view->coarseness;
    if (distance > REACH) return;
    vec3s position = place_in_cell(corner, seed, stride);
    if (!view_sees(view, corner->planet, position, 0.5F)) return;
    Sprout sprout = choose(stage->palette, corner, seed);
    if (sprout.model == NONE ||
        glms_vec3_distance(position, stage->course->tee.position) < CLEARING)
        return;

    float phase = variety(seed, 4);
    vec3s normal =
        glms_vec3_normalize(VEC3(corner->normal[0], corner->normal[1], corner->normal[2]));
    Pose pose = pose_yawed(pose_upright(position, normal), TAU * phase);
    float size = sprout.size * (0.75F + 0.5F * phase) * glm_min((REACH - distance) / GROWTH, 1);
    pose = pose_scaled(pose, size + 0.001F);
    if (sprout.model == MODEL_FLOWER && variety(seed, 6) < BUTTERFLY_ODDS)
        draw_butterfly(stage, list, corner->planet, pose, phase);
    if (sprout.model == MODEL_CORAL && variety(seed, 6) < FISH_ODDS)
        draw_fish(stage, list, corner->planet, pose, phase);
    if (sprout.model != MODEL_PEBBLE)
        pose.up = vec3_step(pose.up, pose.right, 0.13F * stage_wave(stage, 0.5F, phase));
    Instance *instance = draw_model(list, sprout.model, corner->planet, pose, sprout.color);
    if (sprout.model == MODEL_CORAL) instance->shine = share_byte(0.5F); /* against the murk */
}

void undergrowth_draw(const Stage *stage, const GroundMesh *ground, DrawList *list) {
    const View *view = list->view;
    for (const Chunk *chunk = ground->chunks; chunk < ground->chunks + ground->chunk_count;
         chunk++) {
        if (glms_vec3_distance(chunk->center, view->viewpoint.eye) >
            REACH / view->coarseness + chunk->radius)
            continue;
        if (!view_sees(view, chunk->planet, chunk->center, chunk->radius)) continue;
        for (int j = 0; j < chunk->cells[1]; j++) {
            for (int i = 0; i < chunk->cells[0]; i++) {
                int index = chunk->first_vertex + j * chunk->stride + i;
                draw_cell(stage, list, &ground->vertices[index], (uint32_t)index, chunk->stride);
            }
        }
    }
}

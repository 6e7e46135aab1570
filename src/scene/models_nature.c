/* Trees, rocks and flowers, as each theme has them. */
#include "scene/models.h"

#define LEAFY (TINTED | DUSKY)

static void add_round_trees(Models *models, const Palette *palette) {
    static const Turn TRUNK[] = {{2, -0.1F}, {1.25F, 0.06F}, {1, 0.25F}, {0.8F, 1}};
    const Part oak[] = {
        {BALL, 10, WHITE, {0, 0, 0.2F}, {0.82F, 0.82F, 0.8F}, LEAFY},
        {BALL, 8, RGB(0xf0f4f0), {0.48F, 0.24F, -0.28F}, {0.58F, 0.58F, 0.52F}, LEAFY | MIRRORED},
        {BALL, 8, RGB(0xe8f0ec), {0, -0.52F, -0.22F}, {0.6F, 0.56F, 0.54F}, LEAFY},
    };
    const Part fir[] = {
        {CONE, 8, RGB(0xd0dcd8), {0, 0, -0.8F}, {1.08F, 1.08F, 1.35F}, LEAFY | FACETED},
        {CONE, 8, RGB(0xe8f0ec), {0, 0, -0.2F}, {0.88F, 0.88F, 1.15F}, LEAFY | FACETED, .yaw = 22},
        {CONE, 8, WHITE, {0, 0, 0.4F}, {0.62F, 0.62F, 0.95F}, LEAFY | FACETED},
    };
    const Part far_oak[] = {{BALL, 7, WHITE, {0}, {1, 1, 0.95F}, LEAFY}};
    const Part far_fir[] = {{CONE, 6, WHITE, {0, 0, -0.8F}, {1.1F, 1.1F, 2.15F}, LEAFY | FACETED}};
    mesh_add_lathe(&models->mesh, POSE_ORIGIN, TRUNK, COUNT_OF(TRUNK), 7, palette->bark, 0);
    models_finish(models, MODEL_TRUNK);
    MODELS_ADD(models, MODEL_CROWN, oak);
    MODELS_ADD(models, MODEL_CROWN + 1, fir);
    MODELS_ADD(models, MODEL_FAR_CROWN, far_oak);
    MODELS_ADD(models, MODEL_FAR_CROWN + 1, far_fir);
}

/* A leaf that arches out along the pose's forward axis, folded along its rib. */
static void add_frond(Mesh *mesh, Pose pose, int segments, vec3s color) {
    const float droop = 1.5F, width = 0.3F, fold = 0.5F;
    vec3s before[3] = {pose.position, pose.position, pose.position};
    for (int i = 1; i <= segments; i++) {
        pose = pose_moved(pose, 0, 1 / (float)segments, 0);
        float half = width * sinf(PI * powf((float)i / (float)segments, 0.8F));
        const vec3s after[] = {pose_point(&pose, VEC3(-half, 0, -half * fold)), pose.position,
                               pose_point(&pose, VEC3(half, 0, -half * fold))};
        for (int side = 0; side < 2; side++) {
            const vec3s corners[] = {before[side], before[side + 1], after[side + 1], after[side]};
            mesh_add_polygon(mesh, corners, 4, glms_vec3_scale(color, side ? 1 : 0.9F),
                             TINTED | TWO_SIDED);
        }
        for (int k = 0; k < 3; k++) before[k] = after[k];
        pose = pose_pitched(pose, -droop / (float)(segments - 1));
    }
}

static void add_fronds(Mesh *mesh, int count, int segments, float pitch, float length) {
    for (int i = 0; i < count; i++) {
        Pose pose = pose_yawed(pose_moved(pose_spoke(i, count), 0, 0, 0.15F), pitch);
        pose = pose_pitched(pose, pitch + 0.3F * variety((uint32_t)i, 0));
        add_frond(mesh, pose_scaled(pose, length), segments, WHITE);
    }
}

static void add_palms(Models *models, const Palette *palette) {
    enum { JOINTS = 5 };
    static const Turn JOINT[] = {{0.85F, 0}, {1.25F, 1.0F / JOINTS}, {0.7F, 1.0F / JOINTS}};
    for (int i = 0; i < JOINTS; i++) {
        float girth = 1.15F - 0.09F * (float)i;
        Pose pose =
            pose_stretched(pose_moved(POSE_ORIGIN, 0, 0, (float)i / JOINTS), girth, girth, 1);
        mesh_add_lathe(&models->mesh, pose, JOINT, COUNT_OF(JOINT), 6,
                       glms_vec3_scale(palette->bark, i % 2 ? 0.88F : 1), 0);
    }
    models_finish(models, MODEL_TRUNK);

    const Part nuts[] = {
        {BALL, 6, RGB(0x8a5a36), {0.15F, 0.08F, 0}, {0.15F, 0.15F, 0.16F}, MIRRORED},
        {BALL, 6, RGB(0xe0f0c0), {0, 0, 0.14F}, {0.2F, 0.2F, 0.24F}, TINTED},
    };
    for (int kind = 0; kind < TREE_KINDS; kind++) {
        add_fronds(&models->mesh, 6 + kind, 4, 0.25F, 1.45F);
        add_fronds(&models->mesh, 3 + kind, 3, 0.95F, 1.1F);
        MODELS_ADD(models, MODEL_CROWN + kind, nuts);
        add_fronds(&models->mesh, 6 + kind, 2, 0.3F, 1.6F);
        models_finish(models, MODEL_FAR_CROWN + kind);
    }
}

static void add_toadstools(Models *models, const Palette *palette) {
    static const Turn STALK[] = {{2.2F, -0.05F}, {1.5F, 0.2F}, {1.1F, 0.6F}, {1.3F, 1}};
    mesh_add_lathe(&models->mesh, POSE_ORIGIN, STALK, COUNT_OF(STALK), 7, palette->bark, 0);
    models_finish(models, MODEL_TRUNK);

    for (int kind = 0; kind < TREE_KINDS; kind++) {
        float wide = kind ? 0.92F : 1.15F, tall = kind ? 1.5F : 1.1F;
        Pose cap = pose_stretched(pose_moved(POSE_ORIGIN, 0, 0, -0.45F), wide, wide, tall);
        for (int far = 0; far < 2; far++) {
            int sides = far ? 8 : 14;
            const Part parts[] = {
                {DOME, sides, WHITE, {0}, {1, 1, 1}, LEAFY},
                {CONE, sides, RGB(0xffe9d0), {0}, {1, 1, 0.22F}, GLOWING, .roll = 180},
            };
            mesh_add_parts(&models->mesh, cap, parts, COUNT_OF(parts));
            for (int i = 0; i < 7 && !far; i++) {
                Pose spot =
                    pose_pitched(pose_yawed(cap, 2.4F * (float)i), -0.3F - 0.16F * (float)i);
                mesh_add_part(
                    &models->mesh, spot,
                    (Part){DOME, 7, RGB(0xfff6e0), {0, 0, 0.965F}, {0.17F, 0.17F, 0.06F}, GLOWING});
            }
            models_finish(models, (far ? MODEL_FAR_CROWN : MODEL_CROWN) + kind);
        }
    }
}

static void add_rocks(Models *models, Theme theme) {
    const unsigned stone = FACETED | LUMPY | DUSKY;
    const Palette *palette = palette_of(theme);
    const Part boulder[] = {{BALL, 7, palette->boulder, {0}, {1.08F, 1.08F, 1.04F}, stone}};
    const Part pair[] = {
        {BALL, 6, palette->boulder, {0.03F, 0, 0}, {1.1F, 1.05F, 1.05F}, stone, .pitch = 20},
        {BALL, 5, palette->boulder, {0.8F, 0.3F, -0.1F}, {0.42F, 0.42F, 0.45F}, stone},
    };
    MODELS_ADD(models, MODEL_ROCK, boulder);
    if (theme != THEME_MOONS) {
        MODELS_ADD(models, MODEL_ROCK + 1, pair);
        return;
    }
    static const Turn CRYSTAL[] = {{0.26F, -0.3F}, {0.36F, 0.85F}, {0, 1.25F}};
    for (int i = 0; i < 5; i++) {
        Pose pose = pose_pitched(pose_moved(pose_spoke(i, 4), 0, i < 4 ? 0.25F : 0, -0.1F),
                                 i < 4 ? -0.65F : 0);
        mesh_add_lathe(&models->mesh, pose_scaled(pose, i < 4 ? 0.95F - 0.09F * (float)i : 1.15F),
                       CRYSTAL, COUNT_OF(CRYSTAL), 5, palette->flowers[1 + i % 2], FACETED | DUSKY);
    }
    models_finish(models, MODEL_ROCK + 1);
}

/* Lit as the ground is, whichever way it faces, so that grass does not speckle. */
static void face_upwards(Mesh *mesh, int first_vertex) {
    for (int i = first_vertex; i < mesh->vertex_count; i++)
        mesh_vertex_face(&mesh->vertices[i], VEC3(0, 0, 1));
}

static void add_blades(Mesh *mesh, int count, float height, vec3s color, unsigned finish) {
    int first = mesh->vertex_count;
    for (int i = 0; i < count; i++) {
        Pose pose = pose_spoke(i, count);
        float tall = height * (0.7F + 0.3F * variety((uint32_t)i, 1));
        const vec3s corners[] = {pose_point(&pose, VEC3(-0.26F, 0.2F, 0)),
                                 pose_point(&pose, VEC3(0.26F, 0.04F, 0)),
                                 pose_point(&pose, VEC3(0.1F, 0.6F, tall))};
        mesh_add_polygon(mesh, corners, 3, glms_vec3_mul(color, VEC3(0.66F, 0.86F, 0.8F)),
                         finish | TWO_SIDED);
        mesh->vertices[mesh->vertex_count - 1].color = rgba(color, finish & TINTED ? 1.0F : 0.0F);
    }
    face_upwards(mesh, first);
}

static void add_blossom(Mesh *mesh, Pose head) {
    enum { PETALS = 5 };
    int first = mesh->vertex_count;
    for (int i = 0; i < PETALS; i++) {
        float angle = TAU * (float)i / PETALS;
        const vec3s corners[] = {head.position, pose_rim(&head, angle - 0.5F, 0.85F),
                                 pose_rim(&head, angle, 1.1F),
                                 pose_rim(&head, angle + 0.5F, 0.85F)};
        mesh_add_polygon(mesh, corners, 4, WHITE, TINTED);
    }
    mesh_add_part(mesh, head, (Part){PLATE, 5, RGB(0xffae22), {0}, {0.36F, 0.36F, 0.08F}, FACETED});
    face_upwards(mesh, first);
}

static void add_flowers(Mesh *mesh, const Palette *palette) {
    enum { BLOSSOMS = 2 };
    add_blades(mesh, 3, 0.75F, palette->surfaces[SURFACE_GRASS], 0);
    for (int i = 0; i < BLOSSOMS; i++) {
        Pose head = pose_moved(pose_spoke(i, BLOSSOMS), 0.2F, 0.45F, 0.85F - 0.3F * (float)i);
        add_blossom(mesh, pose_scaled(pose_pitched(head, -0.45F), 0.48F - 0.1F * (float)i));
    }
}

/* Low and soft, so that it is no surprise to run through one. */
static void add_shrub(Models *models, Theme theme) {
    const Palette *palette = palette_of(theme);
    const Part bush[] = {
        {DOME, 8, palette->foliage[0], {0, 0, -0.1F}, {0.9F, 0.9F, 1.05F}, DUSKY},
        {DOME, 7, palette->foliage[1], {0.85F, 0.3F, -0.1F}, {0.62F, 0.62F, 0.75F}, DUSKY},
        {DOME, 6, palette->foliage[2], {-0.7F, 0.45F, -0.1F}, {0.55F, 0.55F, 0.62F}, DUSKY},
    };
    const Part toadstools[] = {
        {TUBE, 4, palette->bark, {0}, {0.14F, 0.14F, 0.65F}},
        {DOME, 8, WHITE, {0, 0, 0.6F}, {0.5F, 0.5F, 0.42F}, LEAFY},
        {TUBE, 4, palette->bark, {0.6F, 0.3F, 0}, {0.1F, 0.1F, 0.35F}},
        {DOME, 7, WHITE, {0.6F, 0.3F, 0.3F}, {0.3F, 0.3F, 0.28F}, LEAFY},
    };
    if (theme == THEME_MEADOW) mesh_add_parts(&models->mesh, POSE_ORIGIN, bush, COUNT_OF(bush));
    if (theme == THEME_MOONS)
        mesh_add_parts(&models->mesh, POSE_ORIGIN, toadstools, COUNT_OF(toadstools));
    if (theme == THEME_LAGOON) add_fronds(&models->mesh, 6, 3, 0.9F, 1.7F);
    models_finish(models, MODEL_SHRUB);
}

static void add_undergrowth(Models *models, const Palette *palette) {
    add_blades(&models->mesh, 4, 1, WHITE, TINTED);
    models_finish(models, MODEL_TUFT);
    add_flowers(&models->mesh, palette);
    models_finish(models, MODEL_FLOWER);
    const Part pebble[] = {{DOME, 5, WHITE, {0}, {0.5F, 0.38F, 0.3F}, TINTED | FACETED | LUMPY}};
    MODELS_ADD(models, MODEL_PEBBLE, pebble);

    static const Turn BRANCH[] = {{0.08F, 0}, {0.24F, 1.3F}, {0, 1.5F}};
    for (int i = 0; i < 3; i++) {
        Pose pose = pose_scaled(pose_pitched(pose_spoke(i, 3), -0.4F), 1.3F - 0.25F * (float)i);
        mesh_add_lathe(&models->mesh, pose, BRANCH, COUNT_OF(BRANCH), 5, WHITE, TINTED);
    }
    models_finish(models, MODEL_CORAL);

    const Part fish[] = {
        {BALL, 6, WHITE, {0}, {0.18F, 0.5F, 0.32F}, TINTED | GLOWING},
        {CONE, 4, WHITE, {0, -0.85F, 0}, {0.05F, 0.4F, 0.5F}, FACETED, .pitch = -90},
        {BOX, 4, CHARCOAL, {0, 0.26F, 0.07F}, {0.15F, 0.04F, 0.04F}},
    };
    MODELS_ADD(models, MODEL_FISH, fish);
}

void models_add_nature(Models *models, Theme theme) {
    static void (*const ADD_TREES[THEME_COUNT])(Models *, const Palette *) = {
        add_round_trees, add_palms, add_toadstools};
    ADD_TREES[theme](models, palette_of(theme));
    const Part far_trunk[] = {
        {TUBE, 4, palette_of(theme)->bark, {0, 0, -0.1F}, {1.3F, 1.3F, 1.1F}}};
    MODELS_ADD(models, MODEL_FAR_TRUNK, far_trunk);
    add_rocks(models, theme);
    add_undergrowth(models, palette_of(theme));
    add_shrub(models, theme);
}

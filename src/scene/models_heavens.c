/* What is seen in the sky. */
#include "scene/models.h"

#define CLOUD_BASE (-0.13F) /* under which a cloud is nearly flat */

/* A flat round of cloud, shaded from its top down, that faces forward. */
static void add_billow(Mesh *mesh, const Palette *palette, vec3s center, float radius) {
    enum { SIDES = 14, MOST_SIDES = 3 * SIDES };
    int sides = int_min((int)(SIDES * mesh->detail), MOST_SIDES);
    vec3s corners[MOST_SIDES];
    for (int i = 0; i < sides; i++) {
        float angle = TAU * (float)i / (float)sides;
        corners[i] = vec3_step(center, VEC3(sinf(angle), 0, cosf(angle)), radius);
        corners[i].z = glm_max(corners[i].z, glm_lerp(corners[i].z, CLOUD_BASE, 0.75F));
    }
    mesh_add_polygon(mesh, corners, sides, WHITE, GLOWING);
    for (int i = 0; i < sides; i++) {
        float light = 0.62F + 0.42F * (corners[i].z - center.z) / radius + 0.5F * center.z;
        mesh->vertices[mesh->vertex_count - sides + i].color =
            rgba(glms_vec3_lerp(palette->cloud_shade, palette->cloud, light), 0);
    }
}

static void add_clouds(Models *models, const Palette *palette) {
    /* Across, up and radius, from the back to the front. */
    static const float BILLOWS[CLOUD_KINDS][5][3] = {
        {{0.05F, 0.26F, 0.42F},
         {-0.42F, 0.08F, 0.33F},
         {0.5F, 0.05F, 0.3F},
         {-0.8F, -0.04F, 0.19F},
         {0.08F, -0.02F, 0.29F}},
        {{-0.25F, 0.2F, 0.37F},
         {0.25F, 0.12F, 0.31F},
         {0.82F, -0.06F, 0.16F},
         {0.56F, -0.02F, 0.22F},
         {-0.62F, -0.02F, 0.25F}},
        {{0.2F, 0.42F, 0.33F},
         {-0.2F, 0.2F, 0.36F},
         {0.48F, 0.08F, 0.34F},
         {-0.6F, 0, 0.26F},
         {0.02F, -0.02F, 0.3F}},
    };
    for (int kind = 0; kind < CLOUD_KINDS; kind++) {
        for (int i = 0; i < COUNT_OF(BILLOWS[kind]); i++) {
            const float *billow = BILLOWS[kind][i];
            add_billow(&models->mesh, palette, VEC3(billow[0], 0.02F * (float)i, billow[1]),
                       billow[2]);
        }
        models_finish(models, MODEL_CLOUD + kind);
    }
}

static void add_globe(Models *models) {
    enum { BANDS = 13, SIDES = 24 };
    Turn outline[BANDS + 1];
    for (int i = 0; i <= BANDS; i++)
        outline[i] = (Turn){sinf(PI * (float)i / BANDS), -cosf(PI * (float)i / BANDS)};
    for (int band = 0; band < BANDS; band++) {
        int first = models->mesh.vertex_count;
        float paleness = variety((uint32_t)band, 5);
        mesh_add_lathe(&models->mesh, POSE_ORIGIN, &outline[band], 2, SIDES, WHITE, TINTED);
        for (MeshVertex *vertex = models->mesh.vertices + first; first < models->mesh.vertex_count;
             first++, vertex++) {
            mesh_vertex_face(vertex, vertex->position);
            vertex->color.alpha = share_byte(1.2F - 0.7F * paleness);
        }
    }
    models_finish(models, MODEL_GLOBE);

    static const Turn RINGS[][2] = {{{1.72F, 0}, {1.35F, 0}}, {{2, 0}, {1.8F, 0}}};
    for (int i = 0; i < 2 * COUNT_OF(RINGS); i++) {
        Pose face = pose_rolled(POSE_ORIGIN, PI * (float)(i % 2));
        mesh_add_lathe(&models->mesh, face, RINGS[i / 2], 2, 32, WHITE, TINTED | GLOWING);
    }
    models_finish(models, MODEL_GLOBE_RINGS);
}

static void add_balloon(Models *models, const Palette *palette) {
    enum { GORES = 10 };
    static const Turn ENVELOPE[] = {{0.25F, -1.25F}, {0.85F, -0.5F}, {1, 0.05F},
                                    {0.85F, 0.55F},  {0.5F, 0.88F},  {0, 1}};
    for (int gore = 0; gore < GORES; gore++) {
        for (int row = 1; row < COUNT_OF(ENVELOPE); row++) {
            vec3s corners[4];
            for (int i = 0; i < 4; i++) {
                Turn turn = ENVELOPE[row - (i < 2)];
                Pose spoke = pose_spoke(gore + (i == 1 || i == 2), GORES);
                corners[i] = pose_point(&spoke, VEC3(0, turn.radius, turn.height));
            }
            mesh_add_polygon(&models->mesh, corners, 4, WHITE, gore % 2 ? TINTED : 0);
        }
    }
    const Part car[] = {
        {BOX, 4, palette->bark, {0, 0, -1.68F}, {0.17F, 0.17F, 0.13F}},
        {TUBE, 3, palette->bark, {0.15F, 0, -1.6F}, {0.025F, 0.025F, 0.42F}, MIRRORED, .roll = 10},
    };
    MODELS_ADD(models, MODEL_BALLOON, car);
}

void models_add_heavens(Models *models, const Palette *palette) {
    add_clouds(models, palette);
    add_globe(models);
    add_balloon(models, palette);
    const vec3s wing[] = {VEC3(0, -0.25F, 0), VEC3(1, -0.35F, 0), VEC3(0.6F, 0.35F, 0.12F),
                          VEC3(0, 0.25F, 0)};
    mesh_add_polygon(&models->mesh, wing, COUNT_OF(wing), WHITE, TINTED | TWO_SIDED | GLOWING);
    models_finish(models, MODEL_WING);
}

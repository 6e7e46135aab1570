/* The things that a hole is played with. */
#include "course/basket.h"
#include "scene/models.h"

#define STEEL RGB(0xe6edf7)
#define CHAIN RGB(0x98a6c4)
#define RED RGB(0xff4f5e)

vec3s emblem_color(int switch_index) {
    static const vec3s COLORS[EMBLEM_KINDS] = {RGB_INIT(0xff5a4f), RGB_INIT(0x3f8cff),
                                               RGB_INIT(0xc45cff), RGB_INIT(0xff9a1f)};
    return COLORS[switch_index % EMBLEM_KINDS];
}

void mesh_add_emblem(Mesh *mesh, Pose pose, int switch_index) {
    static const int SIDES[EMBLEM_KINDS] = {3, 4, 16, 5};
    int sides = SIDES[switch_index % EMBLEM_KINDS];
    const Part parts[] = {
        {DRUM, 16, WHITE, {0, 0, -0.06F}, {1, 1, 0.12F}},
        {DRUM,
         sides,
         emblem_color(switch_index),
         {0, 0, -0.1F},
         {0.75F, 0.75F, 0.2F},
         FACETED,
         .yaw = -90},
    };
    mesh_add_parts(mesh, pose, parts, COUNT_OF(parts));
}

void mesh_add_chevron(Mesh *mesh, Pose pose, vec3s color, unsigned finish) {
    const vec3s tip = pose_point(&pose, VEC3(0, 0.7F, 0)),
                notch = pose_point(&pose, VEC3(0, 0.1F, 0));
    const vec3s right[] = {tip, notch, pose_point(&pose, VEC3(1, -0.7F, 0)),
                           pose_point(&pose, VEC3(1, -0.1F, 0))};
    const vec3s left[] = {notch, tip, pose_point(&pose, VEC3(-1, -0.1F, 0)),
                          pose_point(&pose, VEC3(-1, -0.7F, 0))};
    mesh_add_polygon(mesh, right, 4, color, finish);
    mesh_add_polygon(mesh, left, 4, color, finish);
}

/* An open hoop that shows from both sides. */
static void add_band(Mesh *mesh, float radius, float from, float to, vec3s color) {
    const Turn outline[] = {{radius - 0.04F, to},
                            {radius - 0.04F, from},
                            {radius, from},
                            {radius, to},
                            {radius - 0.04F, to}};
    mesh_add_lathe(mesh, POSE_ORIGIN, outline, COUNT_OF(outline), 14, color, 0);
}

static void add_basket(Models *models) {
    enum { BARS = 12 };
    const float cap = BASKET_CHAIN_RADIUS + 0.04F, band = BASKET_TOP - BASKET_CHAIN_TOP;
    const float pole = BASKET_POLE_RADIUS, floor = BASKET_TRAY_RADIUS * 0.86F;
    const Part parts[] = {
        {DOME, 12, RED, {0, 0, -0.03F}, {0.36F, 0.36F, 0.17F}},
        {TUBE, 6, STEEL, {0}, {pole, pole, BASKET_TOP}},
        {TUBE, 5, STEEL, {0, 0, BASKET_TOP}, {0.022F, 0.022F, 0.85F}},
        {BALL, 6, GOLD, {0, 0, BASKET_TOP + 0.87F}, {0.055F, 0.055F, 0.055F}},
        {DRUM, 14, GOLD, {0, 0, BASKET_CHAIN_TOP}, {cap, cap, band}},
        {TUBE,
         14,
         RED,
         {0, 0, BASKET_CHAIN_TOP + band / 3},
         {cap + 0.006F, cap + 0.006F, band / 3}},
        {DRUM, 14, GOLD, {0, 0, BASKET_TRAY_FLOOR - 0.05F}, {floor, floor, 0.04F}},
    };
    add_band(&models->mesh, BASKET_TRAY_RADIUS + 0.02F, BASKET_TRAY_RIM - 0.06F, BASKET_TRAY_RIM,
             GOLD);
    for (int i = 0; i < BARS; i++) {
        Pose spoke = pose_spoke(i, BARS);
        mesh_add_rod(&models->mesh, pose_point(&spoke, VEC3(0, floor, BASKET_TRAY_FLOOR - 0.04F)),
                     pose_point(&spoke, VEC3(0, BASKET_TRAY_RADIUS, BASKET_TRAY_RIM - 0.03F)),
                     0.026F, GOLD);
    }
    MODELS_ADD(models, MODEL_BASKET, parts);

    /* A length of chain, rising from 0 to 1, as a string of beads. */
    static const Turn LINKS[] = {{0.01F, 0},     {0.034F, 0.17F}, {0.01F, 0.33F}, {0.034F, 0.5F},
                                 {0.01F, 0.67F}, {0.034F, 0.83F}, {0.01F, 1}};
    static const Turn CORD[] = {{0.022F, 0}, {0.022F, 1}};
    mesh_add_lathe(&models->mesh, POSE_ORIGIN, models->roughing ? CORD : LINKS,
                   models->roughing ? COUNT_OF(CORD) : COUNT_OF(LINKS), 3, CHAIN, 0);
    models_finish(models, MODEL_CHAIN);

    const float half = 0.22F;
    const vec3s flag[] = {VEC3(0, 0, -half), VEC3(0, FLAG_PIECE_LENGTH, -half * FLAG_TAPER),
                          VEC3(0, FLAG_PIECE_LENGTH, half * FLAG_TAPER), VEC3(0, 0, half)};
    mesh_add_polygon(&models->mesh, flag, COUNT_OF(flag), RED, TWO_SIDED | GLOWING);
    models_finish(models, MODEL_FLAG);
}

static void add_disc(Models *models) {
    static const Turn SHELL[] = {{0, 0},      {0.8F, -0.02F}, {0.86F, -0.13F},
                                 {1, -0.03F}, {0.88F, 0.09F}, {0, 0.15F}};
    mesh_add_lathe(&models->mesh, POSE_ORIGIN, SHELL, COUNT_OF(SHELL), 14, WHITE, TINTED);
    static const Turn STRIPE[] = {{0.7F, 0.112F}, {0.58F, 0.12F}};
    mesh_add_lathe(&models->mesh, POSE_ORIGIN, STRIPE, COUNT_OF(STRIPE), 14, WHITE, 0);
    mesh_add_chevron(&models->mesh, pose_scaled(pose_moved(POSE_ORIGIN, 0, 0.05F, 0.155F), 0.36F),
                     WHITE, 0);
    models_finish(models, MODEL_DISC);
}

/* It stands upright, and faces forward and back. */
static void add_star(Models *models) {
    enum { CORNERS = 10 };
    for (int back = 0; back < 2; back++) {
        Pose face = pose_pitched(pose_spoke(back, 2), PI / 2);
        for (int i = 0; i < CORNERS; i++) {
            float angle = PI / 2 + TAU * (float)i / CORNERS;
            const vec3s corners[] = {pose_point(&face, VEC3(0, 0, 0.34F)),
                                     pose_rim(&face, angle, i % 2 ? 0.52F : 1),
                                     pose_rim(&face, angle + TAU / CORNERS, i % 2 ? 1 : 0.52F)};
            mesh_add_polygon(&models->mesh, corners, 3, i % 2 ? RGB(0xffe24a) : RGB(0xffb81f),
                             GLOWING);
        }
        mesh_add_part(
            &models->mesh, face,
            (Part){DOME, 6, CHARCOAL, {0.15F, 0.06F, 0.24F}, {0.06F, 0.13F, 0.06F}, MIRRORED});
    }
    models_finish(models, MODEL_STAR);
}

static void add_pads(Models *models) {
    static const Turn BASE[] = {{1.14F, -0.4F}, {1.12F, 0.04F}, {1, 0.1F}, {0.88F, 0.05F}};
    mesh_add_lathe(&models->mesh, POSE_ORIGIN, BASE, COUNT_OF(BASE), 18, WHITE, TINTED);
    models_finish(models, MODEL_PAD_BASE);

    enum { HOOPS = 4 };
    for (int i = 0; i < HOOPS; i++) {
        float outer = 1 - (float)i / HOOPS, inner = outer - 1.0F / HOOPS;
        const Turn hoop[] = {{0.92F * outer, 0.22F - 0.18F * outer * outer},
                             {0.92F * inner, 0.22F - 0.18F * inner * inner}};
        mesh_add_lathe(&models->mesh, POSE_ORIGIN, hoop, 2, 18, i % 2 ? WHITE : RGB(0xff5c9d), 0);
    }
    models_finish(models, MODEL_BOUNCE_PAD);

    for (int i = -1; i <= 1; i++) {
        Pose arrow = pose_moved(POSE_ORIGIN, 0, 0.42F * (float)i, 0.085F);
        mesh_add_chevron(&models->mesh, pose_scaled(arrow, 0.42F), GOLD, GLOWING);
    }
    const Part plate[] = {{PLATE, 18, RGB(0x35307a), {0}, {0.92F, 0.92F, 0.065F}}};
    MODELS_ADD(models, MODEL_LAUNCH_PAD, plate);
}

static void add_switches(Models *models) {
    static const Turn BUTTON[] = {{0.88F, 0}, {0.86F, 0.2F}, {0.7F, 0.3F}, {0, 0.33F}};
    mesh_add_lathe(&models->mesh, POSE_ORIGIN, BUTTON, COUNT_OF(BUTTON), 16, WHITE, TINTED);
    models_finish(models, MODEL_BUTTON);

    const Part target[] = {
        {DRUM, 18, WHITE, {0, 0, -0.08F}, {1, 1, 0.16F}, TINTED},
        {DRUM, 18, WHITE, {0, 0, -0.1F}, {0.8F, 0.8F, 0.2F}},
        {DRUM, 18, WHITE, {0, 0, -0.12F}, {0.62F, 0.62F, 0.24F}, TINTED},
    };
    const Part post[] = {{TUBE, 6, STEEL, {0}, {1, 1, 1}}};
    const Part pointer[] = {
        {CONE, 4, WHITE, {0, 0, 1.5F}, {0.8F, 0.8F, 1.5F}, TINTED | FACETED, .roll = 180},
        {CONE, 4, WHITE, {0, 0, 1.5F}, {0.8F, 0.8F, 0.5F}, FACETED | GLOWING},
    };
    MODELS_ADD(models, MODEL_TARGET, target);
    MODELS_ADD(models, MODEL_POST, post);
    MODELS_ADD(models, MODEL_POINTER, pointer);
    for (int i = 0; i < EMBLEM_KINDS; i++) {
        mesh_add_emblem(&models->mesh, POSE_ORIGIN, i);
        models_finish(models, MODEL_EMBLEM + i);
    }
}

static void add_signs(Models *models, const Palette *palette) {
    static const Turn RIM[] = {{1.4F, -0.3F}, {1.3F, 0.02F}, {1.14F, 0.025F}};
    mesh_add_lathe(&models->mesh, POSE_ORIGIN, RIM, COUNT_OF(RIM), 20, palette->trim, 0);
    mesh_add_chevron(&models->mesh, pose_scaled(pose_moved(POSE_ORIGIN, 0, 0.62F, 0.035F), 0.4F),
                     palette->trim, 0);
    const Part tee[] = {
        {PLATE, 20, palette->tee, {0}, {1.15F, 1.15F, 0.025F}},
        {BALL, 8, RED, {1.35F, 0.95F, 0.08F}, {0.16F, 0.16F, 0.16F}, MIRRORED},
    };
    MODELS_ADD(models, MODEL_TEE, tee);

    const vec3s blue = RGB(0x3f8cff);
    const Part sign[] = {
        {TUBE, 5, palette->bark, {0, 0, -0.3F}, {0.05F, 0.05F, 1}},
        {DRUM, 14, WHITE, {0, 0.03F, 1}, {0.34F, 0.34F, 0.06F}, .pitch = 90},
        {DRUM, 14, blue, {0, 0.04F, 1}, {0.29F, 0.29F, 0.08F}, .pitch = 90},
        {BOX, 4, WHITE, {0, 0, 0.93F}, {0.04F, 0.05F, 0.11F}, GLOWING},
        {BOX, 4, WHITE, {0, 0, 1.14F}, {0.04F, 0.05F, 0.04F}, GLOWING},
    };
    MODELS_ADD(models, MODEL_SIGN, sign);
}

static void add_particles(Models *models) {
    const Part puff[] = {{BALL, 7, WHITE, {0}, {1, 1, 1}, TINTED}};
    MODELS_ADD(models, MODEL_PUFF, puff);
    const vec3s flake[] = {VEC3(0, -1, 0), VEC3(0.6F, 0, 0), VEC3(0, 1, 0), VEC3(-0.6F, 0, 0)};
    mesh_add_polygon(&models->mesh, flake, COUNT_OF(flake), WHITE, TINTED | TWO_SIDED | GLOWING);
    models_finish(models, MODEL_FLAKE);
}

void models_add_fixtures(Models *models, const Palette *palette) {
    add_basket(models);
    add_disc(models);
    add_star(models);
    add_pads(models);
    add_switches(models);
    add_signs(models, palette);
    add_particles(models);
}

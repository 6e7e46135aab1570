/* The four players: a fox, a rabbit, a panda and a frog. Each has its own outline as well as its
 * own colours. Measures are metres from the joint; scene/character.c puts the parts together. */
#include "scene/models.h"

#define CREAM RGB(0xfff4e2)
#define BLUSH RGB(0xff9aa8)
#define SOOT RGB(0x45405e)

typedef enum Animal { FOX, RABBIT, PANDA, FROG } Animal;

typedef struct Costume {
    vec3s fur, paws, shirt, scarf, bag, shoes;
} Costume;

static Costume costume_of(Animal animal) {
    const Costume costumes[COSTUMES] = {
        [FOX] = {RGB(0xff8c35), RGB(0xff8c35), RGB(0x2f7df0), RGB(0xfff4e2), RGB(0xffd23f),
                 RGB(0xf03e4d)},
        [RABBIT] = {RGB(0xfdf1f4), RGB(0xfdf1f4), RGB(0xf2488a), RGB(0xffd23f), RGB(0x7d5cf0),
                    RGB(0x7d5cf0)},
        [PANDA] = {RGB(0xffffff), SOOT, RGB(0xffc629), RGB(0xf03e4d), RGB(0x19b89a), RGB(0x19b89a)},
        [FROG] = {RGB(0x9be84a), RGB(0x9be84a), RGB(0x8a4fe8), RGB(0xffffff), RGB(0xff7a3d),
                  RGB(0xffd23f)},
    };
    return costumes[animal];
}

static void add_body(Models *models, Animal animal, const Costume *costume) {
    const Part torso[] = {
        {BALL, 10, costume->shirt, {0, 0, 0.17F}, {0.255F, 0.225F, 0.285F}},
        {BALL, 8, costume->scarf, {0, 0.01F, 0.42F}, {0.21F, 0.2F, 0.075F}},
        {BALL, 8, costume->bag, {0, -0.21F, 0.24F}, {0.17F, 0.12F, 0.16F}},
    };
    const Part arm[] = {
        {BALL, 6, costume->shirt, {0, 0, -0.05F}, {0.085F, 0.085F, 0.12F}},
        {TUBE, 5, costume->paws, {0, 0, -0.28F}, {0.055F, 0.055F, 0.2F}},
        {BALL, 6, WHITE, {0, 0, -0.31F}, {0.088F, 0.088F, 0.088F}},
    };
    const Part leg[] = {
        {TUBE, 5, costume->paws, {0, 0, -0.32F}, {0.068F, 0.068F, 0.36F}},
        {DOME, 8, costume->shoes, {0, 0.045F, -0.385F}, {0.105F, 0.165F, 0.14F}},
        {DRUM, 8, WHITE, {0, 0.045F, -0.42F}, {0.11F, 0.17F, 0.04F}},
    };
    MODELS_ADD(models, limb_model((int)animal, LIMB_TORSO), torso);
    MODELS_ADD(models, limb_model((int)animal, LIMB_ARM), arm);
    MODELS_ADD(models, limb_model((int)animal, LIMB_LEG), leg);
}

/* The head's origin is its middle. */
static void add_head(Models *models, Animal animal, const Costume *costume) {
    const Part common[] = {
        {BALL, 14, costume->fur, {0}, {0.37F, 0.32F, 0.31F}},
        {DOME,
         6,
         BLUSH,
         {0.245F, 0.205F, -0.075F},
         {0.055F, 0.04F, 0.025F},
         MIRRORED,
         -100,
         0,
         -42},
        {DOME, 6, RGB(0xb8324a), {0, 0.3F, -0.135F}, {0.05F, 0.045F, 0.055F}, .roll = 180},
    };
    const Part muzzle[] = {
        {BALL, 8, CREAM, {0, 0.26F, -0.075F}, {0.14F, animal == FOX ? 0.15F : 0.1F, 0.085F}},
        {BALL,
         6,
         animal == RABBIT ? BLUSH : CHARCOAL,
         {0, animal == FOX ? 0.4F : 0.35F, -0.04F},
         {0.04F, 0.03F, 0.03F}},
    };
    const Part marks[COSTUMES] = {
        [FOX] =
            {CONE, 5, CREAM, {0.27F, 0.05F, -0.1F}, {0.1F, 0.13F, 0.22F}, MIRRORED, .roll = 105},
        [RABBIT] = {BOX, 4, WHITE, {0, 0.335F, -0.16F}, {0.03F, 0.01F, 0.03F}},
        [PANDA] = {DOME,
                   8,
                   RGB(0x8d86ad),
                   {0.15F, 0.255F, 0.045F},
                   {0.095F, 0.11F, 0.045F},
                   MIRRORED,
                   -82,
                   0,
                   -24},
        [FROG] = {DOME, 10, RGB(0xb8324a), {0, 0.235F, -0.06F}, {0.17F, 0.1F, 0.13F}, .roll = 180},
    };
    if (animal != FROG) mesh_add_parts(&models->mesh, POSE_ORIGIN, muzzle, COUNT_OF(muzzle));
    mesh_add_part(&models->mesh, POSE_ORIGIN, marks[animal]);
    MODELS_ADD(models, limb_model((int)animal, LIMB_HEAD), common);

    const Part eyes[] = {
        {DOME, 8, CHARCOAL, {0.14F, 0.28F, 0}, {0.054F, 0.082F, 0.03F}, MIRRORED, -84, 0, -20},
        {DOME,
         5,
         WHITE,
         {0.135F, 0.303F, 0.03F},
         {0.02F, 0.024F, 0.012F},
         MIRRORED | GLOWING,
         -84,
         0,
         -20},
    };
    models_add(models, limb_model((int)animal, LIMB_EYES), eyes,
               animal == FROG ? 0 : COUNT_OF(eyes));
}

/* Ears rise from their joint. A frog has its eyes there. */
static void add_ear(Models *models, Animal animal, const Costume *costume) {
    const Part ears[COSTUMES][2] = {
        [FOX] = {{CONE, 6, costume->fur, {0, 0, -0.05F}, {0.15F, 0.1F, 0.36F}},
                 {CONE, 6, SOOT, {0, 0, 0.17F}, {0.064F, 0.045F, 0.15F}}},
        [RABBIT] = {{BALL, 8, costume->fur, {0, 0, 0.24F}, {0.085F, 0.055F, 0.3F}},
                    {BALL, 6, BLUSH, {0, 0.03F, 0.26F}, {0.05F, 0.035F, 0.21F}}},
        [PANDA] = {{BALL, 8, SOOT, {0, 0, 0.07F}, {0.125F, 0.07F, 0.12F}},
                   {BALL, 6, RGB(0x8d86ad), {0, 0.04F, 0.08F}, {0.065F, 0.04F, 0.06F}}},
        [FROG] = {{BALL, 8, costume->fur, {0, 0.03F, 0.05F}, {0.15F, 0.14F, 0.15F}},
                  {BALL, 8, WHITE, {0, 0.09F, 0.06F}, {0.11F, 0.1F, 0.115F}}},
    };
    const Part pupil = {BALL, 6, CHARCOAL, {0, 0.17F, 0.06F}, {0.05F, 0.03F, 0.068F}};
    if (animal == FROG) mesh_add_part(&models->mesh, POSE_ORIGIN, pupil);
    MODELS_ADD(models, limb_model((int)animal, LIMB_EAR), ears[animal]);
}

/* Tails rise from their joint too. */
static void add_tail(Models *models, Animal animal, const Costume *costume) {
    static const Turn BRUSH[] = {{0.03F, 0}, {0.12F, 0.14F}, {0.145F, 0.28F}, {0.125F, 0.38F}};
    static const Turn TIP[] = {{0.125F, 0.38F}, {0.08F, 0.48F}, {0, 0.58F}};
    if (animal == FOX) {
        mesh_add_lathe(&models->mesh, POSE_ORIGIN, BRUSH, COUNT_OF(BRUSH), 8, costume->fur, 0);
        mesh_add_lathe(&models->mesh, POSE_ORIGIN, TIP, COUNT_OF(TIP), 8, CREAM, 0);
    } else if (animal != FROG) {
        mesh_add_part(&models->mesh, POSE_ORIGIN,
                      (Part){BALL, 7, costume->paws, {0, 0, 0.06F}, {0.095F, 0.095F, 0.095F}});
    }
    models_finish(models, limb_model((int)animal, LIMB_TAIL));
}

void models_add_characters(Models *models) {
    for (Animal animal = FOX; animal <= FROG; animal++) {
        Costume costume = costume_of(animal);
        add_body(models, animal, &costume);
        add_head(models, animal, &costume);
        add_ear(models, animal, &costume);
        add_tail(models, animal, &costume);
    }
}

/* Every model that a scene can show, in one mesh. Those that are the same in every course have
 * names; each platform and gate has one of its own after them. */
#pragma once

#include "course/course.h"
#include "scene/mesh.h"

enum { COSTUMES = 4, TREE_KINDS = 2, ROCK_KINDS = 2, CLOUD_KINDS = 3, EMBLEM_KINDS = 4 };

/* The parts of a character, each with its origin at the joint that it turns on. */
typedef enum Limb {
    LIMB_TORSO,
    LIMB_HEAD,
    LIMB_EYES,
    LIMB_EAR,
    LIMB_TAIL,
    LIMB_ARM,
    LIMB_LEG,
    LIMB_COUNT,
} Limb;

typedef enum ModelName {
    /* Of radius 1, to be scaled. Trunks rise from 0 to 1. */
    MODEL_TRUNK,
    MODEL_FAR_TRUNK,
    MODEL_CROWN,
    MODEL_FAR_CROWN = MODEL_CROWN + TREE_KINDS,
    MODEL_ROCK = MODEL_FAR_CROWN + TREE_KINDS,
    MODEL_TUFT = MODEL_ROCK + ROCK_KINDS,
    MODEL_FLOWER,
    MODEL_PEBBLE,
    MODEL_CORAL,
    MODEL_FISH,
    MODEL_SHRUB,
    MODEL_WING, /* a right one, from the body outwards */
    MODEL_BALLOON,
    MODEL_CLOUD,
    MODEL_GLOBE = MODEL_CLOUD + CLOUD_KINDS,
    MODEL_GLOBE_RINGS,
    MODEL_PUFF,
    MODEL_FLAKE,
    MODEL_DISC,
    MODEL_STAR,
    MODEL_PAD_BASE,
    MODEL_BOUNCE_PAD,
    MODEL_LAUNCH_PAD,
    MODEL_BUTTON,
    MODEL_TARGET,
    MODEL_POST,
    MODEL_POINTER,
    MODEL_EMBLEM, /* by which a switch and its targets are told from others */
    /* In metres. */
    MODEL_TEE = MODEL_EMBLEM + EMBLEM_KINDS,
    MODEL_SIGN,
    MODEL_BASKET,
    MODEL_CHAIN,
    MODEL_FLAG,
    MODEL_LIMBS,
    NAMED_MODELS = MODEL_LIMBS + COSTUMES * LIMB_COUNT,
} ModelName;

/* A run of the mesh's indices. */
typedef struct Triangles {
    int first, count;
} Triangles;

typedef struct Model {
    Triangles fine, rough; /* the same, for a platform or a gate */
    float grain;           /* the length of a usual edge of the fine ones */
    vec3s center;          /* of a ball that holds it */
    float radius;
} Model;

/* A course adds a model for each of its platforms and gates, after the named ones. */
typedef struct ModelNumbers {
    int count;
    int *of_solid; /* beside the course's solids */
} ModelNumbers;

ModelNumbers models_number(Arena *arena, const Course *course);

typedef struct Models {
    Mesh mesh;
    Model *items;
    int finished_indices, finished_vertices;
    bool roughing; /* what is now added is the rough twin of a model */
} Models;

/* The mesh goes in an arena of its own, since a renderer copies it and has no more use for it.
 * `detail` is as in a Mesh. */
Models models_build(Arena *arena, Arena *mesh_arena, const Course *course, float detail);

/* Gives a number to all that the mesh has gained since the last model. */
void models_finish(Models *models, int model);

static inline int limb_model(int costume, Limb limb) {
    return MODEL_LIMBS + costume % COSTUMES * LIMB_COUNT + (int)limb;
}

/* Each adds its share of the models. */
void models_add_nature(Models *models, Theme theme);
void models_add_heavens(Models *models, const Palette *palette);
void models_add_fixtures(Models *models, const Palette *palette);
void models_add_characters(Models *models);
void models_add_platform(Models *models, const Palette *palette, const Solid *solid);

/* A whole model from an array of parts. */
#define MODELS_ADD(models, model, parts) models_add(models, model, parts, COUNT_OF(parts))
void models_add(Models *models, int model, const Part *parts, int count);

/* A switch's sign: a flat shape of radius 1, in a colour to match. */
void mesh_add_emblem(Mesh *mesh, Pose pose, int switch_index);
vec3s emblem_color(int switch_index);

/* A flat arrowhead, 2 wide, that points forward. */
void mesh_add_chevron(Mesh *mesh, Pose pose, vec3s color, unsigned finish);

#define GOLD RGB(0xffcf33)
#define CHARCOAL RGB(0x2b2547)

/* A flag is several pieces, each on the end of the last. */
#define FLAG_PIECE_LENGTH 0.24F /* m */
#define FLAG_TAPER 0.58F

/* A draw list's instances, as a renderer wants them: only those that show, each no finer than its
 * size needs, and the same triangles together with the nearest first. */
#pragma once

#include "scene/draw_list.h"

/* Instances that one call can draw. */
typedef struct Batch {
    Layer layer;
    Triangles triangles;
    int first, count;
} Batch;

typedef struct Batches {
    Instance *instances;
    Batch *items; /* by layer */
    int instance_count, count;
    struct Entry *entries[2]; /* room for sorting */
} Batches;

Batches batches_create(Arena *arena);

/* `library` is the items of the course's Models. */
void batches_gather(Batches *batches, const DrawList *list, const Model *library);

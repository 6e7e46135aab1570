/* The triangles of the water that one view sees. They are made afresh for each picture, as fine as
 * it needs and no finer, so a sea takes no time to load and its size does not matter. */
#pragma once

#include "scene/view.h"
#include "scene/water_scene.h"

typedef struct WaterVertex {
    vec3s position;
    vec3s normal;
    float depth;    /* m of water under it; on a wall, over it */
    float shore;    /* about how many metres it is from the water's edge */
    float altitude; /* without the waves */
    float u, v;     /* in the atlas of tiles, from 0 to 1 */
} WaterVertex;

/* Each is drawn in its own way. */
typedef enum Sheet { SHEET_WALL, SHEET_CALM, SHEET_RIPPLED, SHEET_COUNT } Sheet;

/* The triangles of one volume. */
typedef struct WaterBatch {
    int water;
    float order; /* the higher is drawn first */
    bool open;   /* part of a sea or a pond, with a bed under all of it and no walls */
    float floor; /* 0 to 1: how much would show of a floor that has been left out */
    int first[SHEET_COUNT], count[SHEET_COUNT];
    int offshore[SHEET_COUNT]; /* so many vertices at the start of each are too far out for foam */
} WaterBatch;

enum { MAX_SHEET_VERTICES = 3 * 20000, MAX_WATER_BATCHES = 512, MAX_WATER_WORK = 1000 * 1000 };

/* Whatever does not fit is left out. */
typedef struct WaterMesh {
    WaterVertex vertices[SHEET_COUNT][MAX_SHEET_VERTICES];
    int vertex_counts[SHEET_COUNT];
    WaterBatch batches[MAX_WATER_BATCHES]; /* in the order to draw them */
    int batch_count;
    int work; /* faces made and rivals looked at, in this build */
} WaterMesh;

void water_mesh_build(WaterMesh *mesh, const WaterScene *scene, const View *view);

/* A scene's ground, models and glows in OpenGL's buffers, and the calls that draw them with
 * whichever program is in use. */
#pragma once

#include "render/buffers.h"
#include "scene/batches.h"
#include "scene/scene_parts.h"

typedef struct Geometry {
    Buffers ground, models, glows;
    unsigned instances;
    unsigned empty_array; /* for programs that make their own vertices */
    Arena arena;
    const Model *library; /* where each model is, among the indices */
} Geometry;

Geometry geometry_create(void);
void geometry_destroy(Geometry *geometry);

void geometry_set_scene(Geometry *geometry, const Scene *scene, Quality quality);

void geometry_draw_ground(const Geometry *geometry, const GroundTriangles *triangles);
void geometry_draw_glows(const Geometry *geometry, const Glows *glows);
void geometry_draw_sky(const Geometry *geometry);

/* Uploads the instances of some batches, for drawing their layers. */
void geometry_set_instances(const Geometry *geometry, const Batches *batches);
void geometry_draw_layer(const Geometry *geometry, const Batches *batches, Layer layer);

/* A scene as a renderer sees it. */
#pragma once

#include "scene/basket_look.h"
#include "scene/character.h"
#include "scene/ground_mesh.h"
#include "scene/particles.h"
#include "scene/ribbons.h"
#include "scene/water_scene.h"

struct Scene {
    Stage stage;
    GroundMesh ground;
    WaterScene *water;
    Ribbons *ribbons;
    Particles particles;
    ChainSwing chains;

    Character player;
    int costume;
    Character ghosts[MAX_GHOSTS];
    int ghost_count;
};

View scene_view(const Scene *scene, const Viewpoint *viewpoint, int width, int height);

/* Fills a list with all that a view sees of the staged picture, apart from water and ribbons. */
void scene_draw(const Scene *scene, const View *view, DrawList *list);

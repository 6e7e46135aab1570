/* Makes a volume's faces from triangles of its top: each is cut to the outline, walls hang from the
 * cut edges, and whatever lies within another volume is taken away. So a wall's top follows the
 * waves exactly, and volumes that touch or overlap show as one body of water. */
#pragma once

#include "scene/water_mesh.h"

typedef struct Volume {
    WaterMesh *mesh;
    const WaterScene *scene;
    int index; /* among the course's waters */
    const Water *water;
    const Planet *planet;
    const Outline *outline;
    float bottom, top; /* altitudes, now */
    bool floorless;    /* its floor is left out */
} Volume;

Volume volume_of(WaterMesh *mesh, const WaterScene *scene, int index);

/* The corners go anticlockwise, seen from above. */
void volume_add_triangle(const Volume *volume, Sheet sheet, const WaterVertex corners[3]);

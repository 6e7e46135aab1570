#include "scene/water_outline.h"

#include <float.h>

Outline outline_of(const Water *water, const Planet *planet) {
    static const int SIDES[] = {[WATER_POND] = MAX_OUTLINE_SIDES, [WATER_SEA] = 0, [WATER_BOX] = 4};
    WaterShape shape = water->spec->shape;
    Outline outline = {.center = planet->center, .side_count = SIDES[shape]};
    for (int side = 0; side < outline.side_count; side++) {
        float angle = TAU * (float)side / (float)outline.side_count;
        float spread = shape == WATER_BOX && side % 2 ? water->spread.y : water->spread.x;
        vec3s outward = VEC3(exact_cos(angle), exact_sin(angle), -spread);
        outline.normals[side] = glms_vec3_normalize(pose_direction(&water->axes, outward));
    }
    return outline;
}

float outline_distance(const Outline *outline, vec3s position) {
    float furthest = -FLT_MAX;
    for (int side = 0; side < outline->side_count; side++)
        furthest = glm_max(furthest, outline_beyond(outline, side, position));
    return furthest;
}

/* The colours of each theme, as the screen shows them: sRGB from 0 to 1. */
#pragma once

#include "level/level.h"

/* A colour written as 0xRRGGBB. RGB_INIT is for constant initialisers. */
#define RGB_INIT(hex)                                                                       \
    {                                                                                       \
        { ((hex) >> 16 & 255) / 255.0F, ((hex) >> 8 & 255) / 255.0F, ((hex)&255) / 255.0F } \
    }
#define RGB(hex) ((vec3s)RGB_INIT(hex))

#define WHITE VEC3(1, 1, 1)

typedef struct Rgba {
    uint8_t red, green, blue, alpha;
} Rgba;

/* A share from 0 to 1, as a vertex stores it. */
static inline uint8_t share_byte(float share) {
    return (uint8_t)(glm_clamp_zo(share) * UINT8_MAX + 0.5F);
}

static inline Rgba rgba(vec3s color, float alpha) {
    return (Rgba){share_byte(color.r), share_byte(color.g), share_byte(color.b), share_byte(alpha)};
}

enum { FOLIAGE_COLORS = 4, FLOWER_COLORS = 4 };

typedef struct Palette {
    vec3s horizon, sky, space; /* from a planet's edge outwards */
    vec3s sunlight, shade;     /* what a colour is multiplied by, in and out of the sun */
    vec3s nebula;              /* added to space, in veils */
    vec3s cloud, cloud_shade;
    vec3s globes[2];
    bool airy;       /* it has clouds, birds and balloons */
    float starlight; /* 0 to 1: how well the stars show from the ground */

    vec3s surfaces[SURFACE_COUNT];
    vec3s high_grass; /* on hilltops */
    vec3s cliff;

    vec3s water_shallow, water_deep, foam;
    vec3s hazard_shallow, hazard_deep;

    vec3s bark, boulder;
    vec3s foliage[FOLIAGE_COLORS];
    vec3s flowers[FLOWER_COLORS];
    vec3s tee;
    vec3s platform, trim; /* a platform's sides, and the edge of its top */
} Palette;

const Palette *palette_of(Theme theme);

/* What distant things fade towards. */
static inline vec3s palette_haze(const Palette *palette) {
    return glms_vec3_lerp(palette->horizon, palette->sky, 0.35F);
}

#include "scene/palette.h"

static const Palette MEADOW = {
    .horizon = RGB_INIT(0xdff7ff),
    .sky = RGB_INIT(0x5cb8f5),
    .space = RGB_INIT(0x1f3f9e),
    .sunlight = RGB_INIT(0xfffcf0),
    .shade = RGB_INIT(0x94a3c9),
    .cloud = RGB_INIT(0xffffff),
    .starlight = 0.5F,
    .surfaces = {RGB_INIT(0x6cc644), RGB_INIT(0xf7e0a0), RGB_INIT(0xb3aaa5), RGB_INIT(0xd2f1fb)},
    .high_grass = RGB_INIT(0xa9dd4e),
    .cliff = RGB_INIT(0xc48f5e),
    .water_shallow = RGB_INIT(0x5fdce0),
    .water_deep = RGB_INIT(0x1a7fd0),
    .foam = RGB_INIT(0xffffff),
    .hazard_shallow = RGB_INIT(0xffb238),
    .hazard_deep = RGB_INIT(0xe03c1c),
    .bark = RGB_INIT(0x9c6a44),
    .boulder = RGB_INIT(0xbcb8c0),
    .foliage = {RGB_INIT(0x45b84e), RGB_INIT(0x8ad343), RGB_INIT(0x2ba566), RGB_INIT(0xffaecb)},
    .flowers = {RGB_INIT(0xffffff), RGB_INIT(0xffdf45), RGB_INIT(0xff7c9c), RGB_INIT(0xb79cff)},
    .platform = RGB_INIT(0xe0a76c),
    .trim = RGB_INIT(0xfff3d6),
};

static const Palette LAGOON = {
    .horizon = RGB_INIT(0xfff0d2),
    .sky = RGB_INIT(0x52d2e8),
    .space = RGB_INIT(0x1c55b4),
    .sunlight = RGB_INIT(0xfffaea),
    .shade = RGB_INIT(0x9aaccb),
    .cloud = RGB_INIT(0xfff4ee),
    .starlight = 0.3F,
    .surfaces = {RGB_INIT(0x48cb6c), RGB_INIT(0xffebb8), RGB_INIT(0xd9a791), RGB_INIT(0xd8f8fb)},
    .high_grass = RGB_INIT(0x9be35c),
    .cliff = RGB_INIT(0xdd9770),
    .water_shallow = RGB_INIT(0x4cf0d8),
    .water_deep = RGB_INIT(0x0a8fc8),
    .foam = RGB_INIT(0xffffff),
    .hazard_shallow = RGB_INIT(0xffb238),
    .hazard_deep = RGB_INIT(0xe03c1c),
    .bark = RGB_INIT(0xc4935c),
    .boulder = RGB_INIT(0xe8b9a2),
    .foliage = {RGB_INIT(0x2dbf62), RGB_INIT(0x72d844), RGB_INIT(0x1db584), RGB_INIT(0xa4dc3c)},
    .flowers = {RGB_INIT(0xff5468), RGB_INIT(0xffc93c), RGB_INIT(0xff8fd0), RGB_INIT(0xffffff)},
    .platform = RGB_INIT(0xff9b7d),
    .trim = RGB_INIT(0xfffaf0),
};

static const Palette MOONS = {
    .horizon = RGB_INIT(0xffa9c8),
    .sky = RGB_INIT(0x5a3fb0),
    .space = RGB_INIT(0x130f3c),
    .sunlight = RGB_INIT(0xfff8fa),
    .shade = RGB_INIT(0x968cd0),
    .cloud = RGB_INIT(0xe9c8ff),
    .starlight = 1,
    .surfaces = {RGB_INIT(0x45cdb4), RGB_INIT(0xffcf9a), RGB_INIT(0xb9addf), RGB_INIT(0xcdeeff)},
    .high_grass = RGB_INIT(0x93ecc0),
    .cliff = RGB_INIT(0x9479c9),
    .water_shallow = RGB_INIT(0x7fdcff),
    .water_deep = RGB_INIT(0x3c52d8),
    .foam = RGB_INIT(0xf4eeff),
    .hazard_shallow = RGB_INIT(0xffb238),
    .hazard_deep = RGB_INIT(0xe03c1c),
    .bark = RGB_INIT(0xf6e7dc),
    .boulder = RGB_INIT(0x9fe3ff),
    .foliage = {RGB_INIT(0xff6f9f), RGB_INIT(0xffa24d), RGB_INIT(0xb57bff), RGB_INIT(0xff7ad9)},
    .flowers = {RGB_INIT(0xfff27a), RGB_INIT(0xff9be0), RGB_INIT(0x9ff3ff), RGB_INIT(0xffffff)},
    .platform = RGB_INIT(0x7d76d6),
    .trim = RGB_INIT(0xf3efff),
};

const Palette *palette_of(Theme theme) {
    static const Palette *const PALETTES[THEME_COUNT] = {&MEADOW, &LAGOON, &MOONS};
    return PALETTES[theme];
}

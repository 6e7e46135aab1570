INSIDE in vec4 color;
in vec3 tile;
#if QUALITY > 0
#include "view.glsl"
#include "shadow.glsl"
#include "toy_light.glsl"
in vec3 world;
INSIDE in vec3 facing;
INSIDE in vec4 veil;
INSIDE in float glow;
flat in int planet_index;
#endif
out vec4 fragment;

const float OVERBRIGHT = 0.2; // how far what glows is brighter than white, to bloom

// How much lighter the pattern makes a place. Bricks each have a shade of their own, and a lit edge.
float pattern() {
    float row = floor(tile.y);
    bool bricks = tile.z < 0.0;
    float along = bricks ? (tile.x + row) * 0.5 : tile.x;
    float column = floor(along);
    float shade_of_brick = fract(column * 0.37 + row * fract(column * 0.618 + 0.41)) - 0.5;
    float joint = min(min((along - column) * 2.0, tile.y - row) * 16.0 - 1.4, 0.0);
    return bricks ? (shade_of_brick + joint) * -tile.z * 0.11
                  : (fract((column + row) * 0.5) - 0.25) * tile.z * 0.14;
}

void main() {
    vec3 painted = color.rgb;
#ifdef MASONRY
    painted *= 1.0 + pattern();
#endif
#if QUALITY > 0
    vec3 normal = normalize(facing);
    float sun = sun_share(normal, planet_index);
    sun = shadowed(sun, sun, world, normal, planet_index);
    vec3 halfway = normalize(normalize(eye - world) + suns[planet_index]);
    float gloss = pow(max(dot(normal, halfway), 0.0), 30.0) * sun * 0.1;
    vec3 lit = toy_light(painted, world, normal, sun, glow) + gloss;
    if (QUALITY == 2 && planet_index != SKY_PLANET) lit *= 1.0 + glow * glow * OVERBRIGHT;
    painted = veiled(lit, veil) * color.a;
#endif
    fragment = vec4(painted, color.a);
}

in vec4 color;
in vec2 tile;
#if QUALITY > 0
#include "view.glsl"
#include "shadow.glsl"
#include "toy_light.glsl"
in vec3 world;
in vec3 facing;
in vec4 veil;
in float glow;
flat in int planet_index;
#endif
out vec4 fragment;

const float CHEQUER = 0.035;
const float OVERBRIGHT = 0.3; // how far what glows is brighter than white, to bloom

void main() {
    vec2 square = clamp((abs(fract(tile * 0.5 + 0.25) - 0.5) - 0.25) * 120.0, -1.0, 1.0);
    vec3 painted = color.rgb * (1.0 + square.x * square.y * CHEQUER);
#if QUALITY > 0
    vec3 normal = normalize(facing);
    float sun = shadowed(sun_share(normal, planet_index), world, normal, planet_index);
    vec3 halfway = normalize(normalize(eye - world) + suns[planet_index]);
    float gloss = pow(max(dot(normal, halfway), 0.0), 30.0) * sun * 0.1;
    vec3 lit = toy_light(painted, world, normal, sun, glow) + gloss;
    painted = veiled(lit * (1.0 + glow * glow * OVERBRIGHT * float(QUALITY - 1)), veil) * color.a;
#endif
    fragment = vec4(painted, color.a);
}

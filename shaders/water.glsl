// What the two halves of the water's shader share.
#include "view.glsl"

// render/water_pass.c sets these for each volume.
uniform vec4 sun;       // towards it; and 1 for open water, which is a sea or a pond
uniform vec4 globe;     // the planet's centre and radius
uniform vec4 diver;     // where the player is, and how far to clear the water that is in the way
uniform vec4 current;   // the axis that it circles, and m/s
uniform vec4 updraught; // up, and m/s

// Each half has its own `look`. Each switch in it is 0 or 1, and render/water_programs.c defines
// whether a program may have it at all.
#define SHALLOW look[0].rgb
#define DEEP look[1].rgb
#define FOAM look[2].rgb
#define HAZARD (MAY_HARM == 1 ? look[0].w : 0.0)
#define WALL look[1].w
#define FLOWING (MAY_FLOW == 1 ? look[2].w : 0.0)
#define RIPPLED look[3].x
#define SUBMERGED look[3].y
#define CLOCK look[3].z
#define FLOOR look[3].w

// So many metres of water under a veil, premultiplied. It is pale in the shallows and from below.
vec4 body_of(float depth, float cloudiness, vec4 veil) {
    float murk = (depth + 0.55) / (depth + 1.7);
    murk += cloudiness * (cloudiness > 0.0 ? (1.0 - murk) * min(depth, 1.0) : murk);
    murk *= 1.0 - 0.38 * max(WALL, SUBMERGED);
    murk = max(mix(murk, 1.0, 0.4 * FLOOR), HAZARD * (1.0 - 0.15 * WALL));
    float deepness = min(depth / (depth + 1.5) * 1.4, 0.95) * (1.0 - 0.75 * SUBMERGED);
    return vec4(mix(SHALLOW, DEEP, deepness), 1.0) * murk * (1.0 - veil.a) + veil;
}

// How strongly it tints what is behind, from 0 to 1.
float tint_of(float depth, float cloudiness) {
    return min(0.3 + depth, 1.0 - 0.35 * WALL) * min(1.0 + cloudiness, 1.0);
}

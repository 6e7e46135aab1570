// What the two halves of the water's shader share.
#include "view.glsl"

// render/water_pass.c sets these for each volume.
uniform vec4 sun;       // towards it; and 1 for open water, which is a sea or a pond
uniform vec4 globe;     // the planet's centre and radius
uniform vec4 diver;     // where the player is, and how far to clear the water that is in the way
uniform vec4 current;   // the axis that it circles, and m/s
uniform vec4 updraught; // up, and m/s

// Colours, and switches of 0 or 1. render/water_programs.c defines which a program may have at all.
uniform mat4 look;
#define SHALLOW look[0].rgb
#define DEEP look[1].rgb
#define FOAM look[2].rgb
#define HAZARD look[0].w
#define WALL look[1].w
#define FLOWING look[2].w
#define RIPPLED look[3].x
#define SUBMERGED look[3].y
#define FLOOR look[3].z

// Only the program for any look must ask whether it has ripples, or is a hazard.
#define FOR_ANY_LOOK (MAY_HARM == 1 && MAY_RIPPLE == 1)

// What is the same at every pixel. A software renderer reads it far more quickly as flat varyings
// than as uniforms, and would work out each of these afresh for every few pixels.
struct Inks {
    vec4 swell; // its phases; and that of the lapping at a shore
    vec4 gleam; // and its strength
    vec4 tint;  // what full tinting takes from each colour behind; and 1 if it ends in no curve
    vec4 foam;  // and the strength of a current's arrows
    vec4 rings; // the light on a ripple's side; and 1 if there are ripples
    vec4 crust; // and how far it hides a hazard
};

const float SWELL_SIZE = 0.37; // its waves to each of the chop's
const float CRUST = 0.85;

// So many metres of water under a veil, premultiplied. It is pale in the shallows and from below.
vec4 body_of(float depth, float cloudiness, vec4 veil) {
    float murk = (depth + 0.55) / (depth + 1.7);
    murk += cloudiness * (cloudiness > 0.0 ? (1.0 - murk) * min(depth, 1.0) : murk);
    murk *= 1.0 - 0.38 * max(WALL, SUBMERGED);
    murk = max(mix(murk, 1.0, 0.4 * FLOOR), HAZARD * (1.0 - 0.15 * WALL));
    float deepness = min(depth / (depth + 1.5) * 1.4, 0.95) * (1.0 - 0.75 * SUBMERGED);
    return vec4(mix(SHALLOW, DEEP, deepness), 1.0) * murk * (1.0 - veil.a) + veil;
}

// From too far off for its cracks to show, a hazard's crust only darkens it.
vec4 crusted_afar(vec4 body, Inks inks, float depth, float nearness) {
    float crust = 0.2 * (1.0 - nearness * nearness) * min(depth * 2.0, 1.0) * inks.crust.w;
    return mix(body, vec4(inks.crust.rgb, 1.0), crust);
}

// How strongly it tints what is behind, from 0 to 1.
float tint_of(float depth, float cloudiness) {
    return min(0.3 + depth, 1.0 - 0.35 * WALL) * min(1.0 + cloudiness, 1.0);
}

// The tops and walls of water, as layers of premultiplied colour from the depths upwards.
// What is behind shows through a tint, so that sand turns turquoise and not grey.
flat in mat4 flat_look;
#define look flat_look
#include "water.glsl"

in vec4 drift;
INSIDE in vec4 veil;
INSIDE in vec4 body;
INSIDE in vec4 sight;
in vec2 arrow;
in vec2 tile;
uniform sampler2D ripples;
layout(location = 0, index = 0) out vec4 fragment;
layout(location = 0, index = 1) out vec4 passed; // the share of each colour behind that shows

#define NEARNESS sight.x
#define CLOUDINESS sight.y
#define SHORE sight.z
#define TINT sight.w

const vec3 SWELL_RATES = vec3(0.06, -0.08, 0.05); // waves a second
const vec3 CHOP_RATES = vec3(0.1, 0.13, -0.11);

// Much like a sine of period 1, at a fraction of the cost.
vec3 wave(vec3 phase) {
    vec3 t = fract(phase) * 4.0 - 2.0;
    return t * (2.0 - abs(t));
}

// 0 at `from`, and rising at a slope until it is 1.
float ramp(float from, float slope, float value) {
    return clamp((value - from) * slope, 0.0, 1.0);
}

vec4 cover(vec4 under, vec3 color, float share) {
    return mix(under, vec4(color, 1.0), share);
}

#if QUALITY == 2
#include "water_high.glsl"
#endif

// Bright threads wander over clean water. On a hazard they are cracks in a dark crust.
vec4 add_shimmer(vec4 water, float sway, vec3 swell, float depth) {
    float thread = abs(sway + swell.x * 0.5);
    float crust = mix(0.2, ramp(0.3, 5.0, thread), NEARNESS * NEARNESS) * min(depth * 2.0, 1.0) * HAZARD;
    water = cover(water, DEEP * 0.42, crust * 0.85);
    float light = ramp(0.2, -7.0, thread) * (0.36 + 0.26 * swell.y + 0.6 * max(HAZARD, SUBMERGED)) +
                  ramp(0.9, 8.0, sway - swell.z) * 0.13;
    return cover(water, mix(SHALLOW, FOAM, 0.3), light * NEARNESS);
}

// Each wave has a lit side and a dark one, and a fine bright line where it crosses the calm level.
vec4 add_rings(vec4 water, vec4 ripple, float sway) {
    float strength = dot(ripple.xyz, ripple.xyz);
    float lit = ripple.w * min(strength * 2.0, 0.7);
#if QUALITY == 2
    lit = lit * 0.5 + dot(ripple.xyz, AHEAD - sun.xyz) * 0.25;
#endif
    water.rgb += (SHALLOW - DEEP * 0.75) * lit * 0.8;
    float line = ramp(0.16 + 0.2 * strength, -6.0, abs(ripple.w));
    return cover(water, FOAM, line * min(strength * (2.3 + 0.45 * sway), 0.85));
}

// A band at the water's edge, and thinner ones that run in to it.
float shore_foam(float shore, float sway) {
    shore += sway * 0.055;
    float lap = abs(fract(shore * 1.3 + CLOCK * 0.22) - 0.5);
    float left = ramp(1.8, -0.7, shore);
    return ramp(0.42, -16.0, shore) * 0.92 + ramp(0.05 + 0.1 * left, -30.0, lap) * left;
}

// Where all three waves crest together.
float glints(float sway) {
    return ramp(2.94, 40.0, sway) * NEARNESS;
}

float arrows() {
    vec2 place = fract(arrow) - 0.5;
    float aside = abs(place.y);
    return ramp(0.05 - aside * 0.15, -70.0, abs(place.x + aside)) * 0.6 * FLOWING;
}

void main() {
    vec4 ripple = vec4(0.0);
    if (MAY_RIPPLE == 1) ripple = (textureLod(ripples, tile, 0.0) * (255.0 / 127.0) - 128.0 / 127.0) * RIPPLED;
    // Slow, broad waves bend quicker ones, so that neither shows its grid.
    vec3 swell = wave(drift.yzx * 0.37 + CLOCK * SWELL_RATES);
    vec3 chop = wave(drift.xyz + swell * 0.27 + ripple.xyz * 0.08 + CLOCK * CHOP_RATES);
    float sway = chop.x + chop.y + chop.z;

    float depth = max(drift.w, 0.0), shore = SHORE, tint = TINT;
    vec4 water = body;
#if QUALITY == 2
    Bed bed = look_through(chop, ripple.xyz, depth);
    shore = min(shore, bed.gap);
    depth = bed.depth;
    water = body_of(depth, CLOUDINESS, veil);
    tint = tint_of(depth, CLOUDINESS);
#endif
    water = add_shimmer(water, sway, swell, depth);
    if (MAY_RIPPLE == 1) water = add_rings(water, ripple, sway);
    water = cover(water, FOAM, min(shore_foam(shore, sway) + glints(sway) + arrows(), 1.0));

    // The terrain would cut the water off along its facets, so it ends a little sooner, in a curve.
    float wet = max(ramp(0.1, 25.0, SHORE + swell.x * 0.04), WALL);
    fragment = water * wet;
    passed = vec4(mix(vec3(1.0), mix(vec3(SHALLOW.rg, 1.0), SHALLOW, HAZARD), tint * wet), 1.0) * (1.0 - fragment.a);
#if QUALITY == 2
    fragment.rgb += sun_glitter(chop, ripple.xyz) * wet + passed.rgb * bed.color * bed.share;
    passed *= 1.0 - bed.share;
#endif
}

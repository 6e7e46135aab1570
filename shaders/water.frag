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
    vec3 part = phase - roundEven(phase);
    return (part * 16.0) * (0.5 - abs(part));
}

// 0 at `from`, and rising at a slope until it is 1.
float ramp(float from, float slope, float value) {
    return clamp((value - from) * slope, 0.0, 1.0);
}

#if QUALITY == 2
#include "water_high.glsl"
#endif

// Bright threads wander over clean water. On a hazard they are cracks in a dark crust.
float shimmer(float thread, float sway, vec3 swell) {
    float strength = 0.36 + 0.6 * max(HAZARD, SUBMERGED) + 0.26 * swell.y;
    return ramp(0.2, -7.0, thread) * (strength * NEARNESS) +
           ramp(0.9 + swell.z, 8.0, sway) * (0.13 * NEARNESS);
}

vec4 add_crust(vec4 water, float thread, float depth) {
    float near = NEARNESS * NEARNESS, most = min(depth * 2.0, 1.0) * HAZARD * 0.85;
    float crust = ramp(0.3, 5.0, thread) * (near * most) + 0.2 * (1.0 - near) * most;
    return water + (vec4(DEEP * 0.42, 1.0) - water) * crust;
}

// Each wave has a lit side and a dark one.
vec3 ring_light(vec4 ripple, float strength) {
    float lit = ripple.w * min(strength * 2.0, 0.7);
#if QUALITY == 2
    lit = lit * 0.5 + dot(ripple.xyz, AHEAD - sun.xyz) * 0.25;
#endif
    return (SHALLOW * 0.8 - DEEP * 0.6) * lit;
}

// It also has a fine bright line, where it crosses the calm level.
float ring_foam(vec4 ripple, float strength, float sway) {
    float line = ramp(0.16 + 0.2 * strength, -6.0, abs(ripple.w));
    return line * min(strength * (2.3 + 0.45 * sway), 0.85);
}

// A band at the water's edge, and thinner ones that run in to it.
float shore_foam(float shore, float sway) {
    if (MAY_FOAM == 0) return 0.0;
    float lap = abs(fract(shore * 1.3 + CLOCK * 0.22 + sway * 0.07) - 0.5);
    float left = ramp(1.8, -0.7, shore);
    return ramp(0.42, -16.0, shore + sway * 0.055) * 0.92 + ramp(0.05 + 0.1 * left, -30.0, lap) * left;
}

// Where all three waves crest together.
float glints(float sway) {
    return ramp(2.94, 40.0, sway) * NEARNESS;
}

float arrows() {
    if (MAY_FLOW == 0) return 0.0;
    vec2 place = fract(arrow) - 0.5;
    float aside = abs(place.y);
    return ramp(0.05 - aside * 0.15, -70.0, abs(place.x + aside)) * 0.6 * FLOWING;
}

void main() {
    vec4 ripple = vec4(0.0);
    if (MAY_RIPPLE == 1) ripple = (textureLod(ripples, tile, 0.0) * (255.0 / 127.0) - 128.0 / 127.0) * RIPPLED;
    // Slow, broad waves bend quicker ones, so that neither shows its grid.
    vec3 swell = wave(drift.yzx * 0.37 + (0.5 + CLOCK * SWELL_RATES));
    vec3 chop = wave(drift.xyz + (0.5 + CLOCK * CHOP_RATES) + (swell * 0.27 + ripple.xyz * 0.08));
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
    float thread = abs(sway + swell.x * 0.5), strength = dot(ripple.xyz, ripple.xyz);
    if (MAY_HARM == 1) water = add_crust(water, thread, depth);
    if (MAY_RIPPLE == 1) water.rgb += ring_light(ripple, strength);
    float light = shimmer(thread, sway, swell);
    float foam = min(arrows() + glints(sway) + shore_foam(shore, sway), 1.0);
    if (MAY_RIPPLE == 1) foam = mix(foam, 1.0, ring_foam(ripple, strength, sway));
    // The terrain would cut the water off along its facets, so it ends a little sooner, in a curve.
    // On low a hazard may not, for there is no ground behind it.
    float whole = max(WALL, QUALITY == 0 ? HAZARD : 0.0);
    float wet = MAY_FOAM == 1 ? max(ramp(0.1, 25.0, SHORE + swell.x * 0.04), whole) : 1.0;

    // Foam lies over the shimmer, and that over the water. They are summed by their shares, since
    // a software renderer would wait for each of several mixes in turn.
    float clear = wet - foam * wet, bare = clear * (1.0 - light);
    vec3 gleam = mix(SHALLOW, FOAM, 0.3);
    fragment = vec4(FOAM * (foam * wet) + gleam * (clear * light) + water.rgb * bare, 1.0);
    vec3 tinted = mix(vec3(1.0), vec3(SHALLOW.rg, mix(1.0, SHALLOW.b, HAZARD)), tint * wet);
    passed = vec4(tinted * (1.0 - wet + (1.0 - water.a) * bare), 0.0);
#if QUALITY == 2
    fragment.rgb += sun_glitter(chop, ripple.xyz) * wet + passed.rgb * bed.color * bed.share;
    passed *= 1.0 - bed.share;
#endif
}

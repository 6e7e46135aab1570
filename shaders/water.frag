// The tops and walls of water, as layers of premultiplied colour from the depths upwards.
// What is behind shows through a tint, so that sand turns turquoise and not grey.
#include "water.glsl"

in vec4 drift;
INSIDE in vec4 veil;
INSIDE in vec4 body;
INSIDE in vec4 sight;
in vec2 arrow;
in vec2 tile;
flat in Inks inks;
uniform sampler2D ripples;
layout(location = 0, index = 0) out vec4 fragment;
layout(location = 0, index = 1) out vec4 passed; // the share of each colour behind that shows

#define NEARNESS sight.x
#define CLOUDINESS sight.y
#define SHORE sight.z
#define TINT sight.w

// Waves and ripples are used as they come, and their sizes go into constants.
const float WAVE = 16.0;          // makes a crest 1
const float RIPPLE = 255.0 / 127.0; // makes the strongest 1
const float CALM = 128.0 / 255.0;

// Much like a sine of period 1, at a fraction of the cost.
vec3 wave(vec3 phase) {
    vec3 part = phase - roundEven(phase);
    return part * (0.5 - abs(part));
}

// 0 at `from`, and rising at a slope until it is 1.
float ramp(float from, float slope, float value) {
    return clamp((value - from) * slope, 0.0, 1.0);
}

float wave_ramp(float from, float slope, float waves) {
    return ramp(from / WAVE, slope * WAVE, waves);
}

#if QUALITY == 2
#include "water_high.glsl"
#endif

// Bright threads wander over clean water, with glints where all three waves crest together. On a
// hazard the threads are cracks in a dark crust.
float shimmer(float thread, float sway, vec3 swell) {
    float threads = wave_ramp(0.2, -7.0, thread) * (inks.gleam.w + 0.26 * WAVE * swell.y);
    float patches = clamp((sway - (swell.z + 0.9 / WAVE)) * (1.04 * WAVE), 0.0, 0.13);
    float glints = max((sway - 2.94 / WAVE) * (50.0 * WAVE), 0.0);
    return (threads + patches + glints) * NEARNESS;
}

vec4 add_crust(vec4 water, float thread, float depth) {
    float most = MAY_FOAM == 1 ? min(depth * 2.0, 1.0) * inks.crust.w : CRUST;
    float crust = wave_ramp(0.3, 5.0, thread) * (NEARNESS * NEARNESS * most);
    return water + (vec4(inks.crust.rgb, 1.0) - water) * crust;
}

// Each wave has a lit side and a dark one.
vec3 ring_light(vec4 ripple, float strength) {
    float lit = ripple.w * min(strength * (2.0 * RIPPLE), 0.7 * RIPPLE);
#if QUALITY == 2
    lit = lit * 0.5 + dot(ripple.xyz, AHEAD - sun.xyz) * (0.25 * RIPPLE);
#endif
    return inks.rings.rgb * lit;
}

// It also has a fine bright line, where it crosses the calm level.
float ring_foam(vec4 ripple, float strength, float sway) {
    float line = clamp(0.96 + 1.2 * strength - 6.0 * RIPPLE * abs(ripple.w), 0.0, 1.0);
    return line * min(strength * (2.3 + 0.45 * WAVE * sway), 0.85);
}

// A band at the water's edge, and thinner ones that run in to it.
float shore_foam(float shore, float sway) {
    float lap = abs(fract(shore * 1.3 + inks.swell.w + sway * (0.07 * WAVE)) - 0.5);
    float left = ramp(1.8, -0.7, shore);
    float edge = ramp(0.42, -16.0, shore + sway * (0.055 * WAVE));
    return edge * 0.92 + ramp(0.05 + 0.1 * left, -30.0, lap) * left;
}

float arrows() {
    vec2 place = fract(arrow) - 0.5;
    float aside = abs(place.y);
    return ramp(0.05 - aside * 0.15, -70.0, abs(place.x + aside)) * inks.foam.w;
}

void main() {
    vec4 ripple = vec4(0.0);
    if (MAY_RIPPLE == 1) ripple = textureLod(ripples, tile, 0.0) - CALM;
    if (FOR_ANY_LOOK) ripple *= inks.rings.w;
    // Slow, broad waves bend quicker ones, so that neither shows its grid.
    vec3 swell = wave(drift.yzx * SWELL_SIZE + inks.swell.xyz);
    vec3 bend = swell * (0.27 * WAVE);
    if (QUALITY > 0) bend += ripple.xyz * (0.08 * RIPPLE);
    vec3 chop = wave(drift.xyz + bend);
    float sway = chop.x + chop.y + chop.z;

    float depth = max(drift.w, 0.0), shore = SHORE, tint = TINT;
    vec4 water = body;
#if QUALITY == 2
    Bed bed = look_through(chop * WAVE, ripple.xyz * RIPPLE, depth);
    shore = min(shore, bed.gap);
    depth = bed.depth;
    water = crusted_afar(body_of(depth, CLOUDINESS, veil), inks, depth, NEARNESS);
    tint = tint_of(depth, CLOUDINESS);
#endif
    float thread = abs(sway + swell.x * 0.5);
    float strength = dot(ripple.xyz, ripple.xyz) * (RIPPLE * RIPPLE);
    if (MAY_HARM == 1) water = add_crust(water, thread, depth);
    if (MAY_RIPPLE == 1) water.rgb += ring_light(ripple, strength);

    float foam = 0.0, wet = 1.0;
    if (MAY_FLOW == 1) foam = arrows();
    if (MAY_FOAM == 1) foam = min(foam + shore_foam(shore, sway), 1.0);
    if (MAY_RIPPLE == 1) foam += (1.0 - foam) * ring_foam(ripple, strength, sway);
    // The terrain would cut the water off along its facets, so it ends a little sooner, in a curve.
    if (MAY_FOAM == 1) wet = max(ramp(0.1, 25.0, SHORE + swell.x * (0.04 * WAVE)), inks.tint.w);

    // Foam lies over the shimmer, and that over the water. They are summed by their shares, since
    // a software renderer would wait for each of several mixes in turn.
    foam *= wet;
    float light = (wet - foam) * shimmer(thread, sway, swell), bare = wet - foam - light;
    fragment = vec4(inks.foam.rgb * foam + inks.gleam.rgb * light + water.rgb * bare, 1.0);
    vec3 taken = vec3(inks.tint.rg, MAY_HARM == 1 ? inks.tint.b : 0.0) * (tint * wet);
    passed = vec4((1.0 - taken) * (1.0 - wet + (1.0 - water.a) * bare), 0.0);
#if QUALITY == 2
    fragment.rgb += sun_glitter(chop * WAVE, ripple.xyz * RIPPLE) * wet + passed.rgb * bed.color * bed.share;
    passed *= 1.0 - bed.share;
#endif
}

// Works out all that changes slowly over the water, to leave little for each pixel.
#include "water.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in float depth;
layout(location = 3) in float shore_distance;
layout(location = 4) in float altitude;
layout(location = 5) in vec2 tile_place;

out vec4 drift; // the phases of the chop, which the current carries; and m of depth
INSIDE out vec4 veil;  // the sky's reflection and the haze, premultiplied
INSIDE out vec4 body;  // the water under that veil
INSIDE out vec4 sight; // nearness, from 0 to 1; cloudiness; m from the shore; the strength of its tint
out vec2 arrow; // along and across the current, in arrows
out vec2 tile;
flat out Inks inks;
#if QUALITY == 2
out vec3 world;
out vec3 facing;
#endif

const float PATTERN_SIZE = 2.3;  // m; on a hazard it is twice this
const float ARROW_SPACING = 2.6; // m
const float ARROW_SIGHT = 22.0;  // m of the eye's height, from which arrows are twice as large
const vec3 SWELL_RATES = vec3(0.06, -0.08, 0.05); // waves a second
const vec3 CHOP_RATES = vec3(0.1, 0.13, -0.11);
const float LAP_RATE = 0.22;
const float TAU = 6.2831853;

vec3 turned(vec3 vector, vec3 axis, float angle) {
    vec3 along = axis * dot(axis, vector);
    return along + (vector - along) * cos(angle) + cross(axis, vector) * sin(angle);
}

// A wall shows an updraught where there is one. Angles round the planet are counted from the eye,
// which puts their seam out of sight, and a whole number of arrows fits round.
vec2 arrow_place(vec3 local) {
    float height = max(distance(eye, globe.xyz) - globe.w - altitude, 1.0);
    float spacing = ARROW_SPACING * (height > ARROW_SIGHT && WALL == 0.0 ? 2.0 : 1.0);
    if (WALL * updraught.w != 0.0) {
        vec2 metres = vec2((altitude - updraught.w * seconds) * sign(updraught.w),
                           dot(local, cross(updraught.xyz, normal)));
        return metres / spacing + vec2(0.0, 0.5);
    }
    vec3 axis = current.xyz, start = updraught.xyz, near = eye - globe.xyz;
    near -= axis * dot(axis, near);
    float angle = atan(dot(cross(start, near), axis), dot(start, near) + 1e-6) +
                  atan(dot(cross(near, local), axis), dot(near, local) + 1e-6);
    float arrows = round(TAU * globe.w / spacing) / TAU;
    float across = mix(dot(local, axis), altitude, WALL);
    return vec2((angle - current.w * seconds / globe.w) * arrows, across / spacing + 0.5);
}

// From 1, where water is opaque however shallow, to -1, where it is clear however deep.
float cloudiness(vec3 to_eye, float head_on) {
    // Towards the horizon, the line of sight passes over the curve of the bed and meets only water.
    float skims = min(2.0 * max(depth, 0.1) / globe.w, 0.2);
    float endless = (1.0 - smoothstep(0.8, 3.0, head_on * head_on / skims)) * step(0.0, head_on);
    // A box stays fairly clear, since what is in it matters. A sea clears only over a diver.
    float aside = length(cross(diver.xyz - eye, to_eye));
    vec2 clear_within = mix(vec2(15.0, 30.0), vec2(1.5, 5.0), sun.w); // m: fully, and not at all
    float in_the_way = 1.0 - smoothstep(clear_within.x, clear_within.y, aside);
    float usual = mix(-0.25 * (1.0 - WALL), endless, sun.w);
    return mix(usual, -0.6, diver.w * in_the_way * (1.0 - SUBMERGED));
}

// A wall does not end in a curve. Nor may a hazard on low, for there is no ground behind it.
Inks inks_now(vec3 chop_phases) {
    vec3 swell_phases = fract(0.5 + seconds * SWELL_RATES) - chop_phases.yzx * SWELL_SIZE;
    return Inks(vec4(swell_phases, fract(seconds * LAP_RATE)),
                vec4(mix(SHALLOW, FOAM, 0.3), 0.36 + 0.6 * max(HAZARD, SUBMERGED)),
                vec4((1.0 - SHALLOW) * vec3(1.0, 1.0, HAZARD), max(WALL, QUALITY == 0 ? HAZARD : 0.0)),
                vec4(FOAM, 0.6 * FLOWING), vec4(SHALLOW * 0.8 - DEEP * 0.6, RIPPLED),
                vec4(DEEP * 0.42, CRUST * HAZARD));
}

void main() {
    gl_Position = project(position);
    vec3 local = position - globe.xyz;
    vec3 to_eye = eye - position;
    float away = length(to_eye);
    to_eye /= away;
    float head_on = clamp(dot(normal, to_eye), -1.0, 1.0);
    vec3 mirrored = reflect(-to_eye, normal);

    vec3 carried = turned(local, current.xyz, -current.w * seconds / globe.w) -
                   updraught.xyz * (updraught.w * seconds * WALL);
    float size = PATTERN_SIZE * (1.0 + HAZARD);
    const mat3 SKEW = mat3(0.80, 0.36, -0.48, -0.60, 0.48, -0.64, 0.0, 0.80, 0.60);
    vec3 chop_phases = fract(0.5 + seconds * CHOP_RATES);
    drift = vec4(SKEW * carried / size + chop_phases, depth);
    inks = inks_now(chop_phases);

    float steep = abs(head_on), grazing = 1.0 - steep;
    float fresnel = (0.02 + 0.62 * pow(grazing, 4.0)) * (1.0 - HAZARD);
    vec3 sky = mix(sky_at(0.03 + steep * steep), SHALLOW, 0.25 + 0.5 * SUBMERGED);
    float sheen = pow(max(dot(mirrored, sun.xyz), 0.0), 6.0) * 0.16 * (1.0 - HAZARD);
    sheen += WALL * (0.12 + 0.2 * dot(normal, sun.xyz)) * step(0.0, head_on);
    veil = vec4(sky, 1.0) * fresnel + vec4(SHALLOW, 1.0) * max(sheen, 0.0);
    // From below, the surface is the light, and carries further through the murk.
    veil = mix(veil, vec4(fog_color, 1.0), pow(fog_share(position), 1.0 + 2.5 * SUBMERGED));

    // A pattern fades before it is too fine for the pixels. A hazard's matters, and lasts longer.
    float fineness = away * pixel_size / (size * max(steep, 0.1));
    float nearness = clamp(1.2 - fineness * mix(14.0, 6.0, HAZARD), 0.0, 1.0);
    float cloudy = cloudiness(to_eye, head_on), wet_depth = max(depth, 0.0);
    sight = vec4(nearness * (1.0 - veil.a), cloudy, shore_distance, tint_of(wet_depth, cloudy));
    body = crusted_afar(body_of(wet_depth, cloudy, veil), inks, wet_depth, sight.x);
    arrow = arrow_place(local);
    tile = tile_place;
#if QUALITY == 2
    world = position;
    facing = normal;
#endif
}

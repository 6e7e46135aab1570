// The surface and walls of water: layers of premultiplied colour, from the depths upwards.
#include "water.glsl"

in vec4 drift;
in vec4 veil;
in vec4 marks;
#if RIPPLED
in vec2 tile;
uniform sampler2D ripples;
#endif
#if QUALITY == 2
in vec3 world;
in vec3 facing;
uniform sampler2D behind;
uniform sampler2D behind_depths;
#endif
out vec4 fragment;

// Much like a sine of period 1, at a fraction of the cost.
vec3 wave(vec3 phase) {
    vec3 t = fract(phase) * 4.0 - 2.0;
    return t * (2.0 - abs(t));
}

float ramp(float from, float slope, float value) {
    return clamp((value - from) * slope, 0.0, 1.0);
}

void main() {
    float nearness = marks.z;
    vec4 ripple = vec4(0.0);
#if RIPPLED
    ripple = texture(ripples, tile) * (255.0 / 127.0) - 128.0 / 127.0;
#endif
    vec3 swell = wave(drift.yzx * 0.43 + seconds * vec3(0.07, -0.09, 0.06));
    vec3 chop = wave(drift.xyz + swell * 0.27 + ripple.xyz * 0.1 + seconds * vec3(0.11, 0.14, -0.12));
    float sway = chop.x + chop.y + chop.z;

    float depth = max(drift.w, 0.0);
    float murk = depth / (depth + 1.3);
    vec4 water = vec4(mix(shallow.rgb, deep.rgb, min(murk * 1.3 + sway * 0.03, 1.0)), 1.0);
    water *= mix(0.35 + 0.65 * murk, 0.3 + 0.25 * murk, WALL);

    float net = ramp(0.22, -6.0, abs(sway + swell.x * 0.5)) * nearness * (0.2 + 0.12 * swell.y);
    water = mix(water, vec4(mix(shallow.rgb, foam.rgb, 0.5), 1.0), net);

    float lit = -dot(ripple.xyz, suns[planet]) * 0.35 + ripple.w * 0.3;
    water = mix(water, vec4(shallow.rgb, 1.0), max(lit, 0.0) * 1.5);
    water = mix(water, vec4(deep.rgb * 0.75, 1.0), max(-lit, 0.0));
    water = water * (1.0 - veil.a) + veil;

    float shore = depth + sway * 0.022;
    float lap = fract(shore * 2.6 + seconds * 0.22);
    float white = ramp(0.14, -40.0, shore) +
                  ramp(0.11, -20.0, abs(lap - 0.5)) * ramp(0.55, -2.0, shore);
    white += ramp(0.33, 5.0, ripple.w) * 0.7;
    white += ramp(2.62 - marks.w * 0.3, 8.0, sway + swell.z * 0.15 - 0.3) * nearness;

    vec2 arrow = abs(fract(marks.xy) - 0.5);
    float stroke = abs(fract(marks.x) - 0.6 + arrow.y);
    white += ramp(0.045, -60.0, stroke) * ramp(0.2, -30.0, arrow.y) * 0.5 *
             min(abs(current.w) + WALL * abs(updraught.w), 1.0);
    fragment = mix(water, vec4(foam.rgb, 1.0), min(white, 1.0));
}

// Each surface has a pattern as well as a colour: grass is mown in squares, sand is rippled, rock is
// pitted, ice is streaked and cliffs are layered. render/passes.c defines the colours.
#include "view.glsl"

in vec4 cover;
in vec4 ambient;
in vec4 place;
#if QUALITY > 0
#include "shadow.glsl"
in vec3 world;
in vec3 facing;
flat in int planet_index;
#endif
out vec4 fragment;

// From -1 to 1 and back, with a period of 1.
#define ZIGZAG(phase) (abs(fract(phase) - 0.5) * 4.0 - 1.0)

// From 0 to 1 as a value passes zero.
#define EDGE(value) clamp((value) + 0.5, 0.0, 1.0)

// One round spot, of some size and off the middle, in each cell: positive if it is a light one.
float spots(vec2 cells, float sharpness) {
    vec2 cell = floor(cells);
    vec2 luck = fract(cell.yx * vec2(0.7549, 0.5698) + cell * fract(cell.yx * 0.3183) * 0.618);
    vec2 offset = cells - cell - 0.28 - 0.44 * luck;
    float size = fract(luck.x * 7.0 + luck.y * 13.0) - 0.4;
    return EDGE((size * size * 0.2 - 0.008 - dot(offset, offset)) * sharpness) * sign(size);
}

void main() {
    float sharpness = place.w;
    float near = min(sharpness * 0.05 - 0.2, 1.0);
    vec2 wave = ZIGZAG(place.xy * 0.5 + 0.25);
    vec4 edges = EDGE(cover * (sharpness * 3.0));

    vec2 bands = EDGE((ambient.x - vec2(0.4, 0.6)) * (sharpness * 12.0));
    float tone = (bands.x + bands.y) * 0.19 + ambient.x * 0.45;
    vec2 square = clamp(wave * sharpness, -1.0, 1.0);
    bool pitted = edges.y > 0.5;
    float spot = spots(place.xy * (pitted ? 1.1 : 4.5), sharpness * (pitted ? 7.0 : 1.6)) * near;
    float ripple = ZIGZAG((place.x + place.y) * 1.5 + wave.x * wave.y * 0.3);
    float line = EDGE((ripple - 0.55) * sharpness * 0.2) * near;
    float layer = EDGE(ZIGZAG(place.z + wave.x * 0.07) * sharpness * 0.4);

    vec3 color = mix(GRASS, HIGH_GRASS, tone + square.x * square.y * 0.075 + spot * 0.22);
    float grain = 0.97 + tone * 0.06;
    color = mix(color, SAND * (grain - line * 0.035), edges.x);
    color = mix(color, ROCK * (grain + tone * 0.08 - abs(spot) * 0.1), edges.y);
    color = mix(color, CLIFF * (0.92 + layer * 0.13), edges.w);
    color = mix(color, ICE * grain + line * 0.05, edges.z);

    float painted_sun = ambient.z * mix(0.3, 1.0, EDGE((ambient.y - 0.5) * min(sharpness * 2.0, 14.0)));
#if QUALITY > 0
    float sun = shadowed(ambient.z, painted_sun, world, normalize(facing), planet_index);
#else
    float sun = painted_sun;
#endif
    fragment = vec4(mix(daylit(color, sun, SHADE, SUNLIGHT), fog_color, ambient.w), 1.0);
}

// Each surface has a pattern as well as a colour: grass is mown in squares, sand is rippled, rock is
// pitted, ice is streaked and cliffs are layered.
#include "ground.glsl"

INSIDE in vec4 ambient;
in vec4 place;
#if PRELIT
in vec4 sunny;
in vec3 shady;
flat in vec3 contrast;
flat in float clock;
flat in Marking marking;
#else
in vec4 cover;
flat in Paints theme;
#define clock theme.sun.w
#endif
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

// One round spot, of some size and off the middle, in most cells.
float spots(vec2 cells, float sharpness) {
    vec2 cell = floor(cells);
    vec2 luck = fract(cell.yx * (cell * 0.0731 + vec2(0.7549, 0.5698)) + cell * 0.618);
    vec2 offset = cells - cell - 0.28 - 0.44 * luck;
    float size = fract(luck.x * 7.0 + luck.y * 13.0);
    return EDGE((size * size * 0.08 - 0.02 - dot(offset, offset)) * sharpness);
}

// Spots for grass and rock, and lines for sand and ice.
vec2 small_patterns(vec2 wave, vec2 spotting) {
    if (STYLE == SEABED || SUBMERGED == 1) return vec2(0.0);
    float sharpness = place.w;
    float spot = spots(place.xy * spotting.x, sharpness * spotting.y);
    float ripple = ZIGZAG((place.x + place.y) * 1.5 + wave.x * wave.y * 0.3);
    float line = EDGE((ripple - 0.55) * (sharpness * 0.2));
    return vec2(spot, line) * clamp(sharpness * (1.0 / FINE_SHARPNESS) - 1.0, 0.0, 1.0);
}

// Under water, light comes through the waves in a dancing net.
float caustics() {
    if (SUBMERGED == 0) return 0.0;
    vec2 swell = ZIGZAG(place.yx * 0.9 + clock * vec2(0.13, -0.11));
    swell *= 2.0 - abs(swell);
    vec2 chop = ZIGZAG(place.xy * 1.3 + clock * 0.17 + swell * 0.2);
    float net = clamp(1.0 - abs(chop.x + chop.y) * 3.0, 0.0, 1.0);
    return net * net * 0.2 * (1.0 - ambient.w);
}

void main() {
    float sharpness = place.w;
    vec2 wave = ZIGZAG(place.xy * 0.5 + 0.25);
#if PRELIT
    vec2 small = small_patterns(wave, marking.spots);
#else
    vec4 edges = EDGE(cover * (sharpness * 3.0));
    vec2 small = small_patterns(wave, edges.y > 0.5 ? PITTED.spots : MOWN.spots);
#endif
    vec2 square = clamp(wave * sharpness, -0.5, 0.5);
    float blotch = EDGE((ambient.x - 0.5) * sharpness * 12.0);
    vec3 features = vec3(blotch, square.x * square.y, small.x);

#if PRELIT
    float sunshine = clamp(sunny.w, 0.0, 1.0);
    vec3 mark = STYLE == GRASS ? contrast * dot(features, marking.weights) : vec3(contrast.g * small.y);
    vec3 color = BLURRED ? sunny.rgb : mix(shady, sunny.rgb, sunshine);
    color += color * mark;
    float sun = ambient.z * mix(SHADOWED, 1.0, sunshine);
#else
    float sun = ambient.z * mix(SHADOWED, 1.0, clamp(ambient.y, 0.0, 1.0));
#if QUALITY > 0
    sun = shadowed(ambient.z, sun, world, normalize(facing), planet_index);
#endif
    float layer = EDGE(ZIGZAG(place.z + wave.x * 0.07) * (sharpness * 0.4));
    vec4 marks = vec4(small.y, dot(features, PITTED.weights), small.y, layer);
    vec3 color = ground_color(theme, edges, ambient.x, dot(features, MOWN.weights), marks);
    color = ground_lit(theme, color, sun, ambient.w);
#endif
    fragment = vec4(color + caustics() * sun, 1.0);
}

// Each surface has a pattern as well as a colour: grass is mown in squares, sand is rippled, rock is
// pitted, ice is streaked and cliffs are layered. render/ground_programs.c defines the colours and STYLE.
#include "view.glsl"

// A GroundStyle (scene/ground_paint.h). Those before SEABED are all of one surface.
const int SEABED = 4, MIXED = 5, SUBMERGED = 6;

in vec4 cover;
INSIDE in vec4 ambient;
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

// One round spot, of some size and off the middle, in most cells.
float spots(vec2 cells, float sharpness) {
    vec2 cell = floor(cells);
    vec2 luck = fract(cell.yx * (cell * 0.0731 + vec2(0.7549, 0.5698)) + cell * 0.618);
    vec2 offset = cells - cell - 0.28 - 0.44 * luck;
    float size = fract(luck.x * 7.0 + luck.y * 13.0);
    return EDGE((size * size * 0.08 - 0.02 - dot(offset, offset)) * sharpness);
}

// Spots for grass and rock, and lines for sand and ice.
vec2 small_patterns(vec2 wave, bool pitted) {
    if (STYLE == SEABED || STYLE == SUBMERGED) return vec2(0.0);
    float sharpness = place.w;
    float spot = spots(place.xy * (pitted ? 1.1 : 4.0), sharpness * (pitted ? 7.0 : 1.8));
    float ripple = ZIGZAG((place.x + place.y) * 1.5 + wave.x * wave.y * 0.3);
    float line = EDGE((ripple - 0.55) * sharpness * 0.2);
    return vec2(spot, line) * clamp(sharpness / FINE_SHARPNESS - 1.0, 0.0, 1.0);
}

// Under water, light comes through the waves in a dancing net.
vec3 sunken(vec3 color, float sun) {
    vec2 swell = ZIGZAG(place.yx * 0.9 + seconds * vec2(0.13, -0.11));
    swell *= 2.0 - abs(swell);
    vec2 chop = ZIGZAG(place.xy * 1.3 + swell * 0.2 + seconds * 0.17);
    float net = clamp(1.0 - abs(chop.x + chop.y) * 3.0, 0.0, 1.0);
    return mix(color, vec3(0.75), 0.45) * SHALLOWS + net * net * sun * 0.2 + color.r * 0.1;
}

void main() {
    float sharpness = place.w;
    vec2 wave = ZIGZAG(place.xy * 0.5 + 0.25);
    vec4 edges = STYLE >= MIXED ? EDGE(cover * (sharpness * 3.0))
                                : vec4(STYLE == 1 || STYLE == SEABED, STYLE == 2, STYLE == 3, 0);
    vec2 small = small_patterns(wave, edges.y > 0.5);

    float tone = EDGE((ambient.x - 0.5) * sharpness * 12.0) * 0.2 + ambient.x * 0.65;
    vec2 square = EDGE(wave * sharpness) - 0.5;
    float layer = EDGE(ZIGZAG(place.z + wave.x * 0.07) * sharpness * 0.4);

    vec3 color = mix(GRASS, HIGH_GRASS, tone + square.x * square.y * 0.32 + small.x * 0.24);
    color = mix(color, SAND, edges.x);
    color = mix(color, ROCK, edges.y);
    color = mix(color, CLIFF, edges.w);
    color = mix(color, ICE, edges.z);
    float grain = (ambient.x * 0.06 - small.y * 0.04) * edges.x + 0.03 * (1.0 - edges.x);
    grain = mix(grain, tone * 0.16 - small.x * 0.11, edges.y);
    grain = mix(grain, layer * 0.13 - 0.04, edges.w);
    grain = mix(grain, small.y * 0.08 + tone * 0.04 - 0.02, edges.z);

    float painted_sun = ambient.z * mix(0.4, 1.0, EDGE((ambient.y - 0.5) * 12.0));
#if QUALITY > 0
    float sun = shadowed(ambient.z, painted_sun, world, normalize(facing), planet_index);
#else
    float sun = painted_sun;
#endif
    color = daylit(color * (0.965 + grain), sun, SHADE, SUNLIGHT);
    if (STYLE == SUBMERGED) color = sunken(color, sun);
    fragment = vec4(mix(color, STYLE == SUBMERGED ? fog_color : HAZE, ambient.w), 1.0);
}

// What the two halves of the ground's shader share. render/ground_programs.c defines STYLE, and
// SUBMERGED as 1 for an eye that is under water.
#include "view.glsl"

// A GroundStyle (scene/ground_paint.h).
#define GRASS 0
#define SAND 1
#define ROCK 2
#define ICE 3
#define SEABED 4
#define MIXED 5

// On low, a triangle that is all of one surface is coloured and lit at its vertices.
#define PRELIT (QUALITY == 0 && STYLE != MIXED)

// A seabed seen from the air is too dim for its shadows to need edges.
#define BLURRED (PRELIT && STYLE == SEABED && SUBMERGED == 0)

// A theme's colours. The fourths of each row of three make up one more.
struct Paints {
    vec4 grass, high_grass, sand; // cliff
    vec4 rock, ice, air;          // the shade's light
    vec4 sun;                     // seconds
    vec3 shallows;
};

const float SHADOWED = 0.4; // of the sun, in a painted shadow

// How grass and rock are marked: the weights of blotches, mown squares and spots; and the spots to a
// square and their sharpness.
struct Marking {
    vec3 weights;
    vec2 spots;
};
const Marking MOWN = Marking(vec3(0.2, 0.32, 0.24), vec2(4.0, 1.8));
const Marking PITTED = Marking(vec3(-0.29, 0.0, 1.0), vec2(1.1, 7.0));

// `edges` are the shares of sand, rock, ice and cliff, and `marks` are their patterns.
vec3 ground_color(Paints paints, vec4 edges, float tone, float grass_mark, vec4 marks) {
    vec3 cliff = vec3(paints.grass.w, paints.high_grass.w, paints.sand.w);
    vec4 grain = vec4(0.965, 0.965, 0.949, 0.925) + tone * vec4(0.06, 0.104, 0.026, 0.0) +
                 marks * vec4(-0.04, -0.11, 0.08, 0.13);
    vec3 color = mix(paints.grass.rgb, paints.high_grass.rgb, tone * 0.65 + grass_mark);
    color = mix(color, paints.sand.rgb * grain.x, edges.x);
    color = mix(color, paints.rock.rgb * grain.y, edges.y);
    color = mix(color, cliff * grain.w, edges.w);
    return mix(color, paints.ice.rgb * grain.z, edges.z);
}

vec3 ground_lit(Paints paints, vec3 color, float sun, float fog) {
    color = daylit(color, sun, vec3(paints.rock.w, paints.ice.w, paints.air.w), paints.sun.rgb);
    if (SUBMERGED == 1) color = mix(color, vec3(0.75), 0.45) * paints.shallows + color.r * 0.1;
    return mix(color, paints.air.rgb, fog);
}

vec4 edges_of(int style) {
    return vec4(style == SAND || style == SEABED, style == ROCK, style == ICE, 0);
}

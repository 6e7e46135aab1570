// The terrain. scene/ground_paint.h describes a vertex.
#include "ground.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normal_and_planet;
layout(location = 2) in vec4 shares;
layout(location = 3) in vec4 tone_openness_sunshine_habitat;
layout(location = 4) in vec3 tile_and_altitude;

uniform vec3 colors[9]; // as render/ground_programs.c lists them
uniform int style;      // of these triangles

INSIDE out vec4 ambient; // tone, sunshine, the share of the sun, and of fog
out vec4 place;   // squares across and along, layers of rock upwards, and pixels to the metre
#if PRELIT
out vec4 sunny; // the colour without its pattern; and sunshine
out vec3 shady; // the same in a shadow
flat out vec3 contrast; // the share by which a mark of 1 changes it
flat out float clock;
flat out Marking marking;
#else
out vec4 cover; // sand, rock, ice and cliff, each positive where there is some
flat out Paints theme;
#endif
#if QUALITY > 0
out vec3 world;
out vec3 facing;
flat out int planet_index;
#endif

const float STEPS = 64.0; // to a square, and to a metre of altitude
const float HABITAT_SEABED = 1.0;
const float LAYER = 1.7;  // m

Paints paints_of_theme() {
    vec3 cliff = colors[5];
    return Paints(vec4(colors[GRASS], cliff.r), vec4(colors[4], cliff.g), vec4(colors[SAND], cliff.b),
                  vec4(colors[ROCK], colors[7].r), vec4(colors[ICE], colors[7].g),
                  vec4(fog_color, colors[7].b), vec4(colors[8], seconds), colors[6]);
}

#if PRELIT
vec3 prelit(float sun, float mark) {
    Paints paints = paints_of_theme();
    vec3 color = ground_color(paints, edges_of(style), ambient.x, mark, vec4(mark));
    return ground_lit(paints, color, sun, ambient.w);
}

void paint() {
    const float SLIGHT = 0.25;
    sunny = vec4(prelit(ambient.z, 0.0), ambient.y);
    shady = prelit(ambient.z * SHADOWED, 0.0);
    contrast = (prelit(ambient.z, SLIGHT) / sunny.rgb - 1.0) / SLIGHT;
    clock = seconds;
    marking = style == ROCK ? PITTED : MOWN;
    if (BLURRED) sunny.rgb = mix(shady, sunny.rgb, smoothstep(-2.0, 3.0, ambient.y));
}
#else
void paint() {
    cover = shares - 0.5;
    theme = paints_of_theme();
}
#endif

void main() {
    gl_Position = project(position);
    vec3 normal = normalize(normal_and_planet.xyz);
    int planet = int(normal_and_planet.w);
    float away = distance(eye, position);
    float head_on = clamp(dot(normal, eye - position) / away, 0.0, 1.0);

    float sun = sun_share(normal, planet) * mix(0.6, 1.0, tone_openness_sunshine_habitat.y);
    float limb = pow(1.0 - head_on, 4.0) * smoothstep(30.0, 80.0, away) * 0.3;
    float sunshine = (tone_openness_sunshine_habitat.z - 0.5) * 12.0 + 0.5;
    ambient = vec4(tone_openness_sunshine_habitat.x, sunshine, sun, max(fog_share(position), limb));
    float sharpness = sqrt(head_on + 0.01) / (away * pixel_size);
    bool seabed = round(tone_openness_sunshine_habitat.w * 255.0) == HABITAT_SEABED;
    place = vec4(tile_and_altitude / vec3(STEPS, STEPS, STEPS * LAYER), clamp(sharpness, 4.0, seabed ? FINE_SHARPNESS : 200.0));
    paint();
#if QUALITY > 0
    world = position;
    facing = normal;
    planet_index = planet;
#endif
}

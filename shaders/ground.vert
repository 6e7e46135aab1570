// The terrain. scene/ground_paint.h describes a vertex.
#include "view.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normal_and_planet;
layout(location = 2) in vec4 shares;
layout(location = 3) in vec4 tone_openness_sunshine_habitat;
layout(location = 4) in vec3 tile_and_altitude;

out vec4 cover;   // sand, rock, ice and cliff, each positive where there is some
INSIDE out vec4 ambient; // tone, sunshine, the share of the sun, and of fog
out vec4 place;   // squares across and along, layers of rock upwards, and pixels to the metre
#if QUALITY > 0
out vec3 world;
out vec3 facing;
flat out int planet_index;
#endif

const float STEPS = 64.0; // to a square, and to a metre of altitude
const float SEABED = 1.0; // a Habitat
const float LAYER = 1.7;  // m

void main() {
    gl_Position = project(position);
    vec3 normal = normalize(normal_and_planet.xyz);
    int planet = int(normal_and_planet.w);
    float away = distance(eye, position);
    float head_on = clamp(dot(normal, eye - position) / away, 0.0, 1.0);

    cover = shares - 0.5;
    float sun = sun_share(normal, planet) * mix(0.6, 1.0, tone_openness_sunshine_habitat.y);
    float limb = pow(1.0 - head_on, 4.0) * smoothstep(30.0, 80.0, away) * 0.3;
    ambient = vec4(tone_openness_sunshine_habitat.xz, sun, max(fog_share(position), limb));
    float sharpness = sqrt(head_on + 0.01) / (away * pixel_size);
    bool seabed = round(tone_openness_sunshine_habitat.w * 255.0) == SEABED;
    place = vec4(tile_and_altitude / vec3(STEPS, STEPS, STEPS * LAYER), clamp(sharpness, 4.0, seabed ? FINE_SHARPNESS : 200.0));
#if QUALITY > 0
    world = position;
    facing = normal;
    planet_index = planet;
#endif
}

// The terrain. scene/ground_paint.h describes a vertex.
#include "view.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normal_and_planet;
layout(location = 2) in vec4 shares;
layout(location = 3) in vec4 tone_openness_wetness;
layout(location = 4) in vec2 tile_steps;

out vec4 cover;   // sand, rock, ice and cliff
out vec4 ambient; // tone, wetness, the share of the sun, and of fog
out vec4 mown;    // a place in the pattern, how strongly that shows, and how crisp edges are
#if QUALITY > 0
out vec3 world;
out vec3 facing;
flat out int planet_index;
#endif

const float TILE_STEPS = 64.0;

void main() {
    gl_Position = project(position);
    vec3 normal = normalize(normal_and_planet.xyz);
    int planet = int(normal_and_planet.w);
    vec3 to_eye = eye - position;
    float away = length(to_eye);
    float footprint = away * pixel_size / max(dot(normal, to_eye) / away, 0.08); // m of a pixel

    cover = shares;
    float sun = sun_share(normal, planet) * mix(0.62, 1.0, tone_openness_wetness.y);
    ambient = vec4(tone_openness_wetness.xz, sun, fog_share(position));
    mown = vec4(tile_steps / TILE_STEPS, clamp(1.1 - footprint * 2.0, 0.0, 1.0),
                clamp(1.6 / footprint, 5.0, 70.0));
#if QUALITY > 0
    world = position;
    facing = normal;
    planet_index = planet;
#endif
}

// On low a vertex is lit here. Above that, its pixels are.
#include "view.glsl"
#include "instance.glsl"
#include "toy_light.glsl"

uniform float outline; // 1 for the flat shape of a hidden player

INSIDE out vec4 color; // and opacity
out vec3 tile; // a place in the pattern, and its strength: positive for squares, negative for bricks
#if QUALITY > 0
out vec3 world;
INSIDE out vec3 facing;
INSIDE out vec4 veil;
INSIDE out float glow;
flat out int planet_index;
#endif

const vec4 OUTLINE = vec4(0.13, 0.16, 0.42, 1.0);

// What lies between the eye and a vertex, premultiplied.
vec4 veil_of(vec3 position, int planet) {
    vec4 fog = vec4(fog_color, 1.0) * fog_share(position);
    vec4 haze = vec4(sky_towards(normalize(position - eye)), 1.0) * planet_haze_layer_shine.y / 255.0;
    return mix(planet == SKY_PLANET ? haze : fog, OUTLINE, outline);
}

void main() {
    vec3 position = placed();
    gl_Position = project(position);
    vec3 squares = vec3(dot(axes[0], axes[0]), dot(axes[1], axes[1]), dot(axes[2], axes[2]));
    vec3 normal = normalize(axes * (normal_and_glow.xyz / squares));
    int planet = int(planet_haze_layer_shine.x);
    float shine = planet_haze_layer_shine.w / 255.0;
    float glowing = max(normal_and_glow.w / 127.0, shine);

    color = vec4(mix(paint.rgb * mix(vec3(1.0), tint.rgb, paint.a), tint.rgb, shine), tint.a);
    float tile_pixels = 1.0 / (distance(position, eye) * pixel_size);
    tile = vec3(tile_place.xy, tile_place.z * smoothstep(3.0, 14.0, tile_pixels));
#if QUALITY > 0
    world = position;
    facing = normal;
    veil = veil_of(position, planet);
    glow = glowing;
    planet_index = planet;
#else
    vec3 lit = toy_light(color.rgb, position, normal, sun_share(normal, planet), glowing);
    color.rgb = veiled(lit, veil_of(position, planet)) * color.a;
#endif
}

#include "view.glsl"

in vec4 cover;
in vec4 ambient;
in vec4 mown;
#if QUALITY > 0
#include "shadow.glsl"
in vec3 world;
in vec3 facing;
flat in int planet_index;
#endif
out vec4 fragment;

void main() {
    // Triangle waves, a period to two squares. Borders follow them a little, as if cut by hand.
    vec2 wave = abs(fract(mown.xy * 0.5 + 0.25) - 0.5) * 4.0 - 1.0;
    vec2 square = clamp(wave * mown.w * 0.6, -1.0, 1.0);
    float chequer = square.x * square.y * mown.z;
    vec4 edges = clamp((cover - 0.5) * mown.w + 0.5, 0.0, 1.0);

    vec2 bands = clamp((ambient.x - vec2(0.42, 0.62)) * mown.w * 5.0 + 0.5, 0.0, 1.0);
    float tone = (bands.x + bands.y) * 0.2 + ambient.x * 0.4;
    vec3 color = mix(GRASS, HIGH_GRASS, tone + chequer * 0.09);
    float grain = 0.96 + tone * 0.06 + chequer * 0.018;
    color = mix(color, SAND, edges.x);
    color = mix(color, ROCK, edges.y);
    color = mix(color, CLIFF, edges.w);
    color = mix(color, ICE, edges.z);
    float wet = clamp((ambient.y - 0.46) * mown.w * 3.0, 0.0, 1.0);

    float sun = ambient.z;
#if QUALITY > 0
    sun = shadowed(sun, world, normalize(facing), planet_index);
#endif
    color *= mix(SHADE, SUNLIGHT, sun) * (grain - wet * 0.08);
    fragment = vec4(mix(color, fog_color, ambient.w), 1.0);
}

// A bright pattern with a dark outline, which reads on ice and on sky as well as on grass.

uniform sampler2D patterns;
uniform vec4 pattern; // picks a channel
uniform vec4 color;   // and the opacity of the band that the pattern runs on
uniform float repeat_length; // in lengths of the texture

in vec2 place;
INSIDE in float alpha;
out vec4 fragment;

const vec3 INK = vec3(0.07, 0.13, 0.3);
const float OUTLINE = 0.11; // of the ribbon's width

void main() {
    vec2 texel = vec2(place.x, (fract(place.y) - 0.5) * repeat_length + 0.5);
    float inside = dot(textureLod(patterns, texel, 0.0), pattern) - 0.5;
    // Seen from along the ribbon, a pattern would crowd into a blur, and gives way to a line.
    float crowded = smoothstep(0.07, 0.16, fwidth(place.y)) * step(0.01, color.a);
    inside = mix(inside, 0.2 - abs(place.x - 0.5), crowded);
    float blur = max(fwidth(inside), 0.01);
    float filled = clamp(inside / blur + 0.5, 0.0, 1.0);
    float outlined = clamp((inside + OUTLINE) / blur + 0.5, 0.0, 1.0);
    float band = clamp((0.36 - abs(place.x - 0.5)) / fwidth(place.x) + 0.5, 0.0, 1.0) * color.a;

    vec4 picture = mix(vec4(color.rgb, 1.0) * band, vec4(INK, 1.0) * 0.7, outlined);
    fragment = mix(picture, vec4(color.rgb, 1.0), filled) * alpha;
}

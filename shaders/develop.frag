// Bloom, in the four steps of render/darkroom.c.
in vec2 place;
out vec4 fragment;

uniform int stage;
uniform vec4 area; // of the picture: its corner and its size
uniform sampler2D picture;
uniform sampler2D blurred; // from the step before

const int GATHER = 0, BLUR_ACROSS = 1, COMBINE = 3;
const float THRESHOLD = 0.93;
const float BLOOM = 0.9;
const float VIGNETTE = 0.07;

// The blur would spread one faulty pixel into a large box.
vec3 picture_at(vec2 spot) {
    vec3 color = textureLod(picture, area.xy + spot * area.zw, 0.0).rgb;
    return any(isnan(color)) ? vec3(0.0) : clamp(color, 0.0, 4.0);
}

vec3 gather(vec2 texel) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; i++) {
        vec3 color = picture_at(place + (vec2(i & 1, i >> 1) - 0.5) * texel * 0.5);
        sum += color * clamp(max(color.r, color.g) - THRESHOLD, 0.0, 0.6);
    }
    return sum / 4.0;
}

vec3 blur(vec2 stride) {
    vec4 sum = vec4(0.0);
    for (int i = -5; i <= 5; i++) {
        vec3 color = textureLod(blurred, place + stride * float(i) * 1.5, 0.0).rgb;
        sum += vec4(color, 1.0) * exp(-0.13 * float(i * i));
    }
    return sum.rgb / sum.a;
}

vec3 combine() {
    vec3 color = min(picture_at(place), 1.0);
    vec3 bloom = textureLod(blurred, place, 0.0).rgb * BLOOM;
    vec2 off_middle = place * 2.0 - 1.0;
    float corner = dot(off_middle, off_middle) / 2.0;
    return (color + bloom * (1.0 - color)) * (1.0 - VIGNETTE * corner * corner);
}

void main() {
    vec2 texel = 1.0 / vec2(textureSize(blurred, 0));
    vec3 color;
    if (stage == GATHER) color = gather(texel);
    else if (stage == COMBINE) color = combine();
    else color = blur(stage == BLUR_ACROSS ? vec2(texel.x, 0.0) : vec2(0.0, texel.y));
    fragment = vec4(color, 1.0);
}

// The light on a model: the sun, some from the eye, and a rim that lifts it from what is behind.
vec3 toy_light(vec3 color, vec3 position, vec3 normal, float sun, float glow) {
    float head_on = abs(dot(normal, normalize(eye - position)));
    float rim = (1.0 - head_on) * (1.0 - head_on) * (1.0 - head_on);
    vec3 lit = daylit(color, min(sun * 0.72 + 0.56 * head_on, 1.1), shade, sunlight);
    return mix(lit + horizon_color * rim * 0.12, color, glow);
}

vec3 veiled(vec3 color, vec4 veil) {
    return color * (1.0 - veil.a) + veil.rgb;
}

// The light on a model: the sun, and a rim of sky that lifts it from what is behind.
vec3 toy_light(vec3 color, vec3 position, vec3 normal, float sun, float glow) {
    float head_on = abs(dot(normal, normalize(eye - position)));
    float rim = (1.0 - head_on) * (1.0 - head_on) * (1.0 - head_on);
    vec3 light = daylight(min(sun + 0.22 * head_on, 1.05));
    return color * mix(light, vec3(1.0), glow) + horizon_color * rim * 0.13;
}

vec3 veiled(vec3 color, vec4 veil) {
    return color * (1.0 - veil.a) + veil.rgb;
}

// Shadows from the sun's depth map, above the low quality.
uniform sampler2DShadow shadow_map;

const float SHADOWED_SHARE = 0.3; // of the sun, in full shadow

// What is left of a face's share of the sun, or `otherwise` beyond the map.
float shadowed(float share, float otherwise, vec3 position, vec3 normal, int planet) {
    if (planet != int(shadow_planet)) return otherwise;
    float texel = 1.0 / float(textureSize(shadow_map, 0).x);
    vec3 clear = position + normal * (shadow_width * texel * 3.5);
    vec3 place = (shadow_projection * vec4(clear, 1.0)).xyz;
    float inside = 1.0 - smoothstep(0.85, 1.0, max(abs(place.x), abs(place.y)));
    place = place * 0.5 + 0.5;

    float lit = 0.0;
    for (int y = -1; y <= 1; y++)
        for (int x = -1; x <= 1; x++)
            lit += textureLod(shadow_map, place + vec3(x, y, 0) * texel * 1.3, 0.0);
    return mix(otherwise, share * mix(SHADOWED_SHARE, 1.0, lit / 9.0), inside);
}

// What every pass knows of the picture: the camera, the light and the air. render/view_block.c
// fills it in. Colours are as the screen shows them, and positions are metres in world space.

layout(std140) uniform View {
    mat4 view_projection;
    mat4 shadow_projection;
    vec3 eye;
    float seconds;     // of animation; it never stops
    vec3 zenith;       // up, at the eye
    float horizon_dip; // the sine of the angle from level down to the planet's edge
    vec3 sunlight;
    float pixel_size; // m that a pixel covers, one metre from the eye
    vec3 shade;
    float submerged; // 1 if the eye is under water, otherwise 0
    vec3 horizon_color;
    float halo_scale; // how quickly the sky darkens away from the planet's edge
    vec3 sky_color;
    float near_plane; // m
    vec3 space_color;
    float far_plane; // m
    vec3 fog_color;
    float fog_start; // m
    vec2 picture_size; // pixels, of the textures that hold the picture
    float fog_density; // per metre
    float fog_most;
    vec3 nebula_color;
    float shadow_planet; // the one that has a shadow map
    float shadow_width;  // m that the map covers
    float solid_dip; // like horizon_dip, to where the planet is sure to hide the sky
    vec3 suns[17]; // towards each planet's light, and then that of things in the sky
};

vec4 project(vec3 position) {
    return view_projection * vec4(position, 1.0);
}

// How much of the sun a face catches, from 0 to 1. It wraps round, as on soft plastic.
float sun_share(vec3 normal, int planet) {
    return clamp(dot(normal, suns[planet]) * 0.92 + 0.3, 0.0, 1.0);
}

// A colour in the shade grows richer as it darkens, as paint does, and does not go grey.
vec3 daylit(vec3 color, float share, vec3 shade_light, vec3 sun_light) {
    return color * mix(shade_light * (0.8 + 0.36 * color), sun_light, share);
}

// How far to mix towards fog_color: haze in the air, and murk under water.
float fog_share(vec3 position) {
    float depth = max(distance(position, eye) - fog_start, 0.0) * fog_density;
    return fog_most * depth / (1.0 + depth);
}

const float DARKEST_SKY = 1.3;
const int SKY_PLANET = 16;
const float FINE_SHARPNESS = 18.0; // pixels to the metre, under which small patterns are left out

// The sky at a height over the planet's edge: 0 there, and about 1 straight up from the ground.
vec3 sky_at(float height) {
    float rise = max(height, 0.0) * halo_scale;
    float blue = rise / (rise + 0.16);
    return mix(mix(horizon_color, sky_color, blue), space_color, smoothstep(0.2, DARKEST_SKY, rise));
}

// The sky along a unit vector from the eye.
vec3 sky_towards(vec3 direction) {
    return sky_at(dot(direction, zenith) + horizon_dip);
}

// Metres along the line of sight, from a value of the depth buffer.
float depth_metres(float depth) {
    return near_plane * far_plane / (far_plane - depth * (far_plane - near_plane));
}

// A vertex of a model (scene/mesh.h), and the instance that places it (scene/draw_list.h).
layout(location = 0) in vec3 local;
layout(location = 1) in vec4 normal_and_glow;
layout(location = 2) in vec4 paint;
layout(location = 3) in vec3 tile_place;
layout(location = 4) in vec3 origin;
layout(location = 5) in mat3 axes;
layout(location = 8) in vec4 tint;
layout(location = 9) in vec4 planet_haze_layer_shine;

vec3 placed() {
    return origin + axes * local;
}

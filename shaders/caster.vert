// A model as the sun sees it. Ghosts, sparks and whatever is on another planet cast no shadow.
#include "view.glsl"
#include "instance.glsl"

void main() {
    bool casts = planet_haze_layer_shine.x == shadow_planet && planet_haze_layer_shine.w == 0.0;
    gl_Position = casts ? shadow_projection * vec4(placed(), 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}

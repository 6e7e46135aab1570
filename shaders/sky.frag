#include "view.glsl"

in vec3 ray;
out vec4 fragment;

void main() {
    fragment = vec4(sky_towards(normalize(ray)), 1.0);
}

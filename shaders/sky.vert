// Behind everything, where nothing else has been drawn.
#include "view.glsl"
#include "screen.glsl"

out vec3 ray;

void main() {
    vec2 corner = screen_corner();
    gl_Position = vec4(corner, 1.0, 1.0);
    ray = ahead + rightward * corner.x + upward * corner.y;
}

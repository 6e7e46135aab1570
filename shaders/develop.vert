#include "screen.glsl"

out vec2 place; // 0 to 1 over the area that is being developed

void main() {
    gl_Position = vec4(screen_corner(), 0.0, 1.0);
    place = screen_corner() * 0.5 + 0.5;
}

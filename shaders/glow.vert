// Unlit, see-through triangles, with their colours premultiplied.
#include "view.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 paint;

INSIDE out vec4 color;

void main() {
    gl_Position = project(position);
    color = paint;
}

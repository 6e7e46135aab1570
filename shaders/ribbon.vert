// Spreads a strip across the line of sight. scene/ribbon.h says what the inputs are.
#include "view.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 tangent;
layout(location = 2) in vec3 front;
layout(location = 3) in vec2 edge_and_v;

uniform vec4 size;   // m wide; radians at the least; repeats to the metre; m of fading in
uniform vec3 flow;   // repeats a second; how many times the pattern is magnified; the culled side
uniform float opacity;

out vec2 place; // across from 0 to 1, and along in repeats
out float alpha;

const float NEAREST = 1.2; // m from the eye; nearer than this a ribbon would only be in the way

void main() {
    vec3 to_eye = eye - position;
    float away = length(to_eye);
    to_eye /= away;
    vec3 across = cross(tangent, to_eye) + cross(tangent, front) * 0.001;
    float width = max(size.x, size.y * away);

    // Nearer by its own width, it clears the ground that it lies on.
    vec3 spread = normalize(across) * (edge_and_v.x * width / 2.0);
    gl_Position = project(position + spread + to_eye * min(width * 1.5, away / 2.0));

    place = vec2(edge_and_v.x * 0.5 + 0.5, edge_and_v.y / flow.y - fract(seconds * flow.x));
    alpha = opacity * smoothstep(-0.01, size.w, edge_and_v.y / size.z + 0.01) *
            smoothstep(NEAREST, 2.0 * NEAREST, away) * step(dot(front, to_eye) * flow.z, 0.0);
}

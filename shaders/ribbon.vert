// Spreads a strip across the line of sight. scene/ribbon.h says what the inputs are.
#include "view.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 tangent;
layout(location = 2) in vec3 front;
layout(location = 3) in float edge;
layout(location = 4) in float v;
layout(location = 5) in float own_opacity;

uniform vec3 size;   // m wide; radians wide at the least; m from the eye within which it fades
uniform vec3 flow;   // repeats a second; how many times the pattern is magnified; the culled side
uniform float opacity;

out vec2 place; // across from 0 to 1, and along in repeats
INSIDE out float alpha;

void main() {
    vec3 to_eye = eye - position;
    float away = length(to_eye);
    to_eye /= away;
    vec3 across = cross(tangent, to_eye) + cross(tangent, front) * 0.001;
    float width = max(size.x, size.y * away);
    alpha = opacity * own_opacity * smoothstep(0.6, 1.0, away / max(size.z, 0.01)) *
            step(dot(front, to_eye) * flow.z, 0.0) * (1.0 - submerged * fog_share(position));

    // What cannot be seen has no width, to spare its pixels.
    vec3 spread = normalize(across) * (edge * width / 2.0 * sign(alpha));
    // Nearer by its own width, it clears the ground that it lies on.
    gl_Position = project(position + spread + to_eye * min(width * 1.5, away / 2.0));
    place = vec2(edge * 0.5 + 0.5, v / flow.y - fract(seconds * flow.x));
}

// The sky is bands round the zenith, close together where its colour changes quickly. Colouring
// their vertices costs a software renderer a fifth of what colouring each pixel would.
#include "view.glsl"

out vec3 color;

const int BANDS = 18, SIDES = 48; // as in render/geometry.c
const float TAU = 6.2831853;

void main() {
    int row = gl_InstanceID + 1 - (gl_VertexID & 1);
    float share = float(row - 1) / float(BANDS - 2);
    float height = share * share * min(DARKEST_SKY / halo_scale, 1.0 + horizon_dip);
    float sine = row == 0 ? -1.0 : row == BANDS ? 1.0 : min(height - horizon_dip, 1.0);
    color = sky_at(sine + horizon_dip);

    vec3 east = normalize(cross(zenith, abs(zenith.z) < 0.9 ? vec3(0, 0, 1) : vec3(1, 0, 0)));
    float angle = TAU * float(gl_VertexID / 2 % SIDES) / float(SIDES);
    vec3 level = east * cos(angle) + cross(east, zenith) * sin(angle);
    vec3 direction = zenith * sine + level * sqrt(max(1.0 - sine * sine, 0.0));
    gl_Position = project(eye + direction * far_plane * 0.95);
}

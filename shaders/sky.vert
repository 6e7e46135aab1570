// The sky is bands round the zenith, close together where its colour changes quickly. Colouring
// their vertices costs a software renderer far less than colouring each pixel would.
#include "view.glsl"

out vec3 color;

const int BANDS = 16, SIDES = 32; // as in render/geometry.c
const int HALO_BANDS = 8;
const float TAU = 6.2831853;

// The sine of a row's angle above the level. The first band shows where the ground is low.
float row_sine(int row) {
    if (row == 0) return -solid_dip;
    float halo = min(DARKEST_SKY / halo_scale, 0.8 * (1.0 + horizon_dip));
    float share = min(float(row - 1) / float(HALO_BANDS), 1.0);
    float beyond = max(float(row - 1 - HALO_BANDS) / float(BANDS - 1 - HALO_BANDS), 0.0);
    return sin(mix(asin(share * share * halo - horizon_dip), TAU / 4.0, beyond));
}

vec3 nebula(vec3 direction) {
    vec3 swirl = sin(direction * 2.6 + 1.1 * sin(direction.yzx * 2.9 + vec3(0.7, 2.1, 4.0)));
    vec2 veils = smoothstep(-0.3, 1.5, vec2(swirl.x + swirl.y, swirl.z - swirl.y));
    return nebula_color * veils.x + nebula_color.grb * veils.y * 0.8;
}

void main() {
    float sine = row_sine(gl_InstanceID + 1 - (gl_VertexID & 1));
    vec3 east = normalize(cross(zenith, abs(zenith.z) < 0.9 ? vec3(0, 0, 1) : vec3(1, 0, 0)));
    float angle = TAU * float(gl_VertexID / 2 % SIDES) / float(SIDES);
    vec3 level = east * cos(angle) + cross(east, zenith) * sin(angle);
    vec3 direction = zenith * sine + level * sqrt(max(1.0 - sine * sine, 0.0));
    gl_Position = project(eye + direction * far_plane * 0.95);

    float height = sine + horizon_dip;
    color = sky_at(height) + nebula(direction) * smoothstep(0.1, DARKEST_SKY, height * halo_scale);
}

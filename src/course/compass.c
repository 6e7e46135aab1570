#include "course/compass.h"

vec3s compass_direction(float lat, float lon) {
    float level = exact_cos(lat * DEGREE);
    return VEC3(level * exact_cos(lon * DEGREE), level * exact_sin(lon * DEGREE),
                exact_sin(lat * DEGREE));
}

void compass_coordinates(vec3s direction, float *lat, float *lon) {
    float level = sqrtf(direction.x * direction.x + direction.y * direction.y);
    *lat = exact_atan2(direction.z, level) / DEGREE;
    *lon = exact_atan2(direction.y, direction.x) / DEGREE;
}

vec3s compass_heading(vec3s direction, float bearing) {
    return vec3_turn(vec3_tangent(VEC3(0, 0, 1), direction), direction, -bearing * DEGREE);
}

float compass_bearing(vec3s direction, vec3s heading) {
    float bearing = vec3_angle_about(heading, compass_heading(direction, 0), direction) / DEGREE;
    return bearing < 0 ? bearing + 360 : bearing;
}

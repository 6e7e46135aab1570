/* Latitude, longitude and bearings, in degrees. North is +z, and (0, 0) is +x. A `direction` is a
 * unit vector from a planet's centre. */
#pragma once

#include "base/vector.h"

vec3s compass_direction(float lat, float lon);
void compass_coordinates(vec3s direction, float *lat, float *lon);

/* The level unit vector along a bearing, and the reverse, from 0 to 360. */
vec3s compass_heading(vec3s direction, float bearing);
float compass_bearing(vec3s direction, vec3s heading);

// What the two halves of the water's shader share. render/water_pass.c sets it for each volume.
#include "view.glsl"

uniform int planet;
uniform vec4 globe;     // the planet's centre and radius
uniform vec4 current;   // the axis that it circles, and m/s
uniform vec4 updraught; // up, and m/s
uniform vec4 shallow;   // a colour, and 1 for a hazard
uniform vec4 deep;      // a colour, and 1 for a wall
uniform vec4 foam;

// The picture's own axes.
#define AHEAD view_axis(3)
#define RIGHTWARD view_axis(0)
#define UPWARD view_axis(1)

vec3 view_axis(int row) {
    return normalize(vec3(view_projection[0][row], view_projection[1][row], view_projection[2][row]));
}

#define HAZARD shallow.w
#define WALL deep.w

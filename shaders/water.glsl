// What the two halves of the water's shader share. render/water_pass.c sets it for each volume.
#include "view.glsl"

uniform int planet;
uniform vec4 globe;     // the planet's centre and radius
uniform vec4 current;   // the axis that it circles, and m/s
uniform vec4 updraught; // up, and m/s
uniform vec4 shallow;   // a colour, and 1 for a hazard
uniform vec4 deep;      // a colour, and 1 for a wall
uniform vec4 foam;

#define HAZARD shallow.w
#define WALL deep.w

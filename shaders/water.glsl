// What the two halves of the water's shader share.
#include "view.glsl"

// render/water_pass.c sets these for each volume.
uniform vec4 sun;       // towards it; and 1 for open water, which is a sea or a pond
uniform vec4 globe;     // the planet's centre and radius
uniform vec4 diver;     // where the player is, and how far to clear the water that is in the way
uniform vec4 current;   // the axis that it circles, and m/s
uniform vec4 updraught; // up, and m/s

// render/water_programs.c gives the look, as constants if it can. Each switch is 0 or 1.
#ifdef LOOK
const mat4 look = LOOK;
#else
uniform mat4 look;
#endif
#define SHALLOW look[0].rgb
#define DEEP look[1].rgb
#define FOAM look[2].rgb
#define HAZARD look[0].w
#define WALL look[1].w
#define FLOWING look[2].w
#define RIPPLED look[3].x
#define SUBMERGED look[3].y

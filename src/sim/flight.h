/* A disc in the air: one step of lift, drag and gyroscopic precession. */
#pragma once

#include "base/vector.h"

typedef struct Flight {
    vec3s position; /* m */
    vec3s velocity; /* m/s */
    vec3s normal;   /* unit, out of the top of the disc */
    float spin;     /* rad/s about the normal; negative for a right-hand backhand */
} Flight;

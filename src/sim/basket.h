/* The basket as a disc meets it: metal that it bounces off, chains that may catch it, and a tray.
 */
#pragma once

#include "sim/touch.h"

/* The first part that a disc meets on a short way, or TOUCH_NONE. A disc that starts among the
 * chains does not meet them again. */
Touch basket_sweep(const Pose *basket, vec3s from, vec3s to);

/* Whether the chains hold a disc that enters them so. The nearer its line passes to the pole, the
 * more speed they can take. */
bool basket_catches(const Pose *basket, vec3s position, vec3s velocity);

/* The velocity with which a disc that the chains do not hold leaves them. */
vec3s basket_spit(const Pose *basket, vec3s position, vec3s velocity);

/* Lets a disc that is caught fall for a tick. True once it lies in the tray. */
bool basket_drop(const Pose *basket, Flight *flight);

/* The middle of the chains, for aiming at. */
vec3s basket_target(const Pose *basket);

/* A box round all that a disc can touch. */
Bounds basket_bounds(const Pose *basket);

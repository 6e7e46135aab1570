/* Where each of the camera's modes would put it. A shot is given in angles from its subject, so
 * that any blend of two shots keeps the subject in view and none can flip. */
#pragma once

#include "scene/viewpoint.h"
#include "sim/forecast.h"

#define CAMERA_FIELD (55 * DEGREE)
#define CAMERA_RADIUS 0.3F /* m that the eye keeps from the ground and from solids */

typedef struct Shot {
    float distance;  /* m from the subject */
    float elevation; /* radians over the level behind it; past a right angle the eye is ahead */
    float swing;     /* radians out to its right */
    float lead, pan; /* radians by which the view passes over the subject, and to its right */
    float zoom;      /* radians less than the usual field */
} Shot;

/* What a shot is of: a pose at the height that is looked at, facing the way that the camera does.
 */
typedef struct Subject {
    const Course *course;
    const Frame *frame;
    Pose pose;
    bool diving; /* it has been under water for longer than a plunge takes */
} Subject;

Viewpoint shot_view(const Shot *shot, const Pose *subject);

/* The share of the way from the subject to an eye that is clear of the ground and of solids. */
float shot_clear_share(const Subject *subject, vec3s eye);

/* Metres of water over the subject, beyond what the eye needs to go under too; or 0. */
float shot_diving_room(const Subject *subject);

/* The subject's planet. */
const Planet *shot_planet(const Subject *subject);

/* `tilt` is as in a CameraWish. */
Shot shot_follow(const Subject *subject, float tilt);
Shot shot_overview(const Subject *subject, float tilt, float aspect);
Shot shot_celebrate(void);

/* Holds the player, the throw and the basket, as far round the planet as one view can. */
Shot shot_aim(const Subject *subject, const Forecast *forecast, float aspect);

/* Where each of the camera's modes would put it. A framing is given in angles from its subject, so
 * that any blend of two framings keeps the subject in view and none can flip. */
#pragma once

#include "scene/viewpoint.h"
#include "sim/forecast.h"

#define CAMERA_FIELD (55 * DEGREE)
#define CAMERA_RADIUS 0.3F /* m that the eye keeps from the ground and from solids */

typedef struct Framing {
    float distance;  /* m from the subject */
    float elevation; /* radians over the level behind it; past a right angle the eye is ahead */
    float swing;     /* radians out to its right */
    float lead, pan; /* radians by which the view passes over the subject, and to its right */
    float zoom;      /* radians less than the usual field */
} Framing;

/* What is framed: a pose at the height that is looked at, facing as the camera does. */
typedef struct Subject {
    const Course *course;
    const Frame *frame;
    Pose pose;
    bool diving; /* it has been under water for longer than a plunge takes */
} Subject;

Viewpoint framing_view(const Framing *framing, const Pose *subject);

/* The share of the way from the subject to an eye that is clear of the ground and of solids. */
float framing_clear_share(const Subject *subject, vec3s eye);

/* Metres of water over the subject, beyond what the eye needs to go under too; or 0. */
float framing_diving_room(const Subject *subject);

/* The subject's planet. */
const Planet *framing_planet(const Subject *subject);

/* `tilt` is as in a CameraWish. */
Framing framing_follow(const Subject *subject, float tilt);
Framing framing_overview(const Subject *subject, float tilt, float aspect);
Framing framing_celebrate(void);

/* Holds the player, the throw and the basket, as far round the planet as one view can. */
Framing framing_aim(const Subject *subject, const Forecast *forecast, float aspect);

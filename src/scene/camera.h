/* The camera that follows the play. It never flips, jerks or enters the ground. */
#pragma once

#include "scene/framing.h"

typedef enum CameraMode {
    CAMERA_FOLLOW,
    CAMERA_AIM,       /* shows the whole forecast, its ring and the basket */
    CAMERA_OVERVIEW,  /* the whole planet */
    CAMERA_CELEBRATE, /* circles the basket */
} CameraMode;

typedef struct CameraWish {
    CameraMode mode;
    float turn; /* radians to the right of the frame's heading: what input has yet to send */
    float tilt; /* radians that the player has looked up, or down if negative; any value is safe */
    const Forecast *forecast; /* for CAMERA_AIM */
    float aspect;             /* the picture's width over its height */
    bool reduced_motion;
} CameraWish;

typedef struct Camera {
    Viewpoint view;  /* the main picture */
    Viewpoint inset; /* the small one: the disc in flight, or the landing while aiming */
    bool show_inset;

    /* The rest is the camera's own. */
    Pose subject;    /* where it was in the last picture, with the camera's own up and heading */
    vec3s lag;       /* m from there to what the camera looks at */
    Framing framing; /* on its way to the one that the mode wants */
    Framing framing_speed; /* a second */
    float reach;           /* the share of the framing's distance that nothing blocks */
    float reach_speed;
    vec3s free_eye, free_velocity; /* where the eye would be if nothing were in its way */
    float seconds_under;           /* that the subject has been deep in water */
    vec3s disc;                    /* where that was in the last picture */
    vec3s inset_heading;           /* level, at what the inset shows */
    float inset_elevation;
    float inset_seconds; /* for which it stays */
} Camera;

/* A camera that has already settled on a frame. */
Camera camera_start(const Course *course, const Frame *frame, const CameraWish *wish);

/* Moves on by the time since the last picture. The result hardly depends on the frame rate. */
void camera_update(Camera *camera, const Course *course, const Frame *frame, const CameraWish *wish,
                   float seconds);

/* The tour before a hole: from the basket at 0 to the following camera on the tee at 1. */
Viewpoint camera_fly_over(const Course *course, const Frame *start, float aspect, float progress);

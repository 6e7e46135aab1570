/* The camera's small picture. */
#pragma once

#include "scene/camera.h"

/* Sets `inset` and `show_inset`, given the view that the camera is on its way to. */
void camera_update_inset(Camera *camera, const Subject *player, const CameraWish *wish,
                         const Viewpoint *settled, float seconds);

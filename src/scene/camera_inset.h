/* The camera's small picture. */
#pragma once

#include "scene/camera.h"

/* Sets `inset` and `show_inset`, once the main view is known. */
void camera_update_inset(Camera *camera, const Subject *player, const CameraWish *wish,
                         float seconds);

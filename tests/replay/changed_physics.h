/* Read before each of the player's sources in hyzer_changed, who runs a millimetre a second faster.
 */
#pragma once

#include "sim/frame.h"

#undef RUN_SPEED
#define RUN_SPEED 8.001F

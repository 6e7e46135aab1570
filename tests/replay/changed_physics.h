/* Read before gait.c in hyzer_changed, whose player runs a millimetre a second faster. */
#pragma once

#include "sim/frame.h"

#undef RUN_SPEED
#define RUN_SPEED 8.001F

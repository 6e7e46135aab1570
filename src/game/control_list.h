/* What each key or button does just now, listed at the bottom right during play. */
#pragma once

#include "game/live_run.h"
#include "ui/ui.h"

/* `pause_text` says what the pause control does. */
void control_list_draw(Ui *ui, const LiveRun *run, const char *pause_text);

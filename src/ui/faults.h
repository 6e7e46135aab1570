/* A file's faults, shown over the last good version of what it describes. */
#pragma once

#include "level/diagnostics.h"
#include "ui/ui.h"

/* Fills the top of a space with as many as fit. Shows nothing if there are none. */
void ui_faults(Ui *ui, Rect space, const Diagnostics *diagnostics);

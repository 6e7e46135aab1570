/* Big words with a thick dark edge, which read well over any scene. */
#pragma once

#include "ui/ui.h"

/* The letters hop in one after another in the first moments of `age`, in seconds; as it runs back
 * to 0 they hop out. */
void ui_lettering(Ui *ui, vec2s at, TextStyle style, const char *text, float age);

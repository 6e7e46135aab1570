/* The big words that answer what has just happened, and the confetti at the basket. */
#pragma once

#include "sim/world.h"
#include "ui/ui.h"

#define CHEER_SECONDS 1.7F /* for which the words stay */

/* A zeroed one shows nothing. */
typedef struct Cheer {
    char words[40], detail[64];
    Ink ink;
    bool holed;
    float age; /* s */
    int skips; /* of the last throw */
} Cheer;

void cheer_event(Cheer *cheer, const Course *course, const World *world, const Event *event);
void cheer_draw(Cheer *cheer, Ui *ui, bool confetti);

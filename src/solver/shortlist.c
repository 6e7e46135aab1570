#include "solver/shortlist.h"

#include <stdlib.h>

static const float ALIKE_RANGE = 3.0F; /* m between lies */

bool trials_alike(const Trial *a, const Trial *b) {
    if (a->result != b->result || a->switches != b->switches) return false;
    if (a->result == RESULT_HOLED) return abs(a->clock - b->clock) < TICKS_PER_SECOND / 8;
    return glms_vec3_distance(a->lie.position, b->lie.position) < ALIKE_RANGE;
}

void shortlist_offer(Shortlist *list, const Trial *trial) {
    if (trial->result == RESULT_WASTED) return;
    int at = 0;
    while (at < list->count && !trials_alike(&list->trials[at], trial)) at++;
    if (at == SHORTLIST_LENGTH) at--;
    if (at < list->count && list->trials[at].strokes <= trial->strokes) return;
    list->count = int_max(list->count, at + 1);
    for (; at > 0 && trial->strokes < list->trials[at - 1].strokes; at--) {
        list->trials[at] = list->trials[at - 1];
    }
    list->trials[at] = *trial;
}

/* What the solver has worked out about a course, for each set of switches that it has met. Threads
 * share it, and what it answers does not depend on who asked first. */
#pragma once

#include "solver/errand.h"
#include "solver/field.h"

typedef struct Atlas Atlas;

/* With `stars`, its guides lead to the switches that stars are shut behind before the basket. */
Atlas *atlas_create(const Course *course, bool stars, Crew *crew);
void atlas_destroy(Atlas *atlas);

const Chart *atlas_chart(Atlas *atlas, uint32_t switches);

/* The switches that would be on if the player trod on all that can be walked to. */
uint32_t atlas_after_treading(Atlas *atlas, uint32_t switches);

/* The disc's way to the basket, by way of any switches that it must hit. */
const Field *atlas_guide(Atlas *atlas, uint32_t switches);

/* Whether the guides know no way at all from the tee, with the switches all off or all on. */
bool atlas_walled_off(Atlas *atlas);

/* The strokes that a lie seems to be from holing out, by one guide. */
float guide_strokes(const Field *guide, vec3s lie);

/* The same for a lie that a moving solid may carry somewhere better. */
float guide_strokes_riding(const Field *guide, vec3s lie, int solid);

/* Whether the player can probably get to an errand, such as a lie. */
bool guide_reaches(const Field *guide, const Errand *errand);

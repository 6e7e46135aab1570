/* The pins and names that mark a course's objects in its picture. */
#pragma once

#include "editor/overlay.h"

/* Where an object's pin shows; false if it has none, or that is hidden. */
bool pin_shows(const Overlay *overlay, int object, vec2s *point);

/* A pin for each object that has a name or is hard to see, with its name or kind where there is
 * room. The object that is `first`, if any, gets its label before the others. */
void pins_draw(const Overlay *overlay, int first);

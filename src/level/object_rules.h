/* What must hold between the keys of one object. Each is a Schema's `finish` for a LevelObject. */
#pragma once

#include "level/schema.h"

void finish_placed(void *record, const YamlNode *map, bool sound, Diagnostics *diagnostics);
void finish_planet(void *record, const YamlNode *map, bool sound, Diagnostics *diagnostics);
void finish_scatter(void *record, const YamlNode *map, bool sound, Diagnostics *diagnostics);
void finish_water(void *record, const YamlNode *map, bool sound, Diagnostics *diagnostics);
void finish_pad(void *record, const YamlNode *map, bool sound, Diagnostics *diagnostics);
void finish_hint(void *record, const YamlNode *map, bool sound, Diagnostics *diagnostics);

/* Fingerprints of a world, and where two worlds differ. Both go by WORLD_TABLES, so padding plays
 * no part and the results are the same on every machine. */
#pragma once

#include "base/error.h"
#include "sim/world.h"

typedef struct Hashes {
    uint32_t parts[PART_COUNT];
} Hashes;

Hashes hash_parts(const World *world);

/* One hash of all the parts. */
uint32_t hash_world(const World *world);

/* "player", "disc" or "world". */
const char *part_name(WorldPart part);

/* A vector or an array is several values. A double holds any of them exactly. */
int state_value_count(const StateField *field);
double state_value(const World *world, const StateTable *table, const StateField *field, int index);

/* Whether every bit is the same. If not, `difference` names the first field and both its values. */
bool worlds_match(const World *first, const World *second, Error *difference);

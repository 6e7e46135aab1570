#include "replay/hash.h"

#include "replay/word.h"

#include <stdio.h>
#include <string.h>
#include <xxhash.h>

static size_t value_size(const StateField *field) {
    return field->type == STATE_BOOL ? sizeof(bool) : WORD_BYTES;
}

int state_value_count(const StateField *field) {
    return (int)(field->size / value_size(field));
}

static uint32_t value_bits(const World *world, const StateTable *table, const StateField *field,
                           int index) {
    const char *value =
        (const char *)world + table->offset + field->offset + (size_t)index * value_size(field);
    if (field->type == STATE_BOOL) return *value != 0;
    uint32_t bits;
    memcpy(&bits, value, sizeof bits);
    return bits;
}

static uint32_t hash_table(const World *world, const StateTable *table, uint32_t seed) {
    char bytes[WORD_BYTES * sizeof(World)];
    size_t size = 0;
    for (const StateField *field = table->fields; field->name; field++) {
        for (int i = 0, count = state_value_count(field); i < count; i++, size += WORD_BYTES) {
            word_put(bytes + size, value_bits(world, table, field, i));
        }
    }
    return XXH32(bytes, size, seed);
}

Hashes hash_parts(const World *world) {
    Hashes hashes = {0};
    for (const StateTable *table = WORLD_TABLES; table->name; table++) {
        hashes.parts[table->part] = hash_table(world, table, hashes.parts[table->part]);
    }
    return hashes;
}

uint32_t hash_world(const World *world) {
    Hashes hashes = hash_parts(world);
    char bytes[PART_COUNT][WORD_BYTES];
    for (int part = 0; part < PART_COUNT; part++) word_put(bytes[part], hashes.parts[part]);
    return XXH32(bytes, sizeof bytes, 0);
}

const char *part_name(WorldPart part) {
    static const char *const NAMES[PART_COUNT] = {"player", "disc", "world"};
    return NAMES[part];
}

double state_value(const World *world, const StateTable *table, const StateField *field,
                   int index) {
    uint32_t bits = value_bits(world, table, field, index);
    float real;
    memcpy(&real, &bits, sizeof real);
    return field->type == STATE_FLOAT ? (double)real : (int32_t)bits;
}

static bool fields_match(const World *first, const World *second, const StateTable *table,
                         const StateField *field, Error *difference) {
    for (int i = 0; i < state_value_count(field); i++) {
        if (value_bits(first, table, field, i) == value_bits(second, table, field, i)) continue;
        char element[16] = "";
        if (state_value_count(field) > 1) snprintf(element, sizeof element, "[%d]", i);
        return FAIL(difference, "%s.%s%s is %.9g and %.9g", table->name, field->name, element,
                    state_value(first, table, field, i), state_value(second, table, field, i));
    }
    return true;
}

bool worlds_match(const World *first, const World *second, Error *difference) {
    for (const StateTable *table = WORLD_TABLES; table->name; table++) {
        for (const StateField *field = table->fields; field->name; field++) {
            if (!fields_match(first, second, table, field, difference)) return false;
        }
    }
    return true;
}

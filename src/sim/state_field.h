/* The members of a world by name, for hashing it and for saying where two worlds differ. */
#pragma once

#include "base/common.h"

typedef enum StateType {
    STATE_FLOAT,
    STATE_INT, /* 32 bits, or an enum */
    STATE_BOOL,
} StateType;

typedef struct StateField {
    const char *name; /* NULL ends a table */
    StateType type;
    size_t offset, size; /* in bytes; a vector or an array holds several values */
} StateField;

#define STATE_FIELD(Struct, member, type) \
    { #member, type, offsetof(Struct, member), sizeof(((Struct *)0)->member) }

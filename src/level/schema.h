/* YAML to a struct and back, by a table that gives each key's type, range, default and help. It
 * knows nothing of levels:
 *
 *     static const Field FIELDS[] = {
 *         {"volume", VALUE_NUMBER, offsetof(Settings, volume), 0, 1, {0.8F}},
 *         {"quality", VALUE_CHOICE, offsetof(Settings, quality), .choices = QUALITY_NAMES},
 *     };
 *     static const Schema SETTINGS = {"settings file", FIELDS, COUNT_OF(FIELDS)};
 *
 * Keys and choices match in any letter case. An unknown or repeated key is a fault. */
#pragma once

#include "base/error.h"
#include "level/document.h"
#include "level/value.h"

/* Each names the C type that it is stored in. */
typedef enum ValueType {
    VALUE_NUMBER,    /* float */
    VALUE_OPTIONAL,  /* Optional */
    VALUE_INTEGER,   /* int */
    VALUE_FLAG,      /* bool */
    VALUE_CHOICE,    /* an enum: the index in `choices` */
    VALUE_TEXT,      /* const char *, NULL by default; `least` to `most` characters */
    VALUE_REFERENCE, /* Reference, left unresolved */
    VALUE_COLOR,     /* vec3s, written "#rrggbb" */
    VALUE_TUPLE,     /* a list of all the numbers of `schema`, in order: [4, 4, 1] */
    VALUE_RECORD,    /* a struct, by `schema` */
    VALUE_GROUP,     /* the same, but its keys stand among those of the enclosing record */
    VALUE_LIST,      /* a pointer to `least` to `most` items, each read by `item` */
    VALUE_ARRAY,     /* the same, in an array that has room for `most` */
} ValueType;

typedef struct Schema Schema;

typedef struct Field {
    const char *key;
    ValueType type;
    uint32_t offset;
    double least, most;
    float usual[3]; /* the default: one number, or a colour's three */
    const char *unit;
    const char *help;

    bool required;
    bool undefaulted; /* leaving it out means something else than its default would */
    bool selects;     /* a choice that decides which of the record's other keys apply */
    unsigned only;    /* a bit for each of those choices that this key applies to; 0 for all */
    const char *const *choices; /* ends with NULL */
    const Schema *schema;

    /* Of a list or an array. One scalar may stand for a list of one. */
    const struct Field *item;
    size_t item_size;
    size_t count_offset; /* of an int */
} Field;

struct Schema {
    const char *noun; /* for messages: "planet" */
    const Field *fields;
    int count;
    /* Looks at a record as a whole once it has been read; or NULL. `sound` is false if it has had a
     * fault already. */
    void (*finish)(void *record, const YamlNode *map, bool sound, Diagnostics *diagnostics);
};

/* A schema with no `finish`, to stand in a field. */
#define SCHEMA(noun, fields) (&(const Schema){noun, fields, COUNT_OF(fields)})

/* Gives every member its default. */
void schema_defaults(const Schema *schema, void *record);

/* Reads a map into a record, and adds every fault. What is absent or faulty has its default. Texts
 * and lists live in the arena. True if there was no fault. */
bool schema_read(Arena *arena, const Schema *schema, const YamlNode *map, void *record,
                 Diagnostics *diagnostics);

/* The same for a whole file, which is the diagnostics' text. */
bool schema_parse(Arena *arena, const Schema *schema, void *record, Diagnostics *diagnostics);

/* A file that schema_parse reads back as the same record. It fails on text that is not UTF-8. */
bool schema_write(Arena *arena, const Schema *schema, const void *record, Bytes *text,
                  Error *error);

enum { MAX_KEYS = 48 };

/* A record's fields, with its groups opened out and their offsets counted from its start. */
typedef struct KeyList {
    struct {
        const Field *field;
        size_t offset;
    } keys[MAX_KEYS];
    int count;
    int selector; /* the key that `selects`, or NONE */
} KeyList;

KeyList schema_keys(const Schema *schema);

/* The index of a key, in any letter case, or NONE. */
int key_find(const KeyList *list, const char *key);

/* The field of a key that the schema is known to have. */
const Field *schema_field(const Schema *schema, const char *key);

/* Whether a key applies to a record, given the choice that selects. */
bool key_applies(const KeyList *list, int key, const void *record);

/* What a field takes, in words: "a number from 10 to 500". */
const char *field_expectation(Arena *arena, const Field *field);

/* The index of one of a field's choices, in any letter case, or NONE. */
int field_find_choice(const Field *field, const char *word);

/* 1 for true, yes or on, 0 for their opposites, and otherwise NONE. */
int flag_value(const char *word);

/* Its default as a file would say it, or NULL if it has none that can be written. */
const char *field_default(Arena *arena, const Field *field);

enum { SCALAR_ROOM = 32 };

/* A scalar value as a file would say it, less any quotes, or NULL if it was not given. */
const char *field_spell(const Field *field, const void *value, char buffer[SCALAR_ROOM]);

static inline bool field_is_scalar(const Field *field) {
    return field->type < VALUE_TUPLE;
}

/* The items of a list or an array, given where it is in its record. */
const void *field_items(const Field *field, const void *value, int *count);

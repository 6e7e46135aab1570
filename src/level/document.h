/* A YAML text as a tree whose nodes know where they were written. */
#pragma once

#include "level/diagnostics.h"

enum {
    MAX_NESTING = 16,
    MAX_EXPANDED_BYTES = 4 * 1024 * 1024, /* a text's size if each alias were written out */
};

typedef enum YamlKind { YAML_SCALAR, YAML_LIST, YAML_MAP } YamlKind;

typedef struct YamlNode {
    const char *text;             /* a scalar's; "" for the others */
    const struct YamlNode *items; /* a map's are key, value, key, value; every key is a scalar */
    int count;
    Mark mark;
    uint32_t start, end; /* offsets in Document.text */
    YamlKind kind;
    bool blank;     /* a scalar left empty, or written as null */
    bool flow;      /* written in brackets or braces */
    bool bare;      /* a map of one key that stands in brackets without braces: [on: ledge] */
    bool alias;     /* written as *name: its items belong to another place in the text */
    bool inherited; /* a key that `<<` brought in. These follow the map's own keys. */
} YamlNode;

typedef struct Document {
    YamlNode root;
    Bytes text;           /* in UTF-8 */
    const char *encoding; /* of the file, as iconv names it; NULL if that is UTF-8 too */
} Document;

/* Parses the diagnostics' text, and leaves it there in UTF-8. False after adding the fault. */
bool document_parse(Arena *arena, Document *document, Diagnostics *diagnostics);

/* The value of a key in any letter case. NULL if there is none, or `map` is NULL or no map. Its key
 * is the node before it. */
const YamlNode *yaml_find(const YamlNode *map, const char *key);

/* Whether a key is `<<`. */
bool yaml_is_merge(const YamlNode *key);

/* How many items it has without those that `<<` brought in. */
int yaml_own_count(const YamlNode *collection);

/* Whether a scalar written so, without quotes, stands for no value. */
bool yaml_means_blank(const char *text);

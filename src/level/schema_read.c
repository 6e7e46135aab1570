#include "base/number.h"
#include "base/vector.h"
#include "level/names.h"
#include "level/schema.h"
#include "level/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct Reader {
    Arena *arena;
    Diagnostics *diagnostics;
} Reader;

/* One value on its way into a record. */
typedef struct Slot {
    const char *key; /* for messages; an item has that of its list */
    const Field *field;
    const YamlNode *node;
    void *value;
} Slot;

static void read_value(const Reader *reader, Slot slot);

/* Past the limit faults are only counted, so no time is spent on wording them. */
static const char *expectation(const Reader *reader, const Field *field) {
    bool shown = reader->diagnostics->count < MAX_DIAGNOSTICS;
    return shown ? field_expectation(reader->arena, field) : "";
}

static void refuse(const Reader *reader, Slot slot) {
    const YamlNode *node = slot.node;
    Error found;
    if (node->kind == YAML_SCALAR && !node->blank) {
        error_format(&found, "cannot be '%.40s'", node->text);
    } else {
        error_format(&found, "%s",
                     node->blank               ? "has no value"
                     : node->kind == YAML_LIST ? "cannot be a list"
                                               : "cannot be a map of keys");
    }
    diagnostics_add(reader->diagnostics, node->mark, "%s %s; expected %s", slot.key, found.message,
                    expectation(reader, slot.field));
}

static void read_number(const Reader *reader, Slot slot) {
    const Field *field = slot.field;
    double number;
    Error error;
    if (!number_parse_between(slot.node->text, field->least, field->most, &number, &error)) {
        bool complete = strchr(error.message, ';');
        diagnostics_add(reader->diagnostics, slot.node->mark, "%s: %s%s%s", slot.key, error.message,
                        complete ? "" : "; expected ", complete ? "" : expectation(reader, field));
    } else if (field->type == VALUE_NUMBER) {
        *(float *)slot.value = (float)number;
    } else if (field->type == VALUE_OPTIONAL) {
        *(Optional *)slot.value = (Optional){true, (float)number};
    } else if (number == (int)number) {
        *(int *)slot.value = (int)number;
    } else {
        refuse(reader, slot);
    }
}

static bool read_flag(Slot slot) {
    int flag = flag_value(slot.node->text);
    if (flag != NONE) *(bool *)slot.value = flag;
    return flag != NONE;
}

static bool read_choice(Slot slot) {
    int choice = field_find_choice(slot.field, slot.node->text);
    if (choice != NONE) *(int *)slot.value = choice;
    return choice != NONE;
}

static bool read_text(Slot slot) {
    Bytes text = bytes_of(slot.node->text);
    int length = 0;
    for (size_t at = 0; at < text.size; at = text_next(text, at)) length++;
    if (length < slot.field->least || length > slot.field->most) return false;
    *(const char **)slot.value = text.data;
    return true;
}

static bool read_color(Slot slot) {
    const char *text = slot.node->text;
    if (text[0] != '#' || strspn(text + 1, "0123456789abcdefABCDEF") != 6 || text[7]) return false;
    long bits = strtol(text + 1, NULL, 16);
    vec3s bytes = VEC3((float)(bits >> 16), (float)(bits >> 8 & 255), (float)(bits & 255));
    *(vec3s *)slot.value = glms_vec3_divs(bytes, 255);
    return true;
}

static void read_scalar(const Reader *reader, Slot slot) {
    bool read = true;
    switch (slot.field->type) {
    case VALUE_FLAG: read = read_flag(slot); break;
    case VALUE_CHOICE: read = read_choice(slot); break;
    case VALUE_TEXT: read = read_text(slot); break;
    case VALUE_COLOR: read = read_color(slot); break;
    case VALUE_REFERENCE:
        *(Reference *)slot.value = (Reference){slot.node->text, NONE, slot.node->mark};
        break;
    default: read_number(reader, slot);
    }
    if (!read) refuse(reader, slot);
}

/* Between brackets or braces YAML cuts 1,5 in two. */
static bool split_by_comma(const YamlNode *whole, const YamlNode *fraction) {
    size_t size = strlen(whole->text);
    return size > 0 && isdigit((unsigned char)whole->text[size - 1]) &&
           isdigit((unsigned char)fraction->text[0]) && whole->end + 1 == fraction->start;
}

static void read_tuple(const Reader *reader, Slot slot) {
    const Schema *schema = slot.field->schema;
    const YamlNode *list = slot.node;
    if (list->count == schema->count) {
        for (int i = 0; i < schema->count; i++) {
            const Field *part = &schema->fields[i];
            void *value = (char *)slot.value + part->offset;
            read_value(reader, (Slot){slot.key, part, &list->items[i], value});
        }
        return;
    }
    bool comma = false;
    for (int i = 1; i < list->count && list->count > schema->count; i++) {
        comma |= split_by_comma(&list->items[i - 1], &list->items[i]);
    }
    diagnostics_add(reader->diagnostics, list->mark, "%s has %d numbers; expected %d: %s%s",
                    slot.key, list->count, schema->count, expectation(reader, slot.field),
                    comma ? ". In place of a decimal comma write a point, as in 1.5" : "");
}

static void read_list(const Reader *reader, Slot slot) {
    const Field *field = slot.field;
    bool single = slot.node->kind == YAML_SCALAR && !slot.node->blank;
    const YamlNode *nodes = single ? slot.node : slot.node->items;
    int count = single ? 1 : slot.node->count;
    if (count > field->most) {
        diagnostics_add(reader->diagnostics, nodes[(int)field->most].mark,
                        "%s has %d entries, over the limit of %g %s", slot.key, count, field->most,
                        slot.key);
        return;
    }
    if (count < field->least) {
        diagnostics_add(reader->diagnostics, slot.node->mark, "%s has %d entries; expected %s",
                        slot.key, count, expectation(reader, field));
        return;
    }
    char *items = slot.value;
    if (field->type == VALUE_LIST) {
        items = arena_allocate(reader->arena, (size_t)count, field->item_size);
        memcpy(slot.value, &items, sizeof items);
    }
    memcpy((char *)slot.value - field->offset + field->count_offset, &count, sizeof count);
    for (int i = 0; i < count; i++) {
        void *item = items + (size_t)i * field->item_size;
        schema_defaults(&(Schema){.fields = field->item, .count = 1}, item);
        read_value(reader, (Slot){slot.key, field->item, &nodes[i], item});
    }
}

static bool has_right_form(const Field *field, const YamlNode *node) {
    switch (field->type) {
    case VALUE_TUPLE: return node->kind == YAML_LIST;
    case VALUE_RECORD: return node->kind == YAML_MAP || node->blank;
    case VALUE_LIST:
    case VALUE_ARRAY:
        return node->kind == YAML_LIST || node->blank ||
               (node->kind == YAML_SCALAR && has_right_form(field->item, node));
    default: return node->kind == YAML_SCALAR && !node->blank;
    }
}

static void read_value(const Reader *reader, Slot slot) {
    ValueType type = slot.field->type;
    if (!has_right_form(slot.field, slot.node)) {
        refuse(reader, slot);
    } else if (type == VALUE_RECORD) {
        schema_read(reader->arena, slot.field->schema, slot.node, slot.value, reader->diagnostics);
    } else if (type == VALUE_TUPLE) {
        read_tuple(reader, slot);
    } else if (type == VALUE_LIST || type == VALUE_ARRAY) {
        read_list(reader, slot);
    } else {
        read_scalar(reader, slot);
    }
}

/* A map on its way into a record. */
typedef struct Filling {
    const Schema *schema;
    KeyList list;
    const YamlNode *given[MAX_KEYS]; /* the node of each key that was written */
    bool misspelt[MAX_KEYS];
} Filling;

static void refuse_key(const Reader *reader, Filling *filling, const YamlNode *key, bool first) {
    Diagnostics *diagnostics = reader->diagnostics;
    if (!first && split_by_comma(key - 1, key)) {
        diagnostics_add(diagnostics, key[-1].mark,
                        "%.40s: '%.20s,%.20s' has a decimal comma; write a point, as in 1.5",
                        key[-2].text, key[-1].text, key->text);
        return;
    }
    Guess guess = {key->text};
    for (int i = 0; i < filling->list.count && diagnostics->count < MAX_DIAGNOSTICS; i++) {
        guess_offer(&guess, filling->list.keys[i].field->key);
    }
    if (guess_is_likely(&guess)) filling->misspelt[key_find(&filling->list, guess.nearest)] = true;
    Error hint;
    if (strstr(key->text, NO_BREAK_SPACE)) {
        error_format(&hint, "it holds a no-break space; type an ordinary one");
    } else if (flag_value(key->text) == true) {
        error_format(&hint, "a YAML tool may have made it out of 'on'; write that in quotes");
    } else if (strchr(key->text, ':')) {
        error_format(&hint, "put a space after the colon");
    } else if (guess_is_likely(&guess)) {
        error_format(&hint, "did you mean '%s'?", guess.nearest);
    } else {
        Field record = {.type = VALUE_RECORD, .schema = filling->schema};
        error_format(&hint, "the nearest is '%s', of %s", guess.nearest ? guess.nearest : "",
                     expectation(reader, &record));
    }
    diagnostics_add(diagnostics, key->mark, "unknown key '%.40s' in this %s; %s", key->text,
                    filling->schema->noun, hint.message);
}

static void match_keys(const Reader *reader, Filling *filling, const YamlNode *map) {
    for (int i = 0; i < map->count; i += 2) {
        const YamlNode *key = &map->items[i];
        if (yaml_is_merge(key)) continue;
        int index = key_find(&filling->list, key->text);
        if (index == NONE) {
            refuse_key(reader, filling, key, i == 0);
        } else if (!filling->given[index]) {
            filling->given[index] = key;
        } else if (!key->inherited) {
            diagnostics_add(reader->diagnostics, key->mark,
                            "the key '%s' is repeated; it is first given on line %d", key->text,
                            filling->given[index]->mark.line);
        }
    }
}

/* True if the key is absent or well written. */
static bool read_key(const Reader *reader, const Filling *filling, int index, char *record) {
    const Field *field = filling->list.keys[index].field;
    int before = reader->diagnostics->found;
    if (filling->given[index]) {
        void *value = record + filling->list.keys[index].offset;
        read_value(reader, (Slot){field->key, field, filling->given[index] + 1, value});
    }
    return reader->diagnostics->found == before && !filling->misspelt[index];
}

static void refuse_misfits(const Reader *reader, const Filling *filling, const char *record) {
    const KeyList *list = &filling->list;
    const Field *selector = list->keys[list->selector].field;
    int choice;
    memcpy(&choice, record + list->keys[list->selector].offset, sizeof choice);
    for (int i = 0; i < list->count; i++) {
        if (!filling->given[i] || key_applies(list, i, record)) continue;
        diagnostics_add(reader->diagnostics, filling->given[i]->mark,
                        "'%s' does not apply to %s: %s; remove it, or change the %s",
                        list->keys[i].field->key, selector->key, selector->choices[choice],
                        selector->key);
    }
}

bool schema_read(Arena *arena, const Schema *schema, const YamlNode *map, void *record,
                 Diagnostics *diagnostics) {
    Reader reader = {arena, diagnostics};
    int before = diagnostics->found;
    schema_defaults(schema, record);
    if (map->kind != YAML_MAP && !map->blank) {
        diagnostics_add(diagnostics, map->mark, "this is no %s; expected lines of key: value",
                        schema->noun);
        return false;
    }
    Filling filling = {schema, schema_keys(schema)};
    match_keys(&reader, &filling, map);
    for (int i = 0; i < filling.list.count; i++) {
        const Field *field = filling.list.keys[i].field;
        bool read = read_key(&reader, &filling, i, record);
        if (read && i == filling.list.selector) refuse_misfits(&reader, &filling, record);
        if (read && field->required && !filling.given[i]) {
            diagnostics_add(diagnostics, map->mark, "this %s is missing '%s'; expected %s",
                            schema->noun, field->key, expectation(&reader, field));
        }
    }
    if (schema->finish) schema->finish(record, map, diagnostics->found == before, diagnostics);
    return diagnostics->found == before;
}

bool schema_parse(Arena *arena, const Schema *schema, void *record, Diagnostics *diagnostics) {
    Document document;
    schema_defaults(schema, record);
    return document_parse(arena, &document, diagnostics) &&
           schema_read(arena, schema, &document.root, record, diagnostics);
}

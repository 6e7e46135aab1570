#include "level/schema.h"

#include "base/vector.h"
#include "level/names.h"

#include <stdlib.h>
#include <string.h>

static void add_keys(KeyList *list, const Schema *schema, size_t offset) {
    for (const Field *field = schema->fields; field < schema->fields + schema->count; field++) {
        if (field->type == VALUE_GROUP) {
            add_keys(list, field->schema, offset + field->offset);
            continue;
        }
        assert(list->count < MAX_KEYS);
        if (field->selects) list->selector = list->count;
        list->keys[list->count].field = field;
        list->keys[list->count++].offset = offset + field->offset;
    }
}

KeyList schema_keys(const Schema *schema) {
    KeyList list = {.selector = NONE};
    add_keys(&list, schema, 0);
    return list;
}

int key_find(const KeyList *list, const char *key) {
    for (int i = 0; i < list->count; i++) {
        if (names_match(list->keys[i].field->key, key)) return i;
    }
    return NONE;
}

const Field *schema_field(const Schema *schema, const char *key) {
    KeyList list = schema_keys(schema);
    int index = key_find(&list, key);
    assert(index != NONE);
    return list.keys[index].field;
}

bool key_applies(const KeyList *list, int key, const void *record) {
    unsigned only = list->keys[key].field->only;
    if (only == 0) return true;
    assert(list->selector != NONE);
    const void *choice = (const char *)record + list->keys[list->selector].offset;
    return only >> *(const int *)choice & 1;
}

void schema_defaults(const Schema *schema, void *record) {
    for (const Field *field = schema->fields; field < schema->fields + schema->count; field++) {
        void *value = (char *)record + field->offset;
        const float *usual = field->usual;
        switch (field->type) {
        case VALUE_NUMBER: *(float *)value = usual[0]; break;
        case VALUE_OPTIONAL: *(Optional *)value = (Optional){false, usual[0]}; break;
        case VALUE_INTEGER:
        case VALUE_CHOICE: *(int *)value = (int)usual[0]; break;
        case VALUE_FLAG: *(bool *)value = usual[0] != 0; break;
        case VALUE_TEXT: *(const char **)value = NULL; break;
        case VALUE_REFERENCE: *(Reference *)value = (Reference){.object = NONE}; break;
        case VALUE_COLOR: *(vec3s *)value = VEC3(usual[0], usual[1], usual[2]); break;
        case VALUE_TUPLE:
        case VALUE_RECORD:
        case VALUE_GROUP: schema_defaults(field->schema, value); break;
        case VALUE_LIST:
        case VALUE_ARRAY: *(int *)(void *)((char *)record + field->count_offset) = 0; break;
        }
    }
}

int field_find_choice(const Field *field, const char *word) {
    for (int i = 0; field->choices[i]; i++) {
        if (names_match(field->choices[i], word)) return i;
    }
    return NONE;
}

int flag_value(const char *word) {
    static const char *const WORDS[] = {"false", "true", "no", "yes", "off", "on", NULL};
    int choice = field_find_choice(&(Field){.choices = WORDS}, word);
    return choice == NONE ? NONE : choice % 2;
}

static const char *list_choices(Arena *arena, const char *const *choices) {
    const char *words = choices[0];
    for (int i = 1; choices[i]; i++) {
        words = arena_format(arena, "%s%s%s", words, choices[i + 1] ? ", " : " or ", choices[i]);
    }
    return words;
}

static const char *list_keys(Arena *arena, const Schema *schema) {
    KeyList list = schema_keys(schema);
    const char *words = "";
    for (int i = 0; i < list.count; i++) {
        words = arena_format(arena, "%s%s%s", words, i ? ", " : "", list.keys[i].field->key);
    }
    return words;
}

const char *field_expectation(Arena *arena, const Field *field) {
    switch (field->type) {
    case VALUE_NUMBER:
    case VALUE_OPTIONAL:
    case VALUE_INTEGER:
        return arena_format(arena, "a %snumber from %.10g to %.10g",
                            field->type == VALUE_INTEGER ? "whole " : "", field->least,
                            field->most);
    case VALUE_FLAG: return "true or false";
    case VALUE_CHOICE: return list_choices(arena, field->choices);
    case VALUE_TEXT: return arena_format(arena, "text of up to %g characters", field->most);
    case VALUE_REFERENCE: return "a name";
    case VALUE_COLOR: return "a colour in quotes, as \"#ff8800\"";
    case VALUE_TUPLE: return arena_format(arena, "[%s]", list_keys(arena, field->schema));
    case VALUE_RECORD:
    case VALUE_GROUP: return arena_format(arena, "{%s}", list_keys(arena, field->schema));
    case VALUE_LIST:
    case VALUE_ARRAY: break;
    }
    return field->least > 0 ? arena_format(arena, "a list of %g to %g", field->least, field->most)
                            : arena_format(arena, "a list of up to %g", field->most);
}

/* With the fewest digits that read back as the same number. */
static const char *spell_number(float number, char buffer[SCALAR_ROOM]) {
    for (int digits = 6; digits <= 9; digits++) {
        snprintf(buffer, SCALAR_ROOM, "%.*g", digits, (double)number);
        if ((float)strtod(buffer, NULL) == number) break;
    }
    return buffer;
}

static const char *spell_color(vec3s color, char buffer[SCALAR_ROOM]) {
    vec3s bytes = glms_vec3_adds(glms_vec3_scale(color, 255), 0.5F);
    snprintf(buffer, SCALAR_ROOM, "#%02x%02x%02x", (int)bytes.x, (int)bytes.y, (int)bytes.z);
    return buffer;
}

const char *field_spell(const Field *field, const void *value, char buffer[SCALAR_ROOM]) {
    const Optional *optional = value;
    switch (field->type) {
    case VALUE_NUMBER: return spell_number(*(const float *)value, buffer);
    case VALUE_OPTIONAL: return optional->given ? spell_number(optional->value, buffer) : NULL;
    case VALUE_INTEGER: snprintf(buffer, SCALAR_ROOM, "%d", *(const int *)value); return buffer;
    case VALUE_FLAG: return *(const bool *)value ? "true" : "false";
    case VALUE_CHOICE: return field->choices[*(const int *)value];
    case VALUE_TEXT: return *(const char *const *)value;
    case VALUE_REFERENCE: return ((const Reference *)value)->name;
    case VALUE_COLOR: return spell_color(*(const vec3s *)value, buffer);
    default: return NULL;
    }
}

const void *field_items(const Field *field, const void *value, int *count) {
    memcpy(count, (const char *)value - field->offset + field->count_offset, sizeof *count);
    return field->type == VALUE_LIST ? *(const void *const *)value : value;
}

const char *field_default(Arena *arena, const Field *field) {
    if (field->undefaulted) return NULL;
    if (field->type == VALUE_TUPLE) {
        const char *parts = "";
        for (int i = 0; i < field->schema->count; i++) {
            const char *part = field_default(arena, &field->schema->fields[i]);
            parts = arena_format(arena, "%s%s%s", parts, i ? ", " : "", part);
        }
        return arena_format(arena, "[%s]", parts);
    }
    bool ranged = field->type == VALUE_NUMBER || field->type == VALUE_INTEGER;
    if (!field_is_scalar(field) || (ranged && field->usual[0] < (float)field->least)) return NULL;

    Field alone = *field;
    alone.offset = 0;
    void *value = ARENA_NEW(arena, Reference, 1); /* the largest of the scalars */
    schema_defaults(&(Schema){.fields = &alone, .count = 1}, value);
    return field_spell(field, value, ARENA_NEW(arena, char, SCALAR_ROOM));
}

#include "level/format.h"
#include "level/manual.h"

#include <jansson.h>

static json_t *describe(Arena *arena, const Field *field);

static json_t *number_json(double number) {
    return number == (int)number ? json_integer((int)number) : json_real(number);
}

static json_t *describe_record(Arena *arena, const Schema *schema) {
    json_t *properties = json_object(), *required = json_array();
    for (const Field *field = schema->fields; field < schema->fields + schema->count; field++) {
        if (field->required) json_array_append_new(required, json_string(field->key));
        if (field->type != VALUE_GROUP) {
            json_object_set_new(properties, field->key, describe(arena, field));
            continue;
        }
        assert(field->schema == &PLACE_SCHEMA);
        for (int i = 0; i < PLACE_SCHEMA.count; i++) {
            const char *key = PLACE_SCHEMA.fields[i].key;
            json_object_set_new(properties, key,
                                json_pack("{ss+}", "$ref", "#/definitions/place/properties/", key));
        }
    }
    return json_pack("{ss so so sb}", "type", "object", "properties", properties, "required",
                     required, "additionalProperties", false);
}

static json_t *describe_array(json_t *items, double least, double most) {
    return json_pack("{ss so si si}", "type", "array", "items", items, "minItems", (int)least,
                     "maxItems", (int)most);
}

static json_t *describe_tuple(Arena *arena, const Schema *schema) {
    json_t *parts = json_array();
    for (int i = 0; i < schema->count; i++)
        json_array_append_new(parts, describe(arena, &schema->fields[i]));
    return describe_array(parts, schema->count, schema->count);
}

static json_t *describe_list(Arena *arena, const Field *field) {
    json_t *list = describe_array(describe(arena, field->item), field->least, field->most);
    if (!field_is_scalar(field->item)) return list;
    return json_pack("{s[oo]}", "anyOf", describe(arena, field->item), list);
}

static json_t *describe_choice(const Field *field) {
    json_t *choices = json_array();
    for (int i = 0; field->choices[i]; i++)
        json_array_append_new(choices, json_string(field->choices[i]));
    return json_pack("{so}", "enum", choices);
}

static json_t *describe_type(Arena *arena, const Field *field) {
    switch (field->type) {
    case VALUE_NUMBER:
    case VALUE_OPTIONAL:
    case VALUE_INTEGER:
        return json_pack("{ss so so}", "type", field->type == VALUE_INTEGER ? "integer" : "number",
                         "minimum", number_json(field->least), "maximum", number_json(field->most));
    case VALUE_FLAG: return json_pack("{ss}", "type", "boolean");
    case VALUE_CHOICE: return describe_choice(field);
    case VALUE_TEXT:
        return json_pack("{s[ss] si}", "type", "string", "number", "maxLength", (int)field->most);
    case VALUE_REFERENCE: return json_pack("{s[ss]}", "type", "string", "number");
    case VALUE_COLOR: return json_pack("{ss ss}", "type", "string", "pattern", "^#[0-9a-fA-F]{6}$");
    case VALUE_TUPLE: return describe_tuple(arena, field->schema);
    case VALUE_RECORD:
    case VALUE_GROUP: return describe_record(arena, field->schema);
    case VALUE_LIST:
    case VALUE_ARRAY: break;
    }
    return describe_list(arena, field);
}

static json_t *describe(Arena *arena, const Field *field) {
    json_t *description = describe_type(arena, field);
    const char *help = field->help ? field->help : field->key;
    if (help && field->unit) help = arena_format(arena, "%s (%s)", help, field->unit);
    if (help) json_object_set_new(description, "description", json_string(help));
    const char *usual = field->required ? NULL : field_default(arena, field);
    if (usual) {
        json_t *value = json_loads(usual, JSON_DECODE_ANY, NULL);
        json_object_set_new(description, "default", value ? value : json_string(usual));
    }
    return description;
}

void manual_write_json_schema(FILE *stream) {
    Arena arena = {0};
    json_t *schema =
        json_pack("{ss ss s{so}}", "$schema", "http://json-schema.org/draft-07/schema#", "title",
                  "A Hyzer level", "definitions", "place", describe_record(&arena, &PLACE_SCHEMA));
    json_object_update_new(schema, describe_record(&arena, &LEVEL_SCHEMA));
    json_dumpf(schema, stream, JSON_INDENT(1) | JSON_REAL_PRECISION(6));
    fputc('\n', stream);
    json_decref(schema);
    arena_free(&arena);
}

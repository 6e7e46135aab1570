#include "level/emitter.h"
#include "level/schema.h"

#include <string.h>

static void write_record(Emitter *emitter, const Schema *schema, const char *record, bool flow);
static void write_value(Emitter *emitter, const Field *field, const char *value, bool flow);

static void write_tuple(Emitter *emitter, const Schema *schema, const char *value) {
    emit_open(emitter, YAML_LIST, true);
    for (int i = 0; i < schema->count; i++) {
        write_value(emitter, &schema->fields[i], value + schema->fields[i].offset, true);
    }
    emit_close(emitter, YAML_LIST);
}

static void write_list(Emitter *emitter, const Field *field, const char *value) {
    emit_open(emitter, YAML_LIST, field->item->type != VALUE_RECORD);
    int count;
    const char *items = field_items(field, value, &count);
    for (int i = 0; i < count; i++) {
        write_value(emitter, field->item, items + (size_t)i * field->item_size, true);
    }
    emit_close(emitter, YAML_LIST);
}

static void write_value(Emitter *emitter, const Field *field, const char *value, bool flow) {
    char buffer[SCALAR_ROOM];
    const char *text = field_spell(field, value, buffer);
    if (field_is_scalar(field)) {
        emit_scalar(emitter, text ? text : "");
    } else if (field->type == VALUE_RECORD) {
        write_record(emitter, field->schema, value, flow);
    } else if (field->type == VALUE_TUPLE) {
        write_tuple(emitter, field->schema, value);
    } else {
        write_list(emitter, field, value);
    }
}

static void write_record(Emitter *emitter, const Schema *schema, const char *record, bool flow) {
    emit_open(emitter, YAML_MAP, flow);
    KeyList list = schema_keys(schema);
    for (int i = 0; i < list.count; i++) {
        const Field *field = list.keys[i].field;
        const char *value = record + list.keys[i].offset;
        char buffer[SCALAR_ROOM];
        bool absent = field_is_scalar(field) && !field_spell(field, value, buffer);
        if (absent || !key_applies(&list, i, record)) continue;
        emit_scalar(emitter, field->key);
        write_value(emitter, field, value, flow);
    }
    emit_close(emitter, YAML_MAP);
}

bool schema_write(Arena *arena, const Schema *schema, const void *record, Bytes *text,
                  Error *error) {
    Emitter emitter;
    emitter_start(&emitter);
    write_record(&emitter, schema, record, false);
    const char *written = emitter_finish(&emitter, arena);
    if (!written) return FAIL(error, "the %s holds text that is not UTF-8", schema->noun);
    *text = bytes_of(written);
    return true;
}

#include "base/vector.h"
#include "level/schema.h"

#include <stdlib.h>
#include <string.h>
#include <yaml.h>

typedef struct Writer {
    yaml_emitter_t emitter;
    yaml_event_t event;
    bool failed;
} Writer;

/* Emits the event that has just been made, unless that or an earlier one failed. */
static void emit(Writer *writer, int made) {
    if (made && writer->failed) yaml_event_delete(&writer->event);
    writer->failed =
        writer->failed || !made || !yaml_emitter_emit(&writer->emitter, &writer->event);
}

static void write_scalar(Writer *writer, const char *text, yaml_scalar_style_t style) {
    emit(writer, yaml_scalar_event_initialize(&writer->event, NULL, NULL, (const yaml_char_t *)text,
                                              -1, true, true, style));
}

static void write_record(Writer *writer, const Schema *schema, const char *record, bool flow);
static void write_value(Writer *writer, const Field *field, const char *value, bool flow);

static void write_items(Writer *writer, const Field *field, const char *value) {
    bool tuple = field->type == VALUE_TUPLE;
    bool flow = tuple || field->item->type != VALUE_RECORD;
    emit(writer, yaml_sequence_start_event_initialize(&writer->event, NULL, NULL, true,
                                                      flow ? YAML_FLOW_SEQUENCE_STYLE
                                                           : YAML_BLOCK_SEQUENCE_STYLE));
    int count = tuple ? field->schema->count : 0;
    if (!tuple) memcpy(&count, value - field->offset + field->count_offset, sizeof count);
    if (field->type == VALUE_LIST) memcpy(&value, value, sizeof value);
    for (int i = 0; i < count; i++) {
        const Field *item = tuple ? &field->schema->fields[i] : field->item;
        write_value(writer, item, value + (size_t)i * field->item_size + item->offset, true);
    }
    emit(writer, yaml_sequence_end_event_initialize(&writer->event));
}

static void write_value(Writer *writer, const Field *field, const char *value, bool flow) {
    ValueType type = field->type;
    if (type == VALUE_RECORD) {
        write_record(writer, field->schema, value, flow);
    } else if (type == VALUE_TUPLE || type == VALUE_LIST || type == VALUE_ARRAY) {
        write_items(writer, field, value);
    } else {
        char buffer[SCALAR_ROOM];
        const char *text = field_spell(field, value, buffer);
        bool free_text = type == VALUE_TEXT || type == VALUE_REFERENCE;
        write_scalar(writer, text ? text : "",
                     free_text ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE);
    }
}

static void write_record(Writer *writer, const Schema *schema, const char *record, bool flow) {
    emit(writer, yaml_mapping_start_event_initialize(&writer->event, NULL, NULL, true,
                                                     flow ? YAML_FLOW_MAPPING_STYLE
                                                          : YAML_BLOCK_MAPPING_STYLE));
    KeyList list = schema_keys(schema);
    for (int i = 0; i < list.count; i++) {
        const Field *field = list.keys[i].field;
        const char *value = record + list.keys[i].offset;
        char buffer[SCALAR_ROOM];
        bool absent = field->type < VALUE_TUPLE && !field_spell(field, value, buffer);
        if (absent || !key_applies(&list, i, record)) continue;
        write_scalar(writer, field->key, YAML_ANY_SCALAR_STYLE);
        write_value(writer, field, value, flow);
    }
    emit(writer, yaml_mapping_end_event_initialize(&writer->event));
}

bool schema_write(Arena *arena, const Schema *schema, const void *record, Bytes *text,
                  Error *error) {
    Writer writer = {0};
    char *data = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&data, &size);
    if (!stream) return FAIL(error, "there is not enough memory to write the %s", schema->noun);
    writer.failed = !yaml_emitter_initialize(&writer.emitter);
    yaml_emitter_set_output_file(&writer.emitter, stream);
    yaml_emitter_set_unicode(&writer.emitter, true);
    yaml_emitter_set_width(&writer.emitter, -1);

    emit(&writer, yaml_stream_start_event_initialize(&writer.event, YAML_UTF8_ENCODING));
    emit(&writer, yaml_document_start_event_initialize(&writer.event, NULL, NULL, NULL, true));
    write_record(&writer, schema, record, false);
    emit(&writer, yaml_document_end_event_initialize(&writer.event, true));
    emit(&writer, yaml_stream_end_event_initialize(&writer.event));
    yaml_emitter_delete(&writer.emitter);

    bool written = fclose(stream) == 0 && !writer.failed;
    *text = (Bytes){arena_copy(arena, data, size), size};
    free(data);
    return written || FAIL(error, "the %s holds text that is not UTF-8", schema->noun);
}

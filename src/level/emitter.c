#include "level/emitter.h"

#include "level/text.h"

#include <stdlib.h>
#include <string.h>

/* Emits the event that has just been made, unless that or an earlier one failed. */
static void emit(Emitter *emitter, int made) {
    if (made && emitter->failed) yaml_event_delete(&emitter->event);
    emitter->failed =
        emitter->failed || !made || !yaml_emitter_emit(&emitter->output, &emitter->event);
}

void emitter_start(Emitter *emitter) {
    *emitter = (Emitter){0};
    emitter->stream = open_memstream(&emitter->data, &emitter->size);
    emitter->failed = !emitter->stream || !yaml_emitter_initialize(&emitter->output);
    if (emitter->failed) return;
    yaml_emitter_set_output_file(&emitter->output, emitter->stream);
    yaml_emitter_set_unicode(&emitter->output, true);
    yaml_emitter_set_width(&emitter->output, -1);
    emit(emitter, yaml_stream_start_event_initialize(&emitter->event, YAML_UTF8_ENCODING));
    emit(emitter, yaml_document_start_event_initialize(&emitter->event, NULL, NULL, NULL, true));
}

char *emitter_finish(Emitter *emitter, Arena *arena) {
    emit(emitter, yaml_document_end_event_initialize(&emitter->event, true));
    emit(emitter, yaml_stream_end_event_initialize(&emitter->event));
    yaml_emitter_delete(&emitter->output);
    bool written = emitter->stream && fclose(emitter->stream) == 0 && !emitter->failed;
    char *text = written ? arena_copy(arena, emitter->data, emitter->size) : NULL;
    free(emitter->data);
    return text;
}

void emit_scalar(Emitter *emitter, const char *text) {
    /* Left to itself libyaml would break a line, or write what reads back as no value. */
    Bytes bytes = bytes_of(text);
    bool quoted =
        yaml_means_blank(text) || strpbrk(text, "\n\r#") || text_find_odd_break(bytes) < bytes.size;
    emit(emitter, yaml_scalar_event_initialize(
                      &emitter->event, NULL, NULL, (const yaml_char_t *)text, -1, true, true,
                      quoted ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE));
}

void emit_open(Emitter *emitter, YamlKind kind, bool flow) {
    yaml_event_t *event = &emitter->event;
    if (kind == YAML_LIST) {
        yaml_sequence_style_t style = flow ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE;
        emit(emitter, yaml_sequence_start_event_initialize(event, NULL, NULL, true, style));
    } else {
        yaml_mapping_style_t style = flow ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE;
        emit(emitter, yaml_mapping_start_event_initialize(event, NULL, NULL, true, style));
    }
}

void emit_close(Emitter *emitter, YamlKind kind) {
    emit(emitter, kind == YAML_LIST ? yaml_sequence_end_event_initialize(&emitter->event)
                                    : yaml_mapping_end_event_initialize(&emitter->event));
}

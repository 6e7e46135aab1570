/* Writes YAML through libyaml, which knows what must be quoted. Only this layer can include it. */
#pragma once

#include "level/document.h"

#include <yaml.h>

typedef struct Emitter {
    yaml_emitter_t output;
    yaml_event_t event;
    FILE *stream;
    char *data;
    size_t size;
    bool failed;
} Emitter;

void emitter_start(Emitter *emitter);

/* The text, or NULL if a scalar was not UTF-8. */
char *emitter_finish(Emitter *emitter, Arena *arena);

void emit_scalar(Emitter *emitter, const char *text);
void emit_open(Emitter *emitter, YamlKind kind, bool flow);
void emit_close(Emitter *emitter, YamlKind kind);

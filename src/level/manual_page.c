#include "level/format.h"
#include "level/manual.h"

static const char INTRODUCTION[] =
    "# The level format\n\n"
    "A level is one hole in one YAML file. [Making levels](making-levels.md) builds one step by\n"
    "step. This page is the output of `hyzer format`.\n\n"
    "Keys and named values match in any letter case. An unknown or repeated key is a fault. A "
    "list\n"
    "of one name may be written as that name. Anchors, aliases and `<<` merges work.\n\n"
    "For completion in a text editor, save the output of `hyzer format --json-schema` as\n"
    "`level.schema.json` and start the level with\n"
    "`# yaml-language-server: $schema=level.schema.json`.\n";

static const char PLACES[] =
    "A place is `lat` and `lon`, or `from` or `on` a named object. On a planet of radius 60 a\n"
    "degree is about a metre. The tee and the basket are named `tee` and `basket`.";

static void write_takes(FILE *stream, Arena *arena, const Field *field) {
    if (field->schema == &PLACE_SCHEMA) {
        fputs("a [place](#places)", stream);
    } else if (field->type == VALUE_RECORD) {
        fputs("the keys below", stream);
    } else if (field->type == VALUE_TUPLE) {
        for (const Field *part = field->schema->fields;
             part < field->schema->fields + field->schema->count; part++) {
            fprintf(stream, "%s%s %g to %g", part == field->schema->fields ? "[" : ", ", part->key,
                    part->least, part->most);
        }
        fputs("]", stream);
    } else {
        fputs(field_expectation(arena, field), stream);
    }
    if (field->item && field->item->type == VALUE_TUPLE) {
        fputs(", each ", stream);
        write_takes(stream, arena, field->item);
    }
    if (field->unit) fprintf(stream, " (%s)", field->unit);
}

static void write_help(FILE *stream, const Field *field, const Field *selector) {
    fputs(field->help, stream);
    if (!selector || !field->only) return;
    const char *separator = " Only for ";
    for (int i = 0; selector->choices[i]; i++) {
        if (!(field->only >> i & 1)) continue;
        fprintf(stream, "%s`%s`", separator, selector->choices[i]);
        separator = " and ";
    }
    fputs(".", stream);
}

/* The record that has a section of its own for a field at the top of a level, or NULL. */
static const Schema *section_of(const Field *field) {
    if (field->item) return field->item->type == VALUE_RECORD ? field->item->schema : NULL;
    return field->type == VALUE_RECORD && field->required ? field->schema : NULL;
}

static void write_rows(FILE *stream, Arena *arena, const Schema *schema, const char *prefix) {
    const Field *selector = NULL;
    for (const Field *field = schema->fields; field < schema->fields + schema->count; field++) {
        if (field->selects) selector = field;
        if (field->type == VALUE_GROUP) {
            fputs("| | a [place](#places) | | |\n", stream);
            continue;
        }
        bool elsewhere = schema == &LEVEL_SCHEMA && section_of(field);
        fprintf(stream, "| `%s%s` | ", prefix, field->key);
        if (elsewhere) {
            fprintf(stream, "[%s](#%s)", field->item ? field_expectation(arena, field) : "a place",
                    field->key);
        } else {
            write_takes(stream, arena, field);
        }
        const char *usual = field->required ? "required" : field_default(arena, field);
        fprintf(stream, " | %s | ", usual ? usual : "");
        write_help(stream, field, selector);
        fputs(" |\n", stream);
        if (field->type == VALUE_RECORD && !elsewhere && field->schema != &PLACE_SCHEMA) {
            write_rows(stream, arena, field->schema, arena_format(arena, "%s.", field->key));
        }
    }
}

static void write_section(FILE *stream, Arena *arena, const char *title, const char *text,
                          const Schema *schema) {
    fprintf(stream, "\n## %s\n\n%s\n\n", title, text);
    fputs("| key | takes | default | meaning |\n| --- | --- | --- | --- |\n", stream);
    write_rows(stream, arena, schema, "");
}

static void write_limits(FILE *stream) {
    fprintf(
        stream,
        "\n## Limits\n\n| what | at most |\n| --- | --- |\n"
        "| the file | %d MiB, and %d MiB with its aliases written out |\n"
        "| nesting | %d deep |\n"
        "| planets | %d |\n"
        "| objects other than planets, tee and basket, with aliases and scatter expanded | %d |\n"
        "| terrain vertices; a planet has 6 × (resolution - 1)² + 2 | %d |\n"
        "| vertices under terrain, patches and ponds, counted for each (a pond thrice) | %d |\n",
        MAX_LEVEL_BYTES >> 20, MAX_EXPANDED_BYTES >> 20, MAX_NESTING, MAX_PLANETS, MAX_OBJECTS,
        MAX_TERRAIN_VERTICES, MAX_SHAPED_VERTICES);
}

void manual_write_page(FILE *stream) {
    Arena arena = {0};
    fputs(INTRODUCTION, stream);
    write_section(stream, &arena, "The level", "These keys stand at the top of the file.",
                  &LEVEL_SCHEMA);
    write_section(stream, &arena, "Places", PLACES, &PLACE_SCHEMA);
    for (int i = 0; i < LEVEL_SCHEMA.count; i++) {
        const Field *field = &LEVEL_SCHEMA.fields[i];
        if (section_of(field))
            write_section(stream, &arena, field->key, field->help, section_of(field));
    }
    write_limits(stream);
    arena_free(&arena);
}

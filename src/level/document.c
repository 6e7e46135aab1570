#include "level/document.h"

#include "level/names.h"
#include "level/text.h"

#include <string.h>
#include <yaml.h>

/* Unlike an alias, a merge copies nodes, so each counts for this much more. */
enum { INHERITED_BYTES = 8 };

/* A node, and how large it would be with its aliases written out. */
typedef struct Built {
    YamlNode node;
    size_t bytes;
    int depth;
} Built;

typedef struct Builder {
    Arena *arena, scratch;
    Diagnostics *diagnostics;
    yaml_parser_t parser;
    yaml_event_t event;
    size_t character, offset; /* one place in the text: libyaml counts characters, not bytes */
    size_t bytes;             /* of all that has been read, with aliases written out */

    YamlNode *pending; /* the items of the collections that are still open */
    int pending_count, pending_room;
    NameIndex anchor_names;
    Built *anchors;
    int anchor_count;
} Builder;

#define REFUSE(builder, mark, ...) \
    (diagnostics_add((builder)->diagnostics, mark, __VA_ARGS__), false)

static Mark mark_of(yaml_mark_t mark) {
    return (Mark){(int)mark.line + 1, (int)mark.column + 1};
}

static uint32_t offset_of(Builder *builder, yaml_mark_t mark) {
    Bytes text = builder->diagnostics->text;
    for (; builder->character < mark.index; builder->character++) {
        builder->offset = text_next(text, builder->offset);
    }
    for (; builder->character > mark.index; builder->character--) {
        builder->offset = text_previous(text, builder->offset);
    }
    return (uint32_t)builder->offset;
}

static bool indented_by_tab(Bytes text, size_t offset) {
    size_t at = text_line_start(text, offset);
    while (at < text.size && text.data[at] == ' ') at++;
    return at < text.size && text.data[at] == '\t';
}

/* One that stands where YAML needs a space, before an offset; or NULL. libyaml takes it for a
 * letter, and stumbles only on a later line. */
static const char *no_break_space_before(Bytes text, size_t offset) {
    for (size_t at = 1; at < offset && at + 1 < text.size; at++) {
        if (text.data[at] == '#') {
            at = text_line_end(text, at);
        } else if (strchr(":-\n", text.data[at - 1]) &&
                   memcmp(text.data + at, NO_BREAK_SPACE, 2) == 0) {
            return text.data + at;
        }
    }
    return NULL;
}

static bool refuse_syntax(Builder *builder) {
    const yaml_parser_t *parser = &builder->parser;
    Bytes text = builder->diagnostics->text;
    Mark mark = mark_of(parser->problem_mark);
    if (parser->error == YAML_READER_ERROR) {
        size_t offset = parser->encoding == YAML_UTF8_ENCODING ? parser->problem_offset : 0;
        return REFUSE(builder, text_mark(text, offset),
                      "the file is neither UTF-8 nor UTF-16 text (%s); save it with the encoding "
                      "UTF-8",
                      parser->problem);
    }
    size_t offset = offset_of(builder, parser->problem_mark);
    const char *space = no_break_space_before(text, offset);
    if (space) {
        return REFUSE(builder, text_mark(text, (size_t)(space - text.data)),
                      "a no-break space; type an ordinary one");
    }
    if (offset < text.size && text.data[offset] == '`') {
        return REFUSE(builder, mark, "a Markdown code fence; remove the lines with ```");
    }
    if (indented_by_tab(text, offset)) {
        return REFUSE(builder, mark, "a tab in the indentation; YAML is indented with spaces");
    }
    if (!parser->context) {
        return REFUSE(builder, mark,
                      "%s; check the indentation, and quote any text with ': ' in it",
                      parser->problem);
    }
    return REFUSE(builder, mark,
                  "%s, %s that starts on line %d; check brackets, quotes and "
                  "indentation",
                  parser->problem, parser->context, mark_of(parser->context_mark).line);
}

static bool next_event(Builder *builder) {
    yaml_event_delete(&builder->event);
    return yaml_parser_parse(&builder->parser, &builder->event) || refuse_syntax(builder);
}

static void push(Builder *builder, YamlNode node) {
    if (builder->pending_count == builder->pending_room) {
        ARENA_PUSH(&builder->scratch, builder->pending, builder->pending_room);
    }
    builder->pending[builder->pending_count++] = node;
}

static bool refuse_nesting(Builder *builder, Mark mark) {
    return REFUSE(builder, mark, "the nesting is deeper than the limit of %d", MAX_NESTING);
}

static bool expansion_fits(Builder *builder, Mark mark) {
    return builder->bytes <= MAX_EXPANDED_BYTES ||
           REFUSE(builder, mark, "the aliases expand to too many objects, past the limit of %d MiB",
                  MAX_EXPANDED_BYTES >> 20);
}

static bool build_scalar(Builder *builder, Built *built) {
    const char *text = (const char *)builder->event.data.scalar.value;
    size_t size = builder->event.data.scalar.length;
    if (strlen(text) != size) return REFUSE(builder, built->node.mark, "a text holds a zero byte");
    built->node.text = arena_copy(builder->arena, text, size);
    built->node.blank =
        builder->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE && yaml_means_blank(text);
    builder->bytes += size;
    /* A block of text takes in the line breaks after it. */
    const char *source = builder->diagnostics->text.data;
    YamlNode *node = &built->node;
    while (node->end > node->start && strchr(" \r\n", source[node->end - 1])) node->end--;
    return true;
}

static bool build_alias(Builder *builder, int depth, Built *built) {
    const char *name = (const char *)builder->event.data.alias.anchor;
    YamlNode here = built->node;
    int anchor = name_index_find(&builder->anchor_names, name);
    if (anchor == NONE) {
        return REFUSE(builder, here.mark, "the alias *%.40s needs an anchor &%.40s before it", name,
                      name);
    }
    *built = builder->anchors[anchor];
    built->node.mark = here.mark;
    built->node.start = here.start;
    built->node.end = here.end;
    built->node.alias = true;
    builder->bytes += built->bytes;
    if (depth + built->depth > MAX_NESTING) return refuse_nesting(builder, here.mark);
    return expansion_fits(builder, here.mark);
}

static void inherit(Builder *builder, const YamlNode *map) {
    for (int i = 0; i < map->count; i++) {
        YamlNode item = map->items[i];
        item.inherited = true;
        if (!yaml_is_merge(&map->items[i - i % 2])) push(builder, item);
    }
}

/* Checks the keys of the map whose items start at `first`, and adds those that `<<` names. */
static bool finish_map(Builder *builder, int first) {
    for (int i = first, end = builder->pending_count; i < end; i += 2) {
        YamlNode key = builder->pending[i], value = builder->pending[i + 1];
        if (key.kind != YAML_SCALAR) return REFUSE(builder, key.mark, "a key must be a word");
        if (!yaml_is_merge(&key)) continue;
        const YamlNode *maps = value.kind == YAML_LIST ? value.items : &value;
        for (int j = 0; j < (value.kind == YAML_LIST ? value.count : 1); j++) {
            if (maps[j].kind != YAML_MAP) return REFUSE(builder, key.mark, "<< merges only maps");
            builder->bytes += INHERITED_BYTES * (size_t)maps[j].count;
            if (!expansion_fits(builder, key.mark)) return false;
            inherit(builder, &maps[j]);
        }
    }
    return true;
}

static bool build(Builder *builder, int depth, Built *built);

static bool build_collection(Builder *builder, int depth, Built *built) {
    YamlNode *node = &built->node;
    if (depth == MAX_NESTING) return refuse_nesting(builder, node->mark);
    int first = builder->pending_count;
    built->depth = 1;
    for (;;) {
        if (!next_event(builder)) return false;
        yaml_event_type_t type = builder->event.type;
        if (type == YAML_SEQUENCE_END_EVENT || type == YAML_MAPPING_END_EVENT) break;
        Built item;
        if (!build(builder, depth + 1, &item)) return false;
        /* libyaml puts the value that `? key` lacks at whatever comes next. */
        bool is_value = node->kind == YAML_MAP && (builder->pending_count - first) % 2;
        if (is_value && !node->flow && item.node.start == item.node.end &&
            builder->diagnostics->text.data[item.node.start - 1] != ':')
            item.node.start = item.node.end = node->end;
        push(builder, item.node);
        built->depth = int_max(built->depth, item.depth + 1);
        node->end = item.node.end;
    }
    /* A block's end event lies after the comments that follow it, which are no part of it. */
    if (node->flow && !node->bare) node->end = offset_of(builder, builder->event.end_mark);
    if (node->kind == YAML_MAP && !finish_map(builder, first)) return false;

    node->count = builder->pending_count - first;
    YamlNode *items = ARENA_NEW(builder->arena, YamlNode, node->count);
    for (int i = 0; i < node->count; i++) items[i] = builder->pending[first + i];
    node->items = items;
    builder->pending_count = first;
    return true;
}

/* Builds the node that starts at the present event, inside `depth` collections. */
static bool build(Builder *builder, int depth, Built *built) {
    const yaml_event_t *event = &builder->event;
    *built = (Built){.node = {.text = "", .mark = mark_of(event->start_mark)}};
    built->node.start = offset_of(builder, event->start_mark);
    built->node.end = offset_of(builder, event->end_mark);
    if (event->type == YAML_ALIAS_EVENT) return build_alias(builder, depth, built);

    const yaml_char_t *anchor = event->data.scalar.anchor;
    if (event->type == YAML_SEQUENCE_START_EVENT) {
        built->node.kind = YAML_LIST;
        built->node.flow = event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
        anchor = event->data.sequence_start.anchor;
    } else if (event->type == YAML_MAPPING_START_EVENT) {
        built->node.kind = YAML_MAP;
        built->node.flow = event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE;
        built->node.bare =
            built->node.flow && builder->diagnostics->text.data[built->node.end - 1] != '{';
        anchor = event->data.mapping_start.anchor;
    }
    const char *name = anchor ? arena_format(&builder->scratch, "%s", (const char *)anchor) : NULL;
    size_t before = builder->bytes++;
    bool scalar = built->node.kind == YAML_SCALAR;
    if (!(scalar ? build_scalar(builder, built) : build_collection(builder, depth, built))) {
        return false;
    }
    built->bytes = builder->bytes - before;
    if (name) {
        *name_index_slot(&builder->anchor_names, &builder->scratch, name) = builder->anchor_count;
        *ARENA_PUSH(&builder->scratch, builder->anchors, builder->anchor_count) = *built;
    }
    return true;
}

static bool has_no_odd_break(Builder *builder) {
    Bytes text = builder->diagnostics->text;
    size_t at = text_find_odd_break(text);
    return at == text.size ||
           REFUSE(builder, text_mark(text, at),
                  "an unseen Unicode line separator; remove it, or start a new line");
}

/* libyaml compares each of these with all before it, and no file of the game's needs one. */
static bool has_no_tag_directive(Builder *builder) {
    Bytes text = builder->diagnostics->text;
    for (size_t at = text_start(text); at + 4 < text.size; at = text_next_line(text, at)) {
        if (memcmp(text.data + at, "%TAG", 4) != 0) continue;
        return REFUSE(builder, text_mark(text, at), "a %%TAG directive is not allowed; remove it");
    }
    return true;
}

static bool build_document(Builder *builder, Document *document) {
    Diagnostics *diagnostics = builder->diagnostics;
    if (!next_event(builder)) return false;
    yaml_encoding_t encoding = builder->event.data.stream_start.encoding;
    if (encoding != YAML_UTF8_ENCODING) {
        document->encoding = encoding == YAML_UTF16LE_ENCODING ? "UTF-16LE" : "UTF-16BE";
        diagnostics->text =
            text_convert(builder->arena, diagnostics->text, document->encoding, "UTF-8");
    }
    document->text = diagnostics->text;
    builder->offset = text_start(document->text);

    if (!has_no_odd_break(builder) || !has_no_tag_directive(builder) || !next_event(builder))
        return false;
    if (builder->event.type == YAML_STREAM_END_EVENT) {
        return REFUSE(builder, ((Mark){1, 1}), "the file is empty; expected lines of key: value");
    }
    Built root;
    if (!next_event(builder) || !build(builder, 0, &root)) return false;
    document->root = root.node;
    if (!next_event(builder)) return false; /* the document's end */
    return next_event(builder) && (builder->event.type == YAML_STREAM_END_EVENT ||
                                   REFUSE(builder, mark_of(builder->event.start_mark),
                                          "a second document starts here; expected one in a file"));
}

bool document_parse(Arena *arena, Document *document, Diagnostics *diagnostics) {
    Builder builder = {.arena = arena, .diagnostics = diagnostics, .anchor_names.exact = true};
    Bytes text = diagnostics->text;
    *document = (Document){0};
    if (!yaml_parser_initialize(&builder.parser)) {
        return REFUSE(&builder, ((Mark){1, 1}), "there is not enough memory to read it");
    }
    yaml_parser_set_input_string(&builder.parser, (const yaml_char_t *)(text.size ? text.data : ""),
                                 text.size);
    bool parsed = build_document(&builder, document);
    yaml_event_delete(&builder.event);
    yaml_parser_delete(&builder.parser);
    arena_free(&builder.scratch);
    return parsed;
}

const YamlNode *yaml_find(const YamlNode *map, const char *key) {
    if (!map || map->kind != YAML_MAP) return NULL;
    for (int i = 0; i < map->count; i += 2) {
        if (names_match(map->items[i].text, key)) return &map->items[i + 1];
    }
    return NULL;
}

bool yaml_is_merge(const YamlNode *key) {
    return strcmp(key->text, "<<") == 0;
}

int yaml_own_count(const YamlNode *collection) {
    int count = collection->count;
    while (count > 0 && collection->items[count - 1].inherited) count--;
    return count;
}

bool yaml_means_blank(const char *text) {
    return text[0] == '\0' || strcmp(text, "~") == 0 || names_match(text, "null");
}

#include "level/edit.h"

#include "level/emitter.h"
#include "level/names.h"
#include "level/splice.h"
#include "level/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_STEP = 64 }; /* bytes in one key of a path */

/* How far a path leads into a document. */
typedef struct Trail {
    Document document;
    const YamlNode *nodes[MAX_NESTING + 1]; /* from the root down */
    int depth;                              /* of the last of them */
    const char *rest;                       /* of the path; "" if it is all there */
} Trail;

/* Of a map's keys only those that count: not `<<`, and not what a merge repeats. */
static void emit_node(Emitter *emitter, Arena *scratch, const YamlNode *node) {
    if (node->kind == YAML_SCALAR) {
        emit_scalar(emitter, node->text);
        return;
    }
    emit_open(emitter, node->kind, true);
    NameIndex keys = {0};
    for (int i = 0; i < node->count; i++) {
        if (node->kind == YAML_MAP) {
            const YamlNode *key = &node->items[i++];
            int *first = name_index_slot(&keys, scratch, key->text);
            if (*first == NONE) *first = i;
            if (*first != i || key[1].blank || yaml_is_merge(key)) continue;
            emit_scalar(emitter, key->text);
        }
        emit_node(emitter, scratch, &node->items[i]);
    }
    emit_close(emitter, node->kind);
}

const char *edit_spell(Edit *edit, const YamlNode *node) {
    /* What is safe between brackets is safe anywhere. */
    Emitter emitter;
    emitter_start(&emitter);
    Arena scratch = {0};
    emit_node(&emitter, &scratch, &(YamlNode){.kind = YAML_LIST, .items = node, .count = 1});
    arena_free(&scratch);
    char *bracketed = emitter_finish(&emitter, edit->arena);
    if (!bracketed) {
        edit_refuse(edit, "that text is not UTF-8");
        return "";
    }
    *strrchr(bracketed, ']') = '\0';
    return bracketed + 1;
}

const char *edit_quote(Edit *edit, const char *text) {
    return edit_spell(edit, &(YamlNode){.text = text});
}

static const char *after_step(const char *path) {
    path += strcspn(path, "/");
    return path + (*path == '/');
}

static const YamlNode *take_step(const YamlNode *node, const char *path) {
    if (node->kind == YAML_LIST && isdigit((unsigned char)*path)) {
        long index = strtol(path, NULL, 10);
        return index < node->count ? &node->items[index] : NULL;
    }
    char key[MAX_STEP];
    snprintf(key, sizeof key, "%.*s", (int)strcspn(path, "/"), path);
    return yaml_find(node, key);
}

const YamlNode *yaml_follow(const YamlNode *root, const char *path) {
    for (; root && *path; path = after_step(path)) root = take_step(root, path);
    return root;
}

static bool parse(Edit *edit, Arena *scratch, Bytes text, Document *document) {
    Diagnostics diagnostics = {.arena = scratch, .text = text};
    if (edit->failed) return false;
    if (document_parse(scratch, document, &diagnostics)) return true;
    edit_refuse(edit, "%s", diagnostics.items[0].message);
    return false;
}

bool edit_has(Edit *edit, const char *path) {
    Arena scratch = {0};
    Document document;
    bool has = parse(edit, &scratch, edit->text, &document) && yaml_follow(&document.root, path);
    arena_free(&scratch);
    return has;
}

static void store(Edit *edit, const Document *document, Bytes text) {
    edit->text = document->encoding ? text_convert(edit->arena, text, "UTF-8", document->encoding)
                                    : arena_copy_bytes(edit->arena, text);
}

/* Gives a collection its own copy of an entry that it only borrows, or braces to a bare one. */
static void write_out(Edit *edit, Arena *scratch, const Trail *trail, const YamlNode *entry) {
    const YamlNode *collection = trail->nodes[trail->depth];
    Bytes text = trail->document.text;
    const char *value = edit_spell(edit, entry);
    if (entry->inherited) {
        text = splice_add(scratch, text, collection,
                          arena_format(scratch, "%s: %s", entry[-1].text, value));
    } else {
        text = splice_replace(scratch, text, collection, entry, value);
    }
    store(edit, &trail->document, text);
}

/* libyaml skips one at the start of any line, where it would upset the count of the indentation. */
static bool has_no_stray_mark(Edit *edit, Bytes text) {
    for (size_t at = text_start(text); at < text.size; at = text_next_line(text, at)) {
        if (text_start((Bytes){text.data + at, text.size - at}) == 0) continue;
        edit_refuse(edit,
                    "line %d starts with an unseen byte-order mark; remove it in a text editor",
                    text_mark(text, at).line);
        return false;
    }
    return true;
}

/* Follows a path as far as it goes, through nodes that belong to this place in the text. */
static bool walk(Edit *edit, Arena *scratch, const char *path, Trail *trail) {
    *trail = (Trail){.rest = path};
    if (!parse(edit, scratch, edit->text, &trail->document)) return false;
    if (!has_no_stray_mark(edit, trail->document.text)) return false;
    trail->nodes[0] = &trail->document.root;
    for (; *trail->rest; trail->rest = after_step(trail->rest)) {
        const YamlNode *next = take_step(trail->nodes[trail->depth], trail->rest);
        if (!next) break;
        if (next->alias || next->inherited || next->bare) {
            write_out(edit, scratch, trail, next);
            return walk(edit, scratch, path, trail);
        }
        trail->nodes[++trail->depth] = next;
    }
    return true;
}

/* "a/b" and "1" make "a: {b: 1}". */
static const char *nest(Arena *arena, const char *path, const char *value) {
    const char *rest = after_step(path);
    if (*rest) value = arena_format(arena, "{%s}", nest(arena, rest, value));
    return arena_format(arena, "%.*s: %s", (int)strcspn(path, "/"), path, value);
}

static void set(Edit *edit, Arena *scratch, const Trail *trail, const char *value) {
    const YamlNode *node = trail->nodes[trail->depth];
    Bytes text = trail->document.text;
    if (*trail->rest && node->kind == YAML_MAP) {
        text = splice_add(scratch, text, node, nest(scratch, trail->rest, value));
    } else if (trail->depth > 0 && (!*trail->rest || node->blank)) {
        if (*trail->rest) value = arena_format(scratch, "{%s}", nest(scratch, trail->rest, value));
        text = splice_replace(scratch, text, trail->nodes[trail->depth - 1], node, value);
    } else {
        edit_refuse(edit, "line %d has no place for '%s'", node->mark.line, trail->rest);
    }
    store(edit, &trail->document, text);
}

void edit_set(Edit *edit, const char *path, const char *value) {
    Arena scratch = {0};
    Trail trail;
    if (walk(edit, &scratch, path, &trail)) set(edit, &scratch, &trail, value);
    arena_free(&scratch);
}

static bool is_inherited(const YamlNode *map, const char *key) {
    for (int i = yaml_own_count(map); i < map->count; i += 2) {
        if (names_match(map->items[i].text, key)) return true;
    }
    return false;
}

static void remove_entry(Edit *edit, Arena *scratch, const Trail *trail) {
    int depth = trail->depth;
    const YamlNode *const *nodes = trail->nodes;
    while (depth > 1 && nodes[depth - 2]->kind == YAML_MAP &&
           nodes[depth - 1]->count == (nodes[depth - 1]->kind == YAML_MAP ? 2 : 1)) {
        depth--;
    }
    const YamlNode *collection = nodes[depth - 1], *entry = nodes[depth];
    if (collection->kind == YAML_MAP && is_inherited(collection, entry[-1].text)) {
        edit_refuse(edit, "'%s' comes in through << on line %d; remove it from the anchor",
                    entry[-1].text, collection->mark.line);
        return;
    }
    store(edit, &trail->document, splice_remove(scratch, trail->document.text, collection, entry));
}

void edit_remove(Edit *edit, const char *path) {
    Arena scratch = {0};
    Trail trail;
    Bytes before = edit->text;
    if (walk(edit, &scratch, path, &trail) && !*trail.rest && trail.depth > 0) {
        remove_entry(edit, &scratch, &trail);
    } else {
        edit->text = before; /* with no alias written out for nothing */
    }
    arena_free(&scratch);
}

/* A map's keys, one to a line. */
static const char *unfold(Edit *edit, Arena *scratch, const char *value) {
    Document item;
    if (!parse(edit, scratch, bytes_of(value), &item) || item.root.kind != YAML_MAP) return value;
    const char *lines = "";
    for (const YamlNode *key = item.root.items; key < item.root.items + item.root.count; key += 2) {
        lines = arena_format(scratch, "%s%s: %s\n", lines, key->text, edit_spell(edit, key + 1));
    }
    return *lines ? lines : value;
}

static void append(Edit *edit, Arena *scratch, const Trail *trail, const char *value) {
    const YamlNode *node = trail->nodes[trail->depth];
    Bytes text = trail->document.text;
    if (!*trail->rest && node->kind == YAML_LIST) {
        const YamlNode *last = node->flow ? node : &node->items[node->count - 1];
        bool unfolded = last->kind == YAML_MAP && !last->flow;
        text = splice_add(scratch, text, node, unfolded ? unfold(edit, scratch, value) : value);
    } else if (trail->depth == 0 && !node->flow && node->kind == YAML_MAP) {
        text = splice_add_section(scratch, text, node,
                                  arena_format(scratch, "%s:\n  - %s", trail->rest, value));
    } else if (!*trail->rest && node->start == node->end && !trail->nodes[trail->depth - 1]->flow) {
        text = splice_add_under(scratch, text, node, arena_format(scratch, "- %s", value));
    } else {
        bool single = !*trail->rest && !node->blank;
        const char *first = single ? arena_format(scratch, "%s, ", edit_spell(edit, node)) : "";
        set(edit, scratch, trail, arena_format(scratch, "[%s%s]", first, value));
        return;
    }
    store(edit, &trail->document, text);
}

void edit_append(Edit *edit, const char *path, const char *value) {
    Arena scratch = {0};
    Trail trail;
    if (walk(edit, &scratch, path, &trail)) append(edit, &scratch, &trail, value);
    arena_free(&scratch);
}

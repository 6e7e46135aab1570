#include "level/splice.h"

#include "level/text.h"

#include <string.h>

enum { INDENT = 2 };

static bool is_one_of(Bytes text, size_t at, const char *characters) {
    return at < text.size && strchr(characters, text.data[at]);
}

static Bytes splice(Arena *arena, Bytes text, size_t start, size_t end, const char *insert) {
    assert(start <= end && end <= text.size);
    /* A comment may touch a quote, a comma or a bracket, but would be part of a plain value. */
    bool touches = *insert || (start > 0 && !is_one_of(text, start - 1, " \t\r\n"));
    if (touches && is_one_of(text, end, "#")) insert = arena_format(arena, "%s ", insert);
    const char *spliced = arena_format(arena, "%.*s%s%.*s", (int)start, text.data, insert,
                                       (int)(text.size - end), text.data + end);
    return bytes_of(spliced);
}

static size_t skip_spaces(Bytes text, size_t at) {
    while (is_one_of(text, at, " \t")) at++;
    return at;
}

/* Past spaces, line breaks and comments. */
static size_t skip_trivia(Bytes text, size_t at) {
    while (is_one_of(text, at, " \t\r\n#"))
        at = text.data[at] == '#' ? text_line_end(text, at) : at + 1;
    return at;
}

/* Where a node's value starts, after any anchor or tag. */
static size_t content_start(Bytes text, const YamlNode *node) {
    size_t at = node->start;
    while (at < node->end && is_one_of(text, at, "&!")) {
        const char *ends = text.data[at] == '&' ? " \t\r\n?:%@`" : " \t\r\n";
        while (at < node->end && !is_one_of(text, at, ends)) at++;
        if (at < node->end) at = skip_trivia(text, at);
    }
    return at;
}

static bool starts_its_line(Bytes text, size_t at) {
    return skip_spaces(text, text_line_start(text, at)) == at;
}

Bytes splice_replace(Arena *arena, Bytes text, const YamlNode *collection, const YamlNode *entry,
                     const char *value) {
    if (collection->kind == YAML_MAP && !is_one_of(text, skip_trivia(text, entry[-1].end), ":"))
        return splice(arena, text, entry[-1].end, entry[-1].end,
                      arena_format(arena, ": %s ", value));
    bool block = entry->kind != YAML_SCALAR && !entry->flow && !entry->alias;
    if (block && collection->kind == YAML_MAP) {
        return splice(arena, text, entry[-1].end, entry->end, arena_format(arena, ": %s", value));
    }
    size_t start = content_start(text, entry);
    bool touches_anchor = start > entry->start && !is_one_of(text, start - 1, " \t\r\n");
    if (start == entry->end || touches_anchor) value = arena_format(arena, " %s", value);
    return splice(arena, text, start, entry->end, value);
}

/* The start of the line before the one that starts here, if there is one. */
static size_t line_above(Bytes text, size_t start) {
    if (start > 0 && text.data[start - 1] == '\n') start--;
    if (start > 0 && text.data[start - 1] == '\r') start--;
    return text_line_start(text, start);
}

/* Cuts out a part, with its lines if nothing but a comment would be left of them. */
static Bytes cut(Arena *arena, Bytes text, size_t start, size_t end) {
    size_t after = skip_spaces(text, end);
    if (!starts_its_line(text, start) || (after < text.size && !is_one_of(text, after, "\r\n#"))) {
        return splice(arena, text, start, after, "");
    }
    start = text_line_start(text, start);
    end = text_next_line(text, end);
    /* What stood between empty lines takes one of them along. */
    size_t above = line_above(text, start);
    if (above < start && is_one_of(text, above, "\r\n") &&
        (end == text.size || is_one_of(text, end, "\r\n")))
        start = above;
    /* A text that had no final line break gets none. */
    if (!is_one_of(text, end - 1, "\r\n") && line_above(text, start) < start) {
        start = text_line_end(text, line_above(text, start));
    }
    return splice(arena, text, start, end, "");
}

static Bytes remove_from_flow(Arena *arena, Bytes text, const YamlNode *collection,
                              const YamlNode *first, const YamlNode *entry) {
    size_t comma = skip_trivia(text, entry->end);
    if (is_one_of(text, comma, ",")) {
        return cut(arena, splice(arena, text, comma, comma + 1, ""), first->start, entry->end);
    }
    if (first == collection->items) return cut(arena, text, first->start, entry->end);
    comma = skip_trivia(text, first[-1].end);
    if (skip_spaces(text, comma + 1) == first->start)
        return splice(arena, text, comma, entry->end, "");
    return splice(arena, cut(arena, text, first->start, entry->end), comma, comma + 1, "");
}

static size_t dash_of(Bytes text, const YamlNode *list, const YamlNode *item) {
    return item == list->items ? content_start(text, list) : skip_trivia(text, item[-1].end);
}

Bytes splice_remove(Arena *arena, Bytes text, const YamlNode *collection, const YamlNode *entry) {
    const YamlNode *first = collection->kind == YAML_MAP ? entry - 1 : entry;
    if (collection->flow) return remove_from_flow(arena, text, collection, first, entry);
    if (collection->kind == YAML_LIST)
        return cut(arena, text, dash_of(text, collection, entry), entry->end);

    /* A key that shares its line with a list's dash leaves that place to the next. */
    size_t next = skip_spaces(text, text_next_line(text, entry->end));
    bool followed =
        entry + 1 < collection->items + yaml_own_count(collection) && entry[1].start == next;
    if (followed && !starts_its_line(text, first->start))
        return splice(arena, text, first->start, next, "");
    return cut(arena, text, first->start, entry->end);
}

/* Inserts lines, each after a line break like the text's first and so many spaces. */
static Bytes insert_lines(Arena *arena, Bytes text, size_t at, size_t indent, const char *lines) {
    size_t first = text_line_end(text, 0), size = text_next_line(text, 0) - first;
    const char *line_break = size ? arena_copy(arena, text.data + first, size) : "\n";
    const char *block = "";
    for (const char *line = lines; *line; line += strcspn(line, "\n"), line += *line == '\n') {
        int length = (int)strcspn(line, "\n");
        block = arena_format(arena, "%s%s%*s%.*s", block, line_break, length ? (int)indent : 0, "",
                             length, line);
    }
    return splice(arena, text, at, at, block);
}

static size_t column_of(Bytes text, size_t at) {
    return at - text_line_start(text, at);
}

/* Of a block's entries. Each starts with a dash, a `?`, or a key and any anchor of its own. */
static size_t indent_of(Bytes text, const YamlNode *block) {
    size_t start = content_start(text, block);
    return column_of(text, start < block->items->start ? start : block->items->start);
}

static Bytes add_to_flow(Arena *arena, Bytes text, const YamlNode *collection, const char *entry) {
    int count = yaml_own_count(collection);
    if (count == 0) return splice(arena, text, collection->end - 1, collection->end - 1, entry);

    const YamlNode *last = &collection->items[count - 1];
    size_t start = collection->kind == YAML_MAP ? last[-1].start : last->start;
    if (!starts_its_line(text, start)) {
        return splice(arena, text, last->end, last->end, arena_format(arena, ", %s", entry));
    }
    /* One to a line. The comment after the last entry stays beside it. */
    size_t end = text_line_end(text, last->end), comma = skip_trivia(text, last->end);
    if (end >= collection->end) end = last->end;
    bool trailing = is_one_of(text, comma, ",") && comma < end;
    text = insert_lines(arena, text, end, column_of(text, start),
                        arena_format(arena, "%s%s", entry, trailing ? "," : ""));
    return trailing ? text : splice(arena, text, last->end, last->end, ",");
}

Bytes splice_add(Arena *arena, Bytes text, const YamlNode *collection, const char *lines) {
    if (collection->flow) return add_to_flow(arena, text, collection, lines);
    size_t end = text_line_end(text, collection->end);
    size_t indent = indent_of(text, collection);
    if (collection->kind == YAML_MAP) return insert_lines(arena, text, end, indent, lines);
    size_t first = strcspn(lines, "\n");
    if (lines[first]) text = insert_lines(arena, text, end, indent + INDENT, lines + first + 1);
    return insert_lines(arena, text, end, indent, arena_format(arena, "- %.*s", (int)first, lines));
}

Bytes splice_add_section(Arena *arena, Bytes text, const YamlNode *root, const char *lines) {
    size_t end = skip_trivia(text, root->end);
    while (is_one_of(text, end - 1, " \t\r\n")) end--;
    return insert_lines(arena, text, text_line_end(text, end), indent_of(text, root),
                        arena_format(arena, "\n%s", lines));
}

Bytes splice_add_under(Arena *arena, Bytes text, const YamlNode *value, const char *lines) {
    size_t indent = column_of(text, value[-1].start) + INDENT;
    return insert_lines(arena, text, text_line_end(text, value->end), indent, lines);
}

/* The editor's changes to a text of any layout. One may be refused, or leave a text that does not
 * parse, which the editor refuses too; but it must not quietly mean something else. */
#include "base/random.h"
#include "fuzz/fuzzer.h"
#include "level/edit.h"

enum { EDITS = 4 };

static bool parse(Arena *arena, Bytes text, Document *document) {
    return document_parse(arena, document, &(Diagnostics){.arena = arena, .text = text});
}

/* As every key of a level is. */
static bool is_word(const char *key) {
    size_t length = strspn(key, "abcdefghijklmnopqrstuvwxyz_");
    return length > 0 && length < 20 && !key[length];
}

/* It ends in a slash. */
static const char *random_path(Arena *arena, const YamlNode *node, Random *random) {
    const char *path = "";
    while (node->count > 0 && (!*path || random_below(random, 4) > 0)) {
        int index = random_below(random, node->count);
        const char *step = node->kind == YAML_MAP ? node->items[index - index % 2].text
                                                  : arena_format(arena, "%d", index);
        if (node->kind == YAML_MAP && !is_word(step)) break;
        path = arena_format(arena, "%s%s/", path, step);
        node = yaml_follow(node, step);
    }
    return path;
}

static void edit_at_random(Edit *edit, const YamlNode *root, Random *random) {
    const char *path = random_path(edit->arena, root, random), *written = NULL;
    const YamlNode *node = yaml_follow(root, path);
    int action = random_below(random, 3);
    if (action == 0) {
        edit_remove(edit, path);
    } else if (action == 1 && node->kind == YAML_LIST && *path) {
        edit_append(edit, path, "{added: 7}");
        written = arena_format(edit->arena, "%s%d/added", path, node->count);
    } else {
        written = node->kind == YAML_MAP ? arena_format(edit->arena, "%sadded", path) : path;
        edit_set(edit, written, "7");
    }
    Document after;
    if (!written || edit->failed || !parse(edit->arena, edit->text, &after)) return;
    const YamlNode *value = yaml_follow(&after.root, written);
    assert(value && strcmp(value->text, "7") == 0);
}

void fuzz(Arena *arena, Bytes input) {
    Random random = {input.size};
    Edit edit = {arena, input};
    Document document;
    for (int i = 0; i < EDITS && !edit.failed && parse(arena, edit.text, &document); i++)
        edit_at_random(&edit, &document.root, &random);
}

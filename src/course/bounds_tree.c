#include "course/bounds_tree.h"

#include <stdlib.h>

typedef struct Entry {
    float key;
    int item;
} Entry;

static int compare_entries(const void *left, const void *right) {
    const Entry *a = left, *b = right;
    return a->key != b->key ? (a->key > b->key) - (a->key < b->key) : a->item - b->item;
}

static int longest_axis(Bounds bounds) {
    vec3s size = glms_vec3_sub(bounds.high, bounds.low);
    int axis = size.y > size.x;
    return size.z > size.raw[axis] ? 2 : axis;
}

static void add_branch(BoundsTree *tree, const Bounds *items, Entry *entries, int count) {
    BoundsNode *node = &tree->nodes[tree->count++];
    node->bounds = items[entries[0].item];
    node->item = count == 1 ? entries[0].item : NONE;
    for (int i = 1; i < count; i++)
        node->bounds = bounds_join(node->bounds, items[entries[i].item]);

    if (count > 1) {
        int axis = longest_axis(node->bounds);
        for (int i = 0; i < count; i++) {
            const Bounds *item = &items[entries[i].item];
            entries[i].key = item->low.raw[axis] + item->high.raw[axis];
        }
        qsort(entries, (size_t)count, sizeof *entries, compare_entries);
        add_branch(tree, items, entries, count / 2);
        add_branch(tree, items, entries + count / 2, count - count / 2);
    }
    node->after = tree->count;
}

BoundsTree bounds_tree_build(Arena *arena, const Bounds *items, int count) {
    BoundsTree tree = {.nodes = ARENA_NEW(arena, BoundsNode, 2 * count)};
    Entry *entries = ARENA_NEW(arena, Entry, count);
    for (int i = 0; i < count; i++) entries[i].item = i;
    if (count > 0) add_branch(&tree, items, entries, count);
    return tree;
}

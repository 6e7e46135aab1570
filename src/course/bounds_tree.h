/* A tree of boxes, for finding the few items near a place among thousands. */
#pragma once

#include "base/arena.h"
#include "base/vector.h"

typedef struct Bounds {
    vec3s low, high;
} Bounds;

static inline Bounds bounds_round(vec3s center, float radius) {
    return (Bounds){glms_vec3_subs(center, radius), glms_vec3_adds(center, radius)};
}

static inline Bounds bounds_join(Bounds a, Bounds b) {
    return (Bounds){glms_vec3_minv(a.low, b.low), glms_vec3_maxv(a.high, b.high)};
}

static inline bool bounds_overlap(const Bounds *a, const Bounds *b) {
    return (a->low.x <= b->high.x) & (b->low.x <= a->high.x) & (a->low.y <= b->high.y) &
           (b->low.y <= a->high.y) & (a->low.z <= b->high.z) & (b->low.z <= a->high.z);
}

typedef struct BoundsNode {
    Bounds bounds;
    int item;  /* NONE for a branch, whose children follow it */
    int after; /* the first node that is not below this one */
} BoundsNode;

typedef struct BoundsTree {
    BoundsNode *nodes;
    int count;
} BoundsTree;

BoundsTree bounds_tree_build(Arena *arena, const Bounds *items, int count);

/* Visits the items whose boxes overlap a box, in an order that the items alone decide:
 *
 *     for (Nearby near = nearby(&tree, box); nearby_next(&near);) use(near.item);
 */
typedef struct Nearby {
    const BoundsTree *tree;
    Bounds box;
    int node, item;
} Nearby;

static inline Nearby nearby(const BoundsTree *tree, Bounds box) {
    return (Nearby){tree, box, 0, NONE};
}

static inline bool nearby_next(Nearby *near) {
    while (near->node < near->tree->count) {
        const BoundsNode *node = &near->tree->nodes[near->node];
        bool overlaps = bounds_overlap(&node->bounds, &near->box);
        near->node = overlaps ? near->node + 1 : node->after;
        near->item = node->item;
        if (overlaps && node->item != NONE) return true;
    }
    return false;
}

#include "solver/queue.h"

static bool comes_before(QueueEntry a, QueueEntry b) {
    return a.cost < b.cost || (a.cost == b.cost && a.item < b.item);
}

void queue_push(Queue *queue, float cost, int item) {
    if (queue->count == queue->room) (void)ARENA_PUSH(queue->arena, queue->entries, queue->room);
    QueueEntry entry = {cost, item};
    int at = queue->count++;
    while (at > 0 && comes_before(entry, queue->entries[(at - 1) / 2])) {
        queue->entries[at] = queue->entries[(at - 1) / 2];
        at = (at - 1) / 2;
    }
    queue->entries[at] = entry;
}

bool queue_pop(Queue *queue, QueueEntry *entry) {
    if (queue->count == 0) return false;
    QueueEntry *entries = queue->entries;
    *entry = entries[0];
    QueueEntry last = entries[--queue->count];
    int at = 0;
    for (int child = 1; child < queue->count; child = 2 * at + 1) {
        if (child + 1 < queue->count && comes_before(entries[child + 1], entries[child])) child++;
        if (!comes_before(entries[child], last)) break;
        entries[at] = entries[child];
        at = child;
    }
    entries[at] = last;
    return true;
}

#include "editor/history.h"

#include <string.h>

typedef struct HistoryStep {
    size_t offset;
    Bytes removed, inserted;
} HistoryStep;

static Bytes copy_middle(Arena *arena, Bytes text, size_t head, size_t tail) {
    return arena_copy_bytes(arena, (Bytes){text.data + head, text.size - head - tail});
}

void history_add(History *history, Arena *arena, Bytes before, Bytes after) {
    size_t shorter = before.size < after.size ? before.size : after.size, head = 0, tail = 0;
    while (head < shorter && before.data[head] == after.data[head]) head++;
    while (head + tail < shorter &&
           before.data[before.size - 1 - tail] == after.data[after.size - 1 - tail]) {
        tail++;
    }
    history->count = history->done++;
    *ARENA_PUSH(arena, history->steps, history->count) = (HistoryStep){
        head, copy_middle(arena, before, head, tail), copy_middle(arena, after, head, tail)};
}

static Bytes exchange(Arena *arena, Bytes text, size_t offset, Bytes out, Bytes in) {
    assert(offset + out.size <= text.size && memcmp(text.data + offset, out.data, out.size) == 0);
    size_t tail = text.size - offset - out.size, size = offset + in.size + tail;
    char *data = ARENA_NEW(arena, char, size + 1);
    memcpy(data, text.data, offset);
    memcpy(data + offset, in.data, in.size);
    memcpy(data + offset + in.size, text.data + offset + out.size, tail);
    return (Bytes){data, size};
}

Bytes history_undo(History *history, Arena *arena, Bytes text) {
    assert(history_can_undo(history));
    const HistoryStep *step = &history->steps[--history->done];
    return exchange(arena, text, step->offset, step->inserted, step->removed);
}

Bytes history_redo(History *history, Arena *arena, Bytes text) {
    assert(history_can_redo(history));
    const HistoryStep *step = &history->steps[history->done++];
    return exchange(arena, text, step->offset, step->removed, step->inserted);
}

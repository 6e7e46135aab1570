#include "replay/table.h"

#include "base/exact.h"

#include <float.h>

/* A column's first byte: what each number in it is the difference from. */
typedef enum Coding {
    CODING_ZEROS, /* no numbers follow */
    CODING_VALUES,
    CODING_CHANGES,
    CODING_BENDS,
    CODING_NOISE, /* for a slow signal with noise on it: the mean of the last four */
    CODING_COUNT,
} Coding;

/* A number under FIRST_LARGE is one byte. A larger one is a byte from there up, which says whether
 * one to four bytes follow, and then its excess. Stick noise thus has one symbol for each value. */
enum { FIRST_LARGE = 252, MAX_NUMBER_BYTES = 1 + WORD_BYTES };

/* The last values of a column, newest first. All the arithmetic wraps, so any come back exactly. */
typedef struct History {
    uint32_t values[4];
} History;

static History remember(History history, uint32_t value) {
    return (History){{value, history.values[0], history.values[1], history.values[2]}};
}

static uint32_t predict(Coding coding, History history) {
    const uint32_t *last = history.values;
    switch (coding) {
    case CODING_CHANGES: return last[0];
    case CODING_BENDS: return 2 * last[0] - last[1];
    case CODING_NOISE: return (uint32_t)((int32_t)(last[0] + last[1] + last[2] + last[3] + 2) >> 2);
    default: return 0;
    }
}

static char *cell_at(const Table *table, int row, int column) {
    return (char *)table->rows + ((size_t)row * (size_t)table->width + (size_t)column) * WORD_BYTES;
}

static uint32_t cell_value(const Table *table, int row, int column) {
    uint32_t value;
    memcpy(&value, cell_at(table, row, column), sizeof value);
    return value;
}

static char *put_number(char *next, uint32_t number) {
    if (number < FIRST_LARGE) {
        *next = (char)number;
        return next + 1;
    }
    uint32_t excess = number - FIRST_LARGE;
    int length = 1 + (excess > 0xFF) + (excess > 0xFFFF) + (excess > 0xFFFFFF);
    *next = (char)(FIRST_LARGE + length - 1);
    word_put(next + 1, excess);
    return next + 1 + length;
}

static bool take_number(Bytes *rest, uint32_t *number) {
    if (rest->size == 0) return false;
    uint32_t first = (uint8_t)rest->data[0];
    size_t length = first < FIRST_LARGE ? 0 : first - FIRST_LARGE + 1;
    if (rest->size < 1 + length) return false;
    char excess[WORD_BYTES] = {0};
    memcpy(excess, rest->data + 1, length);
    *number = length ? FIRST_LARGE + word_get(excess) : first;
    *rest = (Bytes){rest->data + 1 + length, rest->size - 1 - length};
    return true;
}

/* 0, -1, 1, -2 become 0, 1, 2, 3, and back. */
static uint32_t fold(uint32_t difference) {
    return difference << 1 ^ (0 - (difference >> 31));
}

static uint32_t unfold(uint32_t number) {
    return number >> 1 ^ (0 - (number & 1));
}

static Bytes encode_column(const Table *table, int column, Coding coding, char *room) {
    char *next = room;
    *next++ = (char)coding;
    History history = {0};
    for (int row = 0; coding != CODING_ZEROS && row < table->count; row++) {
        uint32_t value = cell_value(table, row, column);
        next = put_number(next, fold(value - predict(coding, history)));
        history = remember(history, value);
    }
    return (Bytes){room, (size_t)(next - room)};
}

/* In proportion to the size that the best code for these bytes would give. */
static float entropy_of(Bytes bytes) {
    int counts[UINT8_MAX + 1] = {0};
    for (size_t i = 0; i < bytes.size; i++) counts[(uint8_t)bytes.data[i]]++;
    float sum = 0;
    for (int i = 0; i < COUNT_OF(counts); i++) {
        if (counts[i]) sum += (float)counts[i] * exact_log((float)bytes.size / (float)counts[i]);
    }
    return sum;
}

static bool is_all_zeros(const Table *table, int column) {
    for (int row = 0; row < table->count; row++) {
        if (cell_value(table, row, column) != 0) return false;
    }
    return true;
}

static Coding best_coding(const Table *table, int column, char *room) {
    if (is_all_zeros(table, column)) return CODING_ZEROS;
    Coding best = CODING_VALUES;
    float least = FLT_MAX;
    for (Coding coding = CODING_VALUES; coding < CODING_COUNT; coding++) {
        float cost = entropy_of(encode_column(table, column, coding, room));
        if (cost >= least) continue;
        best = coding;
        least = cost;
    }
    return best;
}

void table_write(Writer *writer, Table table) {
    Arena scratch = {0};
    Bytes *columns = ARENA_NEW(&scratch, Bytes, table.width);
    for (int column = 0; column < table.width; column++) {
        char *room = arena_allocate(&scratch, (size_t)table.count + 1, MAX_NUMBER_BYTES);
        columns[column] = encode_column(&table, column, best_coding(&table, column, room), room);
    }
    chunk_write_runs(writer, table.tag, columns, table.width);
    arena_free(&scratch);
}

static bool decode_column(const Table *table, int column, Bytes *rest) {
    uint32_t coding, number;
    if (!take_number(rest, &coding) || coding >= CODING_COUNT) return false;
    History history = {0};
    for (int row = 0; coding != CODING_ZEROS && row < table->count; row++) {
        if (!take_number(rest, &number)) return false;
        uint32_t value = predict(coding, history) + unfold(number);
        memcpy(cell_at(table, row, column), &value, sizeof value);
        history = remember(history, value);
    }
    return true;
}

bool table_read(Reader *reader, Table table, Error *error) {
    Bytes rest;
    if (!chunk_read(reader, table.tag, &rest, error)) return false;
    int column = 0;
    while (column < table.width && decode_column(&table, column, &rest)) column++;
    return (column == table.width && rest.size == 0) ||
           FAIL(error, "it is damaged: its %s chunk does not hold %d rows", table.tag, table.count);
}

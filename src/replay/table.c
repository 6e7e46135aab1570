#include "replay/table.h"

#include "base/exact.h"

#include <string.h>

/* A column's first byte: what each number in it is the difference from. */
typedef enum Coding {
    CODING_ZEROS, /* no numbers follow */
    CODING_VALUES,
    CODING_CHANGES,
    CODING_BENDS,
    CODING_NOISE, /* for a slow signal with noise on it: the mean of the last four */
    CODING_COUNT,
} Coding;

/* A number takes seven bits a byte, lowest first, with the top bit set on all but its last. */
enum { DIGIT_BITS = 7, MORE = 1 << DIGIT_BITS, MAX_NUMBER_BYTES = 5 };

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

static Bytes encode_column(const Table *table, int column, Coding coding, char *room) {
    char *next = room;
    *next++ = (char)coding;
    History history = {0};
    for (int row = 0; coding != CODING_ZEROS && row < table->count; row++) {
        uint32_t value = cell_value(table, row, column);
        uint32_t difference = value - predict(coding, history);
        uint32_t number =
            difference << 1 ^ (0 - (difference >> 31)); /* 0, -1, 1, -2 as 0, 1, 2, 3 */
        for (; number >= MORE; number >>= DIGIT_BITS) *next++ = (char)(number | MORE);
        *next++ = (char)number;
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

static Coding best_coding(const Table *table, int column, char *room) {
    int zeros = 0;
    while (zeros < table->count && cell_value(table, zeros, column) == 0) zeros++;
    Coding best = CODING_ZEROS;
    float least = 0;
    for (Coding coding = CODING_VALUES; zeros < table->count && coding < CODING_COUNT; coding++) {
        float cost = entropy_of(encode_column(table, column, coding, room));
        if (best != CODING_ZEROS && cost >= least) continue;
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

static bool take_number(Bytes *rest, uint32_t *number) {
    *number = 0;
    for (int i = 0; i < MAX_NUMBER_BYTES && rest->size > 0; i++) {
        uint32_t digit = (uint8_t)*rest->data++;
        rest->size--;
        *number |= (digit & (MORE - 1)) << (i * DIGIT_BITS);
        if (digit < MORE) return true;
    }
    return false;
}

static bool decode_column(const Table *table, int column, Bytes *rest) {
    uint32_t coding, number;
    if (!take_number(rest, &coding) || coding >= CODING_COUNT) return false;
    History history = {0};
    for (int row = 0; coding != CODING_ZEROS && row < table->count; row++) {
        if (!take_number(rest, &number)) return false;
        uint32_t value = predict(coding, history) + (number >> 1 ^ (0 - (number & 1)));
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

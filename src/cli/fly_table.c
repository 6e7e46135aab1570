#include "cli/fly_table.h"

#include "base/file.h"
#include "base/number.h"
#include "level/format.h"
#include "level/names.h"
#include "level/text.h"

#include <stdlib.h>
#include <string.h>

enum { COLUMN_COUNT = 4, MAX_CELLS = 64 };
static const char *const COLUMNS[COLUMN_COUNT] = {"alpha_deg", "cl", "cd", "cm"};
static const char SEPARATORS[] = ",;\t";

typedef struct Cells {
    char *items[MAX_CELLS];
    int count;
} Cells;

typedef struct Reader {
    Arena *arena;
    const Field *table;       /* as a level has it, for the limits */
    char separator;           /* 0 until the header has been read */
    int places[COLUMN_COUNT]; /* of each column among the cells */
    int cell_count;
    DiscTableRow *rows;
    int row_count;
} Reader;

static char *trimmed(char *cell) {
    static const char PADDING[] = " \t\"";
    cell += strspn(cell, PADDING);
    for (size_t size = strlen(cell); size > 0 && strchr(PADDING, cell[size - 1]); size--) {
        cell[size - 1] = '\0';
    }
    return cell;
}

/* Empty cells at the end are left out. */
static Cells split(Arena *arena, Bytes line, char separator) {
    Cells cells = {0};
    char *start = arena_copy(arena, line.data, line.size);
    bool quoted = false, ended = false;
    for (char *at = start; !ended && cells.count < MAX_CELLS; at++) {
        ended = *at == '\0';
        quoted ^= *at == '"';
        if (!ended && (quoted || *at != separator)) continue;
        *at = '\0';
        cells.items[cells.count++] = trimmed(start);
        start = at + 1;
    }
    while (cells.count > 0 && !*cells.items[cells.count - 1]) cells.count--;
    return cells;
}

static int find_cell(const Cells *cells, const char *name, int first) {
    for (int i = first; i < cells->count; i++) {
        if (names_match(cells->items[i], name)) return i;
    }
    return NONE;
}

/* The header is the first line that names the first column. */
static bool seek_header(Reader *reader, Bytes line, Error *error) {
    for (const char *separator = SEPARATORS; *separator && !reader->separator; separator++) {
        Cells cells = split(reader->arena, line, *separator);
        for (int i = 0; i < cells.count; i++) {
            char *space = strchr(cells.items[i], ' ');
            if (space) *space = '_';
        }
        if (find_cell(&cells, COLUMNS[0], 0) == NONE) continue;
        for (int i = 0; i < COLUMN_COUNT; i++) {
            int place = reader->places[i] = find_cell(&cells, COLUMNS[i], 0);
            if (place == NONE) return FAIL(error, "the header lacks the column %s", COLUMNS[i]);
            if (find_cell(&cells, COLUMNS[i], place + 1) != NONE) {
                return FAIL(error, "the header has the column %s twice", COLUMNS[i]);
            }
        }
        reader->separator = *separator;
        reader->cell_count = cells.count;
    }
    return true;
}

static bool read_cell(const Reader *reader, Cells *cells, int column, DiscTableRow *row,
                      Error *error) {
    const Field *field = &reader->table->item->schema->fields[column];
    int place = reader->places[column];
    if (place >= cells->count || !*cells->items[place]) {
        return FAIL(error, "%s is missing", COLUMNS[column]);
    }
    char *comma = strchr(cells->items[place], ',');
    if (comma) *comma = '.';
    double value;
    if (!number_parse_between(cells->items[place], field->least, field->most, &value, error)) {
        return FAIL(error, "%s: %s", COLUMNS[column], error->message);
    }
    memcpy((char *)row + field->offset, &(float){(float)value}, sizeof(float));
    return true;
}

static bool read_row(Reader *reader, Bytes line, Error *error) {
    Cells cells = split(reader->arena, line, reader->separator);
    if (cells.count == 0 || cells.items[0][0] == '#') return true;
    if (cells.count > reader->cell_count) {
        return FAIL(error, "%d cells, but the header has %d; is a comma used as a decimal mark?",
                    cells.count, reader->cell_count);
    }
    if (reader->row_count >= reader->table->most) {
        return FAIL(error, "more than %g rows", reader->table->most);
    }
    DiscTableRow *row = ARENA_PUSH(reader->arena, reader->rows, reader->row_count);
    for (int column = 0; column < COLUMN_COUNT; column++) {
        if (!read_cell(reader, &cells, column, row, error)) return false;
    }
    for (const DiscTableRow *earlier = reader->rows; earlier < row; earlier++) {
        if (earlier->alpha == row->alpha) {
            return FAIL(error, "a second row for alpha_deg %g", (double)row->alpha);
        }
    }
    return true;
}

static int by_alpha(const void *a, const void *b) {
    return ((const DiscTableRow *)a)->alpha < ((const DiscTableRow *)b)->alpha ? -1 : 1;
}

bool fly_table_read(Arena *arena, const char *path, DiscSpec *spec, Error *error) {
    Bytes text;
    if (!file_read(arena, path, MAX_LEVEL_BYTES, &text, error)) return false;
    if (memchr(text.data, 0, text.size)) {
        return FAIL(error, "%s: not UTF-8 text; save it as CSV in UTF-8, not UTF-16", path);
    }

    Reader reader = {.arena = arena, .table = schema_field(DISC_ITEM.schema, "table")};
    int number = 1;
    for (size_t at = text_start(text); at < text.size; at = text_next_line(text, at), number++) {
        Bytes line = {text.data + at, text_line_end(text, at) - at};
        if (!(reader.separator ? read_row : seek_header)(&reader, line, error)) {
            return FAIL(error, "%s:%d: %s", path, number, error->message);
        }
    }
    if (!reader.separator) return FAIL(error, "%s: no header; expected alpha_deg,cl,cd,cm", path);
    if (reader.row_count < 2) return FAIL(error, "%s: a table needs at least two rows", path);
    qsort(reader.rows, (size_t)reader.row_count, sizeof *reader.rows, by_alpha);
    spec->model = DISC_BY_TABLE;
    spec->table = reader.rows;
    spec->table_count = reader.row_count;
    return true;
}

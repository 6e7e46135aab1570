/* Rows of 32-bit numbers as one chunk. It is stored column by column, each as its differences from
 * whichever guess compresses best: smooth motion then costs a few bits a row, and what stands still
 * costs nothing. */
#pragma once

#include "replay/chunk.h"

typedef struct Table {
    const char *tag;
    void *rows;
    int count; /* of rows; the chunk does not store it */
    int width; /* numbers in a row */
} Table;

/* The table of an array of structs that hold only 32-bit numbers. */
#define TABLE_OF(tag, rows, count) ((Table){tag, rows, count, (int)(sizeof *(rows) / WORD_BYTES)})

void table_write(Writer *writer, Table table);

/* Fills the table's rows, which must start as zeros. */
bool table_read(Reader *reader, Table table, Error *error);

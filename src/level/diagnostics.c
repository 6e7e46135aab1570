#include "level/diagnostics.h"

#include "base/error.h"
#include "level/text.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { SHOWN_BEFORE = 70, SHOWN_IN_ALL = 110 }; /* characters of a long source line */

void diagnostics_add(Diagnostics *diagnostics, Mark mark, const char *format, ...) {
    diagnostics->found++;
    if (diagnostics->count == MAX_DIAGNOSTICS) {
        diagnostics->unlisted++;
        return;
    }
    Error error;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.message, sizeof error.message, format, arguments);
    va_end(arguments);
    const char *message = arena_copy(diagnostics->arena, error.message, strlen(error.message));
    *ARENA_PUSH(diagnostics->arena, diagnostics->items, diagnostics->count) =
        (Diagnostic){mark, message};
}

void diagnostics_warn(Diagnostics *diagnostics, Mark mark, const char *message) {
    if (diagnostics->count == MAX_DIAGNOSTICS) return;
    *ARENA_PUSH(diagnostics->arena, diagnostics->items, diagnostics->count) =
        (Diagnostic){mark, message, true};
}

static int compare(const void *first, const void *second) {
    const Diagnostic *a = first, *b = second;
    if (a->mark.line != b->mark.line) return a->mark.line - b->mark.line;
    if (a->mark.column != b->mark.column) return a->mark.column - b->mark.column;
    return strcmp(a->message, b->message);
}

static int sort(Diagnostic *items, int count) {
    if (count == 0) return 0;
    qsort(items, (size_t)count, sizeof *items, compare);
    int kept = 1;
    for (int i = 1; i < count; i++) {
        if (compare(&items[i], &items[kept - 1]) != 0) items[kept++] = items[i];
    }
    return kept;
}

void diagnostics_sort(Diagnostics *diagnostics) {
    diagnostics->count = sort(diagnostics->items, diagnostics->count);
}

/* A file must not be able to send control codes or broken UTF-8 to the terminal. */
static void print_safely(Bytes text, FILE *stream) {
    for (size_t at = 0, next; at < text.size; at = next) {
        next = text_next(text, at);
        int letter = text_letter(text, at);
        if (letter == NONE) {
            fputc('?', stream);
        } else if (letter < ' ' || (letter >= 0x7F && letter < 0xA0)) {
            fputc(' ', stream);
        } else {
            fwrite(text.data + at, 1, next - at, stream);
        }
    }
}

/* Only ever moves on, so that many faults in one long line cost one pass. */
typedef struct Cursor {
    Bytes text;
    size_t offset;
    Mark mark;
} Cursor;

static bool at_line_end(Bytes text, size_t offset) {
    return offset == text.size || text.data[offset] == '\n' || text.data[offset] == '\r';
}

static void advance(Cursor *cursor, Mark to) {
    for (; cursor->mark.line < to.line; cursor->mark = (Mark){cursor->mark.line + 1, 1}) {
        cursor->offset = text_next_line(cursor->text, cursor->offset);
    }
    for (; cursor->mark.column < to.column; cursor->mark.column++) {
        if (at_line_end(cursor->text, cursor->offset)) break;
        cursor->offset = text_next(cursor->text, cursor->offset);
    }
}

static void print_source(Cursor *cursor, Mark mark, FILE *stream) {
    advance(cursor, (Mark){mark.line, mark.column - SHOWN_BEFORE});
    size_t end = cursor->offset;
    for (int i = 0; i < SHOWN_IN_ALL && !at_line_end(cursor->text, end); i++) {
        end = text_next(cursor->text, end);
    }
    if (end == cursor->offset) return;
    fprintf(stream, "%5d | ", mark.line);
    print_safely((Bytes){cursor->text.data + cursor->offset, end - cursor->offset}, stream);
    fprintf(stream, "\n      | %*s^\n", mark.column - cursor->mark.column, "");
}

void diagnostics_print(const Diagnostics *diagnostics, FILE *stream) {
    Diagnostic items[MAX_DIAGNOSTICS];
    for (int i = 0; i < diagnostics->count; i++) items[i] = diagnostics->items[i];
    int count = sort(items, diagnostics->count);

    Cursor cursor = {diagnostics->text, text_start(diagnostics->text), {1, 1}};
    for (const Diagnostic *item = items; item < items + count; item++) {
        fprintf(stream, "%s:%d:%d: %s: ", diagnostics->path, item->mark.line, item->mark.column,
                item->warning ? "warning" : "error");
        print_safely(bytes_of(item->message), stream);
        fputc('\n', stream);
        print_source(&cursor, item->mark, stream);
    }
    if (diagnostics->unlisted > 0)
        fprintf(stream, "%s: and %d more faults\n", diagnostics->path, diagnostics->unlisted);
}

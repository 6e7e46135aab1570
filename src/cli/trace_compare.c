#include "cli/trace_compare.h"

#include "cli/run_report.h"

#include <errno.h>
#include <stdlib.h>

typedef struct Trace {
    const char *path;
    FILE *file;
    json_t *line; /* the last that was read, or NULL after the end */
} Trace;

static bool is_at_end(FILE *file) {
    char next;
    return fscanf(file, " %c", &next) != 1 || ungetc((unsigned char)next, file) == EOF;
}

static bool read_line(Trace *trace, int number, Error *error) {
    json_decref(trace->line);
    trace->line = NULL;
    if (number > 1 && is_at_end(trace->file)) return true;
    trace->line = json_loadf(trace->file, JSON_DISABLE_EOF_CHECK, NULL);
    return json_object_get(trace->line, "hash") ||
           FAIL(error, "%s is not a trace: expected a JSON object with a hash on line %d",
                trace->path, number);
}

/* A field that only one build has is passed over. */
static bool values_match(Arena *arena, const char *name, json_t *first, json_t *second,
                         Error *difference) {
    if (!first || !second || json_equal(first, second)) return true;
    const char *key;
    json_t *member;
    json_object_foreach(first, key, member) {
        const char *inner = arena_format(arena, "%s%s%s", name, *name ? "." : "", key);
        if (!values_match(arena, inner, member, json_object_get(second, key), difference))
            return false;
    }
    if (json_is_object(first)) return true;
    char *one = json_dumps(first, JSON_ENCODE_ANY | FLOAT_PRECISION);
    char *other = json_dumps(second, JSON_ENCODE_ANY | FLOAT_PRECISION);
    error_format(difference, "%s is %s and %s", name, one, other);
    free(one);
    free(other);
    return false;
}

/* The state is the cause of all else that differs, and the hash says the least. */
static bool lines_match(json_t *first, json_t *second, Error *difference) {
    Arena arena = {0};
    const char *const KEYS[] = {"state", "player", "disc"};
    bool match = true;
    for (int i = 0; match && i < COUNT_OF(KEYS); i++) {
        match = values_match(&arena, KEYS[i], json_object_get(first, KEYS[i]),
                             json_object_get(second, KEYS[i]), difference);
    }
    match = match && values_match(&arena, "", first, second, difference);
    arena_free(&arena);
    return match;
}

static bool compare_lines(Trace *first, Trace *second, Error *difference) {
    for (int tick = 1; read_line(first, tick, difference) && read_line(second, tick, difference);
         tick++) {
        if (!first->line && !second->line) return true;
        if (!first->line || !second->line) {
            return FAIL(difference, "the runs differ: %s ends before tick %d",
                        (first->line ? second : first)->path, tick);
        }
        if (!lines_match(first->line, second->line, difference)) {
            return FAIL(difference, "the runs differ: at tick %d, %s", tick, difference->message);
        }
    }
    return false;
}

static bool open_trace(Trace *trace, Error *error) {
    trace->file = fopen(trace->path, "r");
    return trace->file || FAIL(error, "cannot read %s: %s", trace->path, strerror(errno));
}

static void close_trace(Trace *trace) {
    if (trace->file) fclose(trace->file);
    json_decref(trace->line);
}

bool traces_match(const char *first_path, const char *second_path, Error *difference) {
    Trace first = {first_path}, second = {second_path};
    bool match = open_trace(&first, difference) && open_trace(&second, difference) &&
                 compare_lines(&first, &second, difference);
    close_trace(&first);
    close_trace(&second);
    return match;
}

#include "cli/run_report.h"

json_t *text_json(const char *text) {
    json_t *string = json_string(text);
    if (string) return string;
    Arena scratch = {0};
    char *ascii = arena_copy(&scratch, text, strlen(text));
    for (char *letter = ascii; *letter; letter++) {
        if ((uint8_t)*letter > INT8_MAX) *letter = '?';
    }
    string = json_string(ascii);
    arena_free(&scratch);
    return string;
}

json_t *hash_json(uint32_t hash) {
    return json_sprintf("%08x", hash);
}

json_t *outcome_json(const char *path, Outcome outcome) {
    return json_pack("{so si si sb sf si so}", "file", text_json(path), "ticks", outcome.ticks,
                     "strokes", outcome.strokes, "holed", outcome.holed, "seconds",
                     (double)outcome.clock / TICKS_PER_SECOND, "stars",
                     __builtin_popcount(outcome.stars), "hash", hash_json(outcome.hash));
}

void print_json_line(json_t *object) {
    json_dumpf(object, stdout, FLOAT_PRECISION);
    putchar('\n');
    json_decref(object);
}

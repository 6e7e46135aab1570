#include "replay/script_words.h"

#include "base/number.h"
#include "level/names.h"
#include "level/text.h"

#include <string.h>

static const char SPACES[] = " \t";
static const char OPERATORS[] = "=<>!";
static const char BREAKS[] = " \t=<>!#";

bool words_next_line(Words *words, Bytes *rest) {
    if (rest->size == 0) return false;
    words->line = (Bytes){rest->data, text_line_end(*rest, 0)};
    words->line_number++;
    size_t length = text_next_line(*rest, words->line.size);
    *rest = (Bytes){rest->data + length, rest->size - length};
    return true;
}

/* The end of a run of characters that are, or are not, in a set. */
static int skip(Bytes line, int at, const char *set, bool inside) {
    while (at < (int)line.size && (strchr(set, line.data[at]) != NULL) == inside) at++;
    return at;
}

static int end_of_word(Bytes line, int start) {
    if (line.data[start] == '"') return skip(line, start + 1, "\"", false) + 1;
    return int_max(skip(line, start, OPERATORS, true), skip(line, start, BREAKS, false));
}

static int copy_text(Words *words, int at, int start, int end) {
    memcpy(words->texts + at, words->line.data + start, (size_t)(end - start));
    words->texts[at + end - start] = '\0';
    return at + end - start + 1;
}

bool words_split(Words *words) {
    Bytes line = words->line;
    words->count = words->next = words->blamed = 0;
    int used = 0, start = skip(line, 0, SPACES, true);
    while (start < (int)line.size && line.data[start] != '#') {
        int end = end_of_word(line, start), quoted = line.data[start] == '"';
        words->blamed = int_min(start, MAX_LINE_BYTES);
        if (end > (int)line.size) return FAIL(&words->error, "this quote is never closed");
        if (end > MAX_LINE_BYTES || words->count == MAX_WORDS) {
            return FAIL(&words->error, "the line is longer than the limit of %d bytes or %d words",
                        MAX_LINE_BYTES, MAX_WORDS);
        }
        words->items[words->count].start = start;
        words->items[words->count].end = end;
        words->items[words->count++].text = used;
        used = copy_text(words, used, start + quoted, end - quoted);
        start = skip(line, end, SPACES, true);
    }
    return true;
}

const char *words_take(Words *words) {
    assert(words->count > 0);
    if (!words_left(words)) {
        words->blamed = words->items[words->count - 1].end;
        return "";
    }
    words->blamed = words->items[words->next].start;
    return words->texts + words->items[words->next++].text;
}

bool words_accept(Words *words, const char *word) {
    if (!words_left(words)) return false;
    if (!names_match(words->texts + words->items[words->next].text, word)) return false;
    words_take(words);
    return true;
}

const char *words_take_rest(Words *words) {
    int first = words->next;
    const char *text = words_take(words);
    if (words_left(words)) {
        copy_text(words, words->items[first].text, words->items[first].start,
                  words->items[words->count - 1].end);
    }
    words->next = words->count;
    return text;
}

bool words_take_number(Words *words, const char *what, double least, double most, double *value) {
    const char *text = words_take(words);
    if (!*text) return FAIL(&words->error, "expected a number for %s", what);
    return number_parse_between(text, least, most, value, &words->error) ||
           FAIL(&words->error, "%s: %s", what, words->error.message);
}

bool words_take_choice(Words *words, const char *what, const char *const *choices, int count,
                       int *index) {
    const char *text = words_take(words);
    for (*index = 0; *index < count; ++*index) {
        if (names_match(text, choices[*index])) return true;
    }
    Error *error = &words->error;
    if (*text) error_format(error, "unknown %s '%.40s'; expected", what, text);
    if (!*text) error_format(error, "the %s is missing; expected", what);
    for (int i = 0; i < count; i++) {
        const char *joint = i == 0 ? "" : (i + 1 < count ? "," : " or");
        error_format(error, "%s%s %s", error->message, joint, choices[i]);
    }
    return false;
}

void words_blame_unseen(Words *words) {
    Bytes line = words->line;
    int end = skip(line, words->blamed, BREAKS, false), length = (int)strlen(NO_BREAK_SPACE);
    for (int at = words->blamed; at < end; at++) {
        uint8_t code = (uint8_t)line.data[at];
        if (code < ' ') {
            error_format(&words->error, "a control code, 0x%02X, is here; delete it", code);
        } else if (at + length <= end && !memcmp(line.data + at, NO_BREAK_SPACE, (size_t)length)) {
            error_format(&words->error, "a no-break space is here; type an ordinary one");
        } else {
            continue;
        }
        words->blamed = at;
        return;
    }
}

Mark words_mark(const Words *words) {
    return (Mark){words->line_number, text_mark(words->line, (size_t)words->blamed).column};
}

bool words_need_quotes(const char *name) {
    return strpbrk(name, BREAKS) != NULL;
}

/* One line of a script as words. A run of = < > ! is a word of its own, double quotes make anything
 * one word, and # starts a comment. */
#pragma once

#include "base/error.h"
#include "level/diagnostics.h"

enum { MAX_WORDS = 32, MAX_LINE_BYTES = 1000 /* before any comment */ };

typedef struct Words {
    Bytes line;
    int line_number;
    int count;
    struct {
        int start, end; /* in the line, with any quotes */
        int text;       /* in `texts` */
    } items[MAX_WORDS];
    char texts[MAX_LINE_BYTES + MAX_WORDS + 1];
    int next;    /* the first that has not been taken */
    int blamed;  /* where in the line the word in question starts */
    Error error; /* set by whatever below is false */
} Words;

/* Cuts the first line off a text, and counts it. False if there is none. */
bool words_next_line(Words *words, Bytes *rest);

/* Splits the present line, and starts at its first word. */
bool words_split(Words *words);

static inline bool words_left(const Words *words) {
    return words->next < words->count;
}

/* The next word, or "" if there is none. */
const char *words_take(Words *words);

/* Takes the next word if it is this one, in any letter case. */
bool words_accept(Words *words, const char *word);

/* The rest of the line as one name, which may have spaces in it. */
const char *words_take_rest(Words *words);

/* `what` says what the number is for. */
bool words_take_number(Words *words, const char *what, double least, double most, double *value);

/* Takes one of the choices, and gives its index. */
bool words_take_choice(Words *words, const char *what, const char *const *choices, int count,
                       int *index);

/* After a fault: if the word in question has a character that cannot be seen, names that instead.
 */
void words_blame_unseen(Words *words);

/* The place of the word in question. */
Mark words_mark(const Words *words);

/* Whether a name would be taken for several words, or a comment. */
bool words_need_quotes(const char *name);

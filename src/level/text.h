/* Finding the way in UTF-8 text. */
#pragma once

#include "level/diagnostics.h"

/* Word processors and web pages put it where a space was typed, and it looks the same. */
#define NO_BREAK_SPACE "\xC2\xA0"

/* Where the text proper starts: after any byte-order mark. */
size_t text_start(Bytes text);

/* The offset of the next or the previous character. Neither leaves the text. */
size_t text_next(Bytes text, size_t offset);
size_t text_previous(Bytes text, size_t offset);

/* Whether a byte belongs to a character that began before it. */
bool text_continues(char byte);

/* The character at an offset, or NONE if it is broken. */
int text_letter(Bytes text, size_t offset);

/* Likewise the first of a string, which must have one, and moves past it. */
int text_take_letter(const char **text);

/* The start of the line that holds an offset, its end before the line break, and the start of the
 * next one. */
size_t text_line_start(Bytes text, size_t offset);
size_t text_line_end(Bytes text, size_t offset);
size_t text_next_line(Bytes text, size_t offset);

/* The offset of the first U+0085, U+2028 or U+2029, or the text's size. YAML breaks lines at these
 * too, where text editors and the functions above do not. */
size_t text_find_odd_break(Bytes text);

Mark text_mark(Bytes text, size_t offset);

/* The text in another encoding, as iconv names them, as far as it is valid. */
Bytes text_convert(Arena *arena, Bytes text, const char *from, const char *to);

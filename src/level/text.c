#include "level/text.h"

#include <iconv.h>
#include <string.h>
#include <utf8proc.h>

bool text_continues(char byte) {
    return (byte & 0xC0) == 0x80;
}

static bool breaks(char byte) {
    return byte == '\n' || byte == '\r';
}

size_t text_start(Bytes text) {
    return text.size >= 3 && memcmp(text.data, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

size_t text_next(Bytes text, size_t offset) {
    if (offset < text.size) offset++;
    while (offset < text.size && text_continues(text.data[offset])) offset++;
    return offset;
}

size_t text_previous(Bytes text, size_t offset) {
    if (offset > 0) offset--;
    while (offset > 0 && text_continues(text.data[offset])) offset--;
    return offset;
}

int text_letter(Bytes text, size_t offset) {
    int32_t letter;
    utf8proc_ssize_t size = (utf8proc_ssize_t)(text_next(text, offset) - offset);
    return utf8proc_iterate((const uint8_t *)text.data + offset, size, &letter) == size ? letter
                                                                                        : NONE;
}

int text_take_letter(const char **text) {
    if (!(**text & 0x80)) return *(*text)++;
    Bytes letter = {*text, 1};
    while (text_continues(letter.data[letter.size])) letter.size++;
    *text += letter.size;
    return text_letter(letter, 0);
}

size_t text_line_start(Bytes text, size_t offset) {
    size_t start = text_start(text);
    while (offset > start && !breaks(text.data[offset - 1])) offset--;
    return offset;
}

size_t text_line_end(Bytes text, size_t offset) {
    while (offset < text.size && !breaks(text.data[offset])) offset++;
    return offset;
}

size_t text_next_line(Bytes text, size_t offset) {
    offset = text_line_end(text, offset);
    if (offset < text.size && text.data[offset] == '\r') offset++;
    if (offset < text.size && text.data[offset] == '\n') offset++;
    return offset;
}

size_t text_find_odd_break(Bytes text) {
    static const char *const BREAKS[] = {"\xC2\x85", "\xE2\x80\xA8", "\xE2\x80\xA9"};
    for (size_t at = 0; at < text.size; at++) {
        for (int i = 0; i < COUNT_OF(BREAKS); i++) {
            size_t size = strlen(BREAKS[i]);
            if (text.data[at] == BREAKS[i][0] && size <= text.size - at &&
                memcmp(text.data + at, BREAKS[i], size) == 0)
                return at;
        }
    }
    return text.size;
}

Mark text_mark(Bytes text, size_t offset) {
    Mark mark = {1, 1};
    size_t at = text_start(text);
    for (; text_line_end(text, at) < offset; at = text_next_line(text, at)) {
        if (at == text.size) break;
        mark.line++;
    }
    for (; at < offset && at < text.size; at = text_next(text, at)) mark.column++;
    return mark;
}

Bytes text_convert(Arena *arena, Bytes text, const char *from, const char *to) {
    size_t room = 2 * text.size, left = text.size;
    char *input = arena_copy(arena, text.data, text.size);
    char *start = ARENA_NEW(arena, char, room + 1), *output = start;
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter != -1) {
        iconv(converter, &input, &left, &output, &room);
        iconv_close(converter);
    }
    return (Bytes){start, (size_t)(output - start)};
}

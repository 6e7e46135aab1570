/* The few definitions that every layer uses. */
#pragma once

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Has the compiler check a printf-like function's arguments. */
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

enum { NONE = -1 }; /* an index that names nothing */

/* Bytes that someone else owns. */
typedef struct Bytes {
    const char *data;
    size_t size;
} Bytes;

/* A text without its zero byte. */
static inline Bytes bytes_of(const char *text) {
    return (Bytes){text, strlen(text)};
}

static inline bool bytes_equal(Bytes a, Bytes b) {
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline int int_clamp(int value, int least, int most) {
    return int_min(int_max(value, least), most);
}

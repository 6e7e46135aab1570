/* 32-bit numbers as four bytes, little-endian on every machine. */
#pragma once

#include <stdint.h>

enum { WORD_BYTES = 4 };

static inline void word_put(char *bytes, uint32_t word) {
    bytes[0] = (char)word;
    bytes[1] = (char)(word >> 8);
    bytes[2] = (char)(word >> 16);
    bytes[3] = (char)(word >> 24);
}

static inline uint32_t word_get(const char *bytes) {
    const uint8_t *octets = (const uint8_t *)bytes;
    return octets[0] | (uint32_t)octets[1] << 8 | (uint32_t)octets[2] << 16 |
           (uint32_t)octets[3] << 24;
}

/* What the fuzzers share. Each NAME_fuzzer.c takes any bytes as one kind of file, and must neither
 * crash nor hang. scripts/fuzz searches for bytes that make it; CTest runs those in inputs/NAME. */
#pragma once

#include "sim/world.h"

/* Each fuzzer defines this. The arena is freed after it. */
void fuzz(Arena *arena, Bytes input);

/* libFuzzer's names. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);

/* A sound level, tests/runs/pond.yaml, with the game's discs. */
LevelSource fuzz_source(void);

/* Where a save can be written; nothing is there. */
const char *fuzz_save_path(void);

/* Prints the faults as a command would, to nowhere. */
void fuzz_print(const Diagnostics *diagnostics);

/* Builds and checks a level and, if its text has no faults, plays a few seconds of it at random. */
void fuzz_play(Arena *arena, LevelSource source);

void fuzz_check_frame(const Frame *frame);

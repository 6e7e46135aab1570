#include "fuzz/fuzzer.h"

void fuzz(Arena *arena, Bytes input) {
    LevelSource source = fuzz_source();
    source.text = input;
    fuzz_play(arena, source);
}

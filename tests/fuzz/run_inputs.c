/* Stands in for libFuzzer in an ordinary build: runs the files that it is given. */
#include "base/file.h"
#include "fuzz/fuzzer.h"

int main(int count, char **paths) {
    for (int i = 1; i < count; i++) {
        Arena arena = {0};
        Bytes input;
        Error error;
        fprintf(stderr, "%s\n", paths[i]);
        bool read = file_read(&arena, paths[i], MAX_LEVEL_BYTES, &input, &error);
        assert(read);
        fuzz(&arena, input);
        arena_free(&arena);
    }
    return count < 2;
}

#include "cli/dispatch.h"

#include <stdio.h>

int main(int count, char **words) {
    Status status = dispatch(count, words);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("hyzer: cannot write the output");
        return STATUS_FAILED;
    }
    return (int)status;
}

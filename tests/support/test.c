#include "support/test.h"

#include <string.h>

void check_between(double value, double least, double most, const char *what, const char *file,
                   int line) {
    if (value >= least && value <= most) return;
    print_error("%s is %.9g, outside %.9g to %.9g\n", what, value, least, most);
    _fail(file, line);
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (text && strstr(text, part)) return;
    print_error("\"%s\" does not contain \"%s\"\n", text ? text : "(null)", part);
    _fail(file, line);
}

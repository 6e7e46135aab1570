#include "base/number.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

bool number_parse(const char *text, double *value, Error *error) {
    /* strtod alone would also take "inf", "nan" and hexadecimal. The game never sets a locale. */
    char *end;
    *value = strtod(text, &end);
    bool decimal = text[strspn(text, "0123456789+-.eE")] == '\0';
    if (decimal && end != text && *end == '\0') {
        return isfinite(*value) || FAIL(error, "%.40s is too large a number", text);
    }
    if (end != text && end[0] == ',' && isdigit((unsigned char)end[1])) {
        return FAIL(error, "'%.40s' has a decimal comma; write a point, as in 1.5", text);
    }
    return FAIL(error, "'%.40s' is not a number", text);
}

bool number_parse_between(const char *text, double least, double most, double *value,
                          Error *error) {
    if (!number_parse(text, value, error)) return false;
    return (*value >= least && *value <= most) ||
           FAIL(error, "%.40s is out of range; expected %.10g to %.10g", text, least, most);
}

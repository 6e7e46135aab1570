#include "cli/display_options.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720, LEAST_SIDE = 64, MOST_SIDE = 8192 };

/* Reads one side of a size, and moves past it. */
static bool read_side(const char **text, int *side) {
    if (!isdigit((unsigned char)**text)) return false;
    char *end;
    long value = strtol(*text, &end, 10);
    *text = end;
    *side = (int)value;
    return value >= LEAST_SIDE && value <= MOST_SIDE;
}

static bool read_size(const char *text, DisplayOptions *options, Error *error) {
    const char *rest = text;
    bool valid = read_side(&rest, &options->width) && tolower((unsigned char)*rest++) == 'x' &&
                 read_side(&rest, &options->height) && *rest == '\0';
    return valid || FAIL(error, "--size is '%s'; expected WxH, each from %d to %d, like 1280x720",
                         text, LEAST_SIDE, MOST_SIDE);
}

static bool read_quality(const char *text, Quality *quality, Error *error) {
    for (*quality = QUALITY_LOW; *quality <= QUALITY_HIGH; ++*quality)
        if (strcasecmp(text, quality_name(*quality)) == 0) return true;
    return FAIL(error, "--quality is '%s'; expected low, medium or high", text);
}

bool display_options_read(const Arguments *arguments, DisplayOptions *options, Error *error) {
    const char *size = option_value(arguments, "size");
    const char *quality = option_value(arguments, "quality");
    *options = (DisplayOptions){size, quality, DEFAULT_WIDTH, DEFAULT_HEIGHT, QUALITY_HIGH};
    return (!size || read_size(size, options, error)) &&
           (!quality || read_quality(quality, &options->quality, error));
}

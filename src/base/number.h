/* Numbers as people type them: decimal, finite, and with a point whatever the locale. */
#pragma once

#include "base/error.h"

/* Reads a whole text as one number. The error quotes the text and names the cause, such as a
 * decimal comma. */
bool number_parse(const char *text, double *value, Error *error);

/* The same, and refuses a number outside least..most. */
bool number_parse_between(const char *text, double least, double most, double *value, Error *error);

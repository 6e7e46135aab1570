/* A failure that a person should read: what went wrong, and where. */
#pragma once

#include "base/common.h"

typedef struct Error {
    char message[1024];
} Error;

/* Sets the message. The arguments may include the present message, to put words round it. */
void error_format(Error *error, const char *format, ...) PRINTF_LIKE(2);

/* Sets the message and is false: `return FAIL(error, "no disc is called %s", name);` */
#define FAIL(error, ...) (error_format(error, __VA_ARGS__), false)

/* A message that shows in a corner of any screen for a few seconds. */
#pragma once

#include "ui/ui.h"

#include <stdarg.h>

typedef struct Notice {
    char message[sizeof(Error){0}.message];
    float seconds; /* left */
} Notice;

/* Takes the place of any that is showing. */
void notice_post(Notice *notice, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

void notice_draw(Notice *notice, Ui *ui);

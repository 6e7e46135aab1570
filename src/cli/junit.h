/* Test results as JUnit XML, which CI services display. */
#pragma once

#include "base/error.h"

typedef struct TestCase {
    const char *name;
    const char *report; /* what it printed */
    bool failed;
    double seconds;
} TestCase;

bool junit_write(const char *path, const TestCase *cases, int count, Error *error);

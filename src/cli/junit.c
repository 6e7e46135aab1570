#include "cli/junit.h"

#include "base/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void put_escaped(FILE *xml, const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (strchr("<>&\"'", text[i])) {
            fprintf(xml, "&#%d;", text[i]);
        } else {
            fputc(text[i], xml);
        }
    }
}

static void put_case(FILE *xml, const TestCase *test) {
    fputs("  <testcase classname=\"hyzer\" name=\"", xml);
    put_escaped(xml, test->name, strlen(test->name));
    fprintf(xml, "\" time=\"%.3f\">\n", test->seconds);
    if (test->failed) {
        fputs("    <failure message=\"", xml);
        put_escaped(xml, test->report, strcspn(test->report, "\n"));
    }
    fputs(test->failed ? "\">" : "    <system-out>", xml);
    put_escaped(xml, test->report, strlen(test->report));
    fprintf(xml, "</%s>\n  </testcase>\n", test->failed ? "failure" : "system-out");
}

bool junit_write(const char *path, const TestCase *cases, int count, Error *error) {
    int failures = 0;
    double seconds = 0;
    for (int i = 0; i < count; i++) {
        failures += cases[i].failed;
        seconds += cases[i].seconds;
    }
    char *text;
    size_t size;
    FILE *xml = open_memstream(&text, &size);
    assert(xml);
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n", xml);
    fprintf(xml, "<testsuite name=\"hyzer\" tests=\"%d\" failures=\"%d\" errors=\"0\" time=\"%.3f\">\n",
            count, failures, seconds);
    for (int i = 0; i < count; i++) put_case(xml, &cases[i]);
    fputs("</testsuite>\n", xml);
    fclose(xml);
    bool written = file_write(path, (Bytes){text, size}, error);
    free(text);
    return written;
}

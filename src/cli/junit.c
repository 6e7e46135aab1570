#include "cli/junit.h"

#include "base/file.h"
#include "cli/run_report.h"

#include <stdio.h>
#include <stdlib.h>

/* XML can hold neither broken UTF-8 nor control codes. */
static void put_escaped(FILE *xml, const char *text, bool first_line_only) {
    json_t *valid = text_json(text);
    for (const char *letter = json_string_value(valid); *letter; letter++) {
        if (*letter == '\n' && first_line_only) break;
        if (strchr("<>&\"", *letter)) {
            fprintf(xml, "&#%d;", *letter);
        } else {
            fputc((uint8_t)*letter < ' ' && *letter != '\n' ? ' ' : *letter, xml);
        }
    }
    json_decref(valid);
}

static void put_case(FILE *xml, const TestCase *test) {
    fputs("  <testcase classname=\"hyzer\" name=\"", xml);
    put_escaped(xml, test->name, false);
    fprintf(xml, "\" time=\"%.3f\">\n", test->seconds);
    if (test->failed) {
        fputs("    <failure message=\"", xml);
        put_escaped(xml, test->report, true);
    }
    fputs(test->failed ? "\">" : "    <system-out>", xml);
    put_escaped(xml, test->report, false);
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
    fprintf(xml,
            "<testsuite name=\"hyzer\" tests=\"%d\" failures=\"%d\" errors=\"0\" time=\"%.3f\">\n",
            count, failures, seconds);
    for (int i = 0; i < count; i++) put_case(xml, &cases[i]);
    fputs("</testsuite>\n", xml);
    fclose(xml);
    bool written = file_write(path, (Bytes){text, size}, error);
    free(text);
    return written;
}

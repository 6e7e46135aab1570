/* The level format described from its tables, for people and for text editors. */
#pragma once

#include <stdio.h>

/* docs/level-format.md */
void manual_write_page(FILE *stream);

/* assets/level.schema.json */
void manual_write_json_schema(FILE *stream);

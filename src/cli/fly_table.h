/* A disc's coefficients from a CSV file with the columns alpha_deg, cl, cd and cm. */
#pragma once

#include "base/error.h"
#include "level/disc_spec.h"

/* Fills in the spec's table. Columns and rows may come in any order, and other columns are left
 * out, as are blank lines, # comments and whatever stands above the header. Cells are parted by
 * commas, semicolons or tabs; with the last two, a comma is a decimal mark. */
bool fly_table_read(Arena *arena, const char *path, DiscSpec *spec, Error *error);

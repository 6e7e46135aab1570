/* A folder for a test program's files. */
#pragma once

/* The path of a name in a folder that is empty when the program starts and removed when it ends. */
const char *scratch_path(const char *name);

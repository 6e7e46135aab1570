/* The courses that the menus offer: the shipped ones, and then the player's. */
#pragma once

#include "game/progress.h"

enum { MAX_COURSE_HOLES = 200 }; /* any more in a folder are left out */

typedef struct HoleEntry {
    const char *path;
    RecordKey key;
    const char *name; /* the file's, if the level has faults */
    int par;          /* 0 if it has faults */
    int star_count;
    Theme theme;
} HoleEntry;

typedef struct CourseEntry {
    RecordKey key; /* of a whole round, which is another once any hole is */
    const char *name, *about;
    HoleEntry *holes; /* in the order of their files' names */
    int hole_count;
    bool loose; /* the levels that lie straight in the player's folder */
} CourseEntry;

typedef struct Library {
    CourseEntry *courses;
    int count;
} Library;

/* A course is a folder of levels in either of these, with its name and a line about it in an
 * optional course.txt. The last course is always the loose one. The library lives in the arena. */
Library library_scan(Arena *arena, const char *shipped_folder, const char *player_folder);

/* Pins the record of each hole and each round that has no faults. True if any changed. */
bool library_pin_records(const Library *library, Progress *progress);

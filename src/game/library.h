/* The courses that the menus offer: the game's own, and then the player's. */
#pragma once

#include "level/level.h"

enum { MAX_COURSES = 60, MAX_COURSE_HOLES = 200 }; /* any more in a folder are left out */

typedef struct HoleEntry {
    const char *path, *id;
    const char *name; /* the file's, if the level has faults */
    int par;          /* 0 if it has faults */
    int star_count;
    Theme theme;
} HoleEntry;

typedef struct CourseEntry {
    const char *id;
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
Library library_scan(Arena *arena, const char *own_folder, const char *player_folder);

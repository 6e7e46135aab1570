/* A piece of music, read from a file in assets/music. docs/sound.md gives the notation. */
#pragma once

#include "audio/instrument.h"
#include "base/arena.h"
#include "base/error.h"
#include "level/level.h"

enum { OCTAVE_NOTES = 12, MAX_CHORD_NOTES = 9 };

/* Notes are numbered as in MIDI: 60 is middle C. */
typedef struct Chord {
    const char *name;
    int notes[MAX_CHORD_NOTES];
    int count;
} Chord;

/* What an instrument starts at one step of a bar. */
typedef struct Step {
    int length;           /* in steps; 0 if nothing starts here */
    int note;             /* or 0 */
    unsigned chord_notes; /* a bit for each note that it takes from the bar's chord */
} Step;

/* An instrument's line: whole bars, repeated to fill their section. */
typedef struct Line {
    Step *steps;
    int count;
} Line;

typedef struct Section {
    const char *name;
    Chord *bars;
    int bar_count;
    Line lines[INSTRUMENT_COUNT];
} Section;

/* One playing of a section. */
typedef struct Passage {
    int section;
    bool playing[INSTRUMENT_COUNT];
} Passage;

typedef struct Tune {
    float bar_seconds;
    int bar_steps;
    float swing; /* the share of a step by which every second step is late */
    Section *sections;
    int section_count;
    Passage *passages; /* in order, and then round again; at least one */
    int passage_count;
} Tune;

/* The error starts with the number of the line. */
bool tune_parse(Arena *arena, const char *text, Tune *tune, Error *error);

/* Reads a theme's file. The tune lives in the arena. */
bool tune_load(Arena *arena, Theme theme, Tune *tune, Error *error);

/* The band that plays the music. */
#pragma once

#include "audio/synth.h"

enum { INSTRUMENT_COUNT = 11 };

typedef struct Instrument {
    const char *name; /* as a tune spells it */
    float pan;        /* where it stands: -1 left to 1 right */
    Sound sound;
} Instrument;

extern const Instrument INSTRUMENTS[INSTRUMENT_COUNT];

/* What the player has chosen, and its file. */
#pragma once

#include "audio/audio.h"
#include "game/save_file.h"
#include "input/input.h"
#include "sim/forecast.h"

enum { QUALITY_AUTOMATIC = 0 }; /* the others are a Quality plus one */

/* The last is the two before it together. */
typedef enum GhostChoice { GHOSTS_OFF, GHOSTS_BEST, GHOSTS_AUTHOR, GHOSTS_BOTH } GhostChoice;

typedef struct Settings {
    InputSettings input;
    Volumes volumes;
    int width, height; /* of the window */
    bool fullscreen, vertical_sync;
    int quality;
    float text_size;
    bool reduced_motion;
    GuidelineMode guideline;
    GhostChoice ghosts;
    bool fly_over, show_controls;
} Settings;

/* One of the file's keys, with its type and range, and the member that it stands for. */
const Field *settings_field(const char *key);
void *settings_value(Settings *settings, const Field *field);

/* As save_parse, save_file_load and save_file_store. */
bool settings_parse(Bytes text, Settings *settings, Error *error);
bool settings_load(SaveFile *file, Settings *settings, Error *error);
bool settings_store(const SaveFile *file, const Settings *settings, Error *error);

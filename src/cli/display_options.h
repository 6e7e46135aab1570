/* The options of every command that draws. */
#pragma once

#include "cli/subcommand.h"
#include "scene/scene.h"

/* For a Subcommand's list of options. */
#define SIZE_OPTION \
    { "size", "WxH", "the picture's size in pixels, such as 1280x720" }
#define QUALITY_OPTION \
    { "quality", "LEVEL", "low, medium or high" }

typedef struct DisplayOptions {
    bool size_given, quality_given;
    int width, height; /* 1280 by 720 if not given */
    Quality quality;   /* high if not given */
} DisplayOptions;

/* A failure is wrong usage. */
bool display_options_read(const Arguments *arguments, DisplayOptions *options, Error *error);

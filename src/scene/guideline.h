/* The ribbons that show a throw before it is made. */
#pragma once

#include "scene/ribbon.h"
#include "sim/forecast.h"

/* Adds what the forecast's mode shows: the ribbon first, then the ring, then the dots. */
void guideline_add(RibbonMesh *mesh, const Course *course, const Moment *moment,
                   const Forecast *forecast);

/* A line's shadow: the ground, or the water on it, under each of its points. */
typedef struct GroundTrack {
    const Course *course;
    const Moment *moment;
    Polyline line;
    bool land_only;
} GroundTrack;

Path path_of_ground_track(const GroundTrack *track);

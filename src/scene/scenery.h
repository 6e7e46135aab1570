/* The parts of a scene that follow from the course and the frame alone, and keep no state. */
#pragma once

#include "scene/ground_mesh.h"
#include "scene/stage.h"

/* Platforms, gates, trees and rocks. */
void solids_draw(const Stage *stage, DrawList *list);

/* Tufts, flowers, pebbles and coral near the eye. */
void undergrowth_draw(const Stage *stage, const GroundMesh *ground, DrawList *list);

/* The tee, pads, switches, stars and signs. */
void fixtures_draw(const Stage *stage, DrawList *list);

/* A bird or a butterfly, with its wings raised by an angle. */
void wings_draw(DrawList *list, int planet, Pose pose, float flap, vec3s color);

/* Streaks of moving air, in wind zones and round the player. */
void wind_draw(const Stage *stage, DrawList *list);

/* The sun, stars, far globes and the halos of planets. */
void heavens_draw(const Stage *stage, DrawList *list);

/* Clouds, birds and balloons. */
void drifters_draw(const Stage *stage, DrawList *list);

/* A shaft of light over a place, tall enough to show over the horizon. */
void beacon_draw(const Stage *stage, DrawList *list, vec3s foot, vec3s color, float width);

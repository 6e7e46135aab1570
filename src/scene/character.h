/* A player or a ghost, animated from nothing but its frames. */
#pragma once

#include "scene/posture.h"
#include "scene/stage.h"

typedef struct Character {
    bool started; /* a zeroed Character settles at once on its first frame */
    Frame frame;
    Activity activity;
    Posture posture; /* on its way to the activity's */
    vec3s facing;
    float bank;   /* radians into a turn */
    float squash; /* 1 just after a hard landing */
} Character;

/* What only the live player has. */
typedef struct Intent {
    bool aiming;
    Hand hand;
    float charge;
} Intent;

void character_update(Character *character, const Frame *frame, Intent intent, float seconds);

typedef struct Appearance {
    int costume;
    int planet;
    float scale;
    float lift;     /* m that ripples raise it */
    float haunting; /* 0 for the player; for a ghost, how strongly it shows, up to 1 */
} Appearance;

/* Returns where a held disc would be. */
Pose character_draw(const Character *character, Appearance appearance, DrawList *list);

/* Makes an instance part of a ghost. */
void instance_haunt(Instance *instance, float haunting);

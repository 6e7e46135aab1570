/* The knobs on the selected object, and the edits that dragging them makes. */
#pragma once

#include "editor/pick.h"

typedef enum HandleKind { HANDLE_MOVE, HANDLE_SIZE, HANDLE_LIFT, HANDLE_TURN } HandleKind;

typedef struct Handle {
    HandleKind kind;
    const char *key; /* that it changes; NULL for HANDLE_MOVE */
    vec2s at;
    vec2s foot;      /* where the object stands */
    vec2s per_metre; /* how far the knob goes for each metre of its key */
} Handle;

typedef struct Handles {
    Handle items[MAX_DIMENSIONS + 3];
    int count;
} Handles;

/* None for an object that is out of sight. The first moves it. */
Handles handles_of(const Overlay *overlay, const Piece *piece);

/* The index of the knob at a point, or NONE. */
int handle_at(const Handles *handles, vec2s point);

/* Makes the edit for a drag from one point to another. `coarse` snaps to larger steps. False if the
 * drag has left the planet. */
bool handle_drag(const Overlay *overlay, const Piece *piece, Handle handle, vec2s from, vec2s to,
                 bool coarse);

/* The one that is `hot`, if any, stands out and says its value. */
void handles_draw(const Overlay *overlay, const Piece *piece, const Handles *handles, int hot);

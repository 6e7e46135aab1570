/* What the parts of the editing screen share. */
#pragma once

#include "editor/editor.h"
#include "editor/handles.h"
#include "editor/orbit.h"
#include "editor/roster.h"
#include "editor/solving.h"
#include "ui/widgets.h"

typedef enum GestureKind {
    GESTURE_NONE,
    GESTURE_PAN,
    GESTURE_ORBIT,
    GESTURE_HANDLE, /* on a knob, or on an object to move it */
    GESTURE_PLACE,  /* a new object follows the pointer */
} GestureKind;

/* What the mouse is in the middle of. */
typedef struct Gesture {
    GestureKind kind;
    vec2s start, last;
    bool begun; /* the pointer has gone far enough for it to be no mere click */
    int picked; /* the object that a click would select, or NONE */
    bool again; /* it was selected already */
    Handle handle;
    int knob; /* the handle's index */
    const Preset *preset;
} Gesture;

typedef enum Shelf { SHELF_NONE, SHELF_ADD, SHELF_OBJECTS } Shelf;
typedef enum Dialog { DIALOG_NONE, DIALOG_LEAVE, DIALOG_CONFLICT, DIALOG_HELP } Dialog;

struct Editor {
    App *app;
    Workbench bench;
    FileWatch watch;
    Solving *solving; /* or NULL */
    EditorRequest request;

    Orbit orbit;
    Viewpoint view;
    const Version *staged; /* the one that the app has the scene of */
    bool grid;

    Item selection;
    Item hovered;
    Gesture gesture;

    Shelf shelf;
    int shelf_first; /* the object at the top of the list */
    Dialog dialog;
    bool leaving;          /* once the dialog has led to a save */
    bool panel_keys;       /* the keys work the widgets, and not the scene */
    bool focus_shelf;      /* in the next frame */
    int inspector_widgets; /* in the last frame */
    Scroll scroll;
    TextEntry entry;

    Arena arena, frame_arena;
};

/* The picture as it is now, of one version's course. */
Overlay editor_overlay(const Editor *editor, const Version *version);

/* Starts an edit of a version's text, which lasts for the frame. With no such item, its piece is
 * the level. */
Piece editor_piece(Editor *editor, const Version *version, Item item);

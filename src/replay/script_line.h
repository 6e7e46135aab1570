/* What one line of a script asks for, with its names looked up and its numbers rounded to those of
 * a Command. docs/replays.md describes the language. */
#pragma once

#include "replay/condition.h"

typedef enum Verb {
    VERB_LEVEL,
    VERB_MOVE,
    VERB_TURN,
    VERB_SPIN,
    VERB_PRESS,
    VERB_RELEASE,
    VERB_THROW,
    VERB_AIM,
    VERB_GOTO,
    VERB_GIVE_UP,
    VERB_WAIT,
    VERB_EXPECT,
    VERB_COUNT,
} Verb;

typedef enum Until { UNTIL_TIME, UNTIL_REST, UNTIL_CONDITION } Until;

/* In the order of a Throw's members. */
typedef enum ThrowKey { KEY_DISC, KEY_HAND, KEY_POWER, KEY_PITCH, KEY_HYZER, KEY_COUNT } ThrowKey;

enum { THE_DISC = NONE }; /* as a target */

typedef struct ScriptLine {
    Verb verb;
    Command command;       /* the stick, turn, button or throw that it names */
    bool given[KEY_COUNT]; /* of a throw */
    bool offered;          /* a throw that starts from the one that the game offers */
    int target;            /* an object, or THE_DISC */
    Until until;
    int ticks;
    Condition condition;
} ScriptLine;

typedef struct ButtonName {
    Button button;
    const char *name;
} ButtonName;

enum { HELD_BUTTON_COUNT = 4 };
extern const ButtonName HELD_BUTTONS[HELD_BUTTON_COUNT];

#define TURN_PER_DEGREE (TURN_FULL / 360.0)

/* Parses a line that has words, or leaves the fault in them. */
bool script_line_parse(Words *words, const Course *course, ScriptLine *line);

#include "replay/script_line.h"

#include "replay/replay.h"

#include <strings.h>

#define MAX_TURN 36000.0 /* degrees */

const ButtonName HELD_BUTTONS[HELD_BUTTON_COUNT] = {
    {BUTTON_JUMP, "jump"},
    {BUTTON_DIVE, "dive"},
    {BUTTON_AIM, "aim"},
    {BUTTON_GIVE_UP, "give_up"},
};

static const char *const HAND_NAMES[] = {"backhand", "forehand"};

/* Takes a number that is stored as a whole number of steps, `least` to `most` of them. */
static bool take_steps(Words *words, const char *what, double steps_per_unit, int least, int most,
                       int16_t *steps) {
    double value;
    if (!words_take_number(words, what, least / steps_per_unit, most / steps_per_unit, &value)) {
        return false;
    }
    *steps = (int16_t)lround(value * steps_per_unit);
    return true;
}

static bool parse_level(Words *words) {
    return *words_take_rest(words) || FAIL(&words->error, "expected the level's file");
}

static bool parse_stick(Words *words, Command *command) {
    int16_t right, forward;
    if (!take_steps(words, "right", STICK_FULL, -STICK_FULL, STICK_FULL, &right)) return false;
    if (!take_steps(words, "forward", STICK_FULL, -STICK_FULL, STICK_FULL, &forward)) return false;
    command->right = (int8_t)right;
    command->forward = (int8_t)forward;
    return true;
}

/* The turn in each tick, of so many degrees in `ticks`. Whole turns drop out. */
static bool parse_turn(Words *words, const char *what, int ticks, Command *command) {
    double degrees;
    if (!words_take_number(words, what, -MAX_TURN, MAX_TURN, &degrees)) return false;
    command->turn = (int16_t)lround(degrees * (TURN_PER_DEGREE / ticks));
    return true;
}

static bool parse_button(Words *words, Command *command) {
    const char *names[HELD_BUTTON_COUNT];
    for (int i = 0; i < HELD_BUTTON_COUNT; i++) names[i] = HELD_BUTTONS[i].name;
    int index;
    if (!words_take_choice(words, "button", names, HELD_BUTTON_COUNT, &index)) return false;
    command->buttons = (uint8_t)HELD_BUTTONS[index].button;
    return true;
}

static bool take_index(Words *words, const char *what, const char *const *names, int count,
                       uint8_t *value) {
    int index;
    bool known = words_take_choice(words, what, names, count, &index);
    *value = (uint8_t)index;
    return known;
}

static bool parse_throw_value(Words *words, const Course *course, ThrowKey key, Throw *throw) {
    const char *bag[MAX_BAG];
    for (int i = 0; i < course->bag_count; i++) bag[i] = course->bag[i].spec->name;
    switch (key) {
    case KEY_DISC: return take_index(words, "disc", bag, course->bag_count, &throw->disc);
    case KEY_HAND: return take_index(words, "hand", HAND_NAMES, COUNT_OF(HAND_NAMES), &throw->hand);
    case KEY_POWER: return take_steps(words, "power", POWER_FULL, 0, POWER_FULL, &throw->power);
    case KEY_PITCH:
        return take_steps(words, "pitch", ANGLE_PER_DEGREE, -MAX_PITCH, MAX_PITCH, &throw->pitch);
    default:
        return take_steps(words, "hyzer", ANGLE_PER_DEGREE, -MAX_HYZER, MAX_HYZER, &throw->hyzer);
    }
}

static bool parse_throw(Words *words, const Course *course, ScriptLine *line) {
    static const char *const KEYS[KEY_COUNT] = {"disc", "hand", "power", "pitch", "hyzer"};
    line->offered = words_accept(words, "offered");
    while (words_left(words)) {
        int key;
        if (!words_take_choice(words, "part of a throw", KEYS, KEY_COUNT, &key)) return false;
        if (line->given[key]) return FAIL(&words->error, "%s is given twice", KEYS[key]);
        if (!words_accept(words, "=")) return FAIL(&words->error, "expected %s=VALUE", KEYS[key]);
        if (!parse_throw_value(words, course, (ThrowKey)key, &line->command.throw)) return false;
        line->given[key] = true;
    }
    return true;
}

static bool parse_target(Words *words, const Course *course, int *target) {
    const char *name = words_take_rest(words);
    if (!*name) return FAIL(&words->error, "expected disc, basket or an object's name");
    if (strcasecmp(name, "disc") == 0) {
        *target = THE_DISC;
        return true;
    }
    *target = level_find(course->level, name);
    return *target != NONE ||
           FAIL(&words->error,
                "the level has nothing called '%.60s'; expected disc, basket or an object's name",
                name);
}

static bool parse_wait(Words *words, ScriptLine *line) {
    if (words_accept(words, "rest")) {
        line->until = UNTIL_REST;
        return true;
    }
    if (words_accept(words, "until")) {
        line->until = UNTIL_CONDITION;
        return condition_parse(words, &line->condition);
    }
    double amount;
    if (!words_take_number(words, "the wait", -DBL_MAX, DBL_MAX, &amount)) return false;
    if (amount < 0) return FAIL(&words->error, "the wait is negative; expected 0 or more");
    bool in_ticks = words_accept(words, "ticks") || words_accept(words, "tick");
    double ticks = in_ticks ? amount : amount * TICKS_PER_SECOND;
    if (ticks > MAX_REPLAY_TICKS)
        return FAIL(&words->error, "the wait is longer than the limit of two hours of play");
    line->ticks = (int)lround(ticks);
    return true;
}

static bool parse_operands(Words *words, const Course *course, ScriptLine *line) {
    switch (line->verb) {
    case VERB_LEVEL: return parse_level(words);
    case VERB_MOVE: return parse_stick(words, &line->command);
    case VERB_TURN: return parse_turn(words, "degrees", 1, &line->command);
    case VERB_SPIN: return parse_turn(words, "degrees a second", TICKS_PER_SECOND, &line->command);
    case VERB_PRESS:
    case VERB_RELEASE: return parse_button(words, &line->command);
    case VERB_THROW: return parse_throw(words, course, line);
    case VERB_AIM:
    case VERB_GOTO: return parse_target(words, course, &line->target);
    case VERB_GIVE_UP:
        return words_accept(words, "up") || FAIL(&words->error, "expected 'give up'");
    case VERB_WAIT: return parse_wait(words, line);
    default: return condition_parse(words, &line->condition);
    }
}

bool script_line_parse(Words *words, const Course *course, ScriptLine *line) {
    static const char *const VERBS[VERB_COUNT] = {"level", "move",    "turn",  "spin",
                                                  "press", "release", "throw", "aim",
                                                  "goto",  "give",    "wait",  "expect"};
    int verb;
    if (!words_take_choice(words, "command", VERBS, VERB_COUNT, &verb)) return false;
    *line = (ScriptLine){.verb = (Verb)verb};
    if (!parse_operands(words, course, line)) return false;
    return !words_left(words) ||
           FAIL(&words->error, "unexpected '%.40s'; expected the end of the line",
                words_take(words));
}

#include "replay/condition.h"

#include <stdlib.h>
#include <string.h>

enum { LESS = 1, EQUAL = 2, GREATER = 4, MAX_CHOICES = 32, HASH_DIGITS = 8 };

/* A measurement is printed to three decimals, and `=` holds for what is printed. */
static const double EQUAL_WITHIN = 0.0005;

static const double LARGEST_VALUE = 1e9;

static const char *const AXES[][2] = {{".x", "[0]"}, {".y", "[1]"}, {".z", "[2]"}};

static bool accept_component(Words *words, const Reading *reading, int axis) {
    for (int form = 0; form < COUNT_OF(AXES[axis]); form++) {
        char name[64];
        snprintf(name, sizeof name, "%s%s", reading->name, AXES[axis][form]);
        if (words_accept(words, name)) return true;
    }
    return false;
}

static bool parse_field(Words *words, Condition *condition) {
    const char *names[MAX_CHOICES];
    int count = 0, index;
    for (const Reading *reading = READINGS; reading->name; reading++) {
        assert(count < MAX_CHOICES);
        names[count++] = reading->name;
        for (int axis = 0; reading->type == READING_VECTOR && axis < COUNT_OF(AXES); axis++) {
            *condition = (Condition){reading, axis};
            if (accept_component(words, reading, axis)) return true;
        }
    }
    if (!words_take_choice(words, "field", names, count, &index)) return false;
    *condition = (Condition){&READINGS[index]};
    return READINGS[index].type != READING_VECTOR ||
           FAIL(&words->error, "expected one axis, as in %s.x", names[index]);
}

static bool is_measured(ReadingType type) {
    return type == READING_NUMBER || type == READING_COUNT || type == READING_VECTOR;
}

static bool parse_operator(Words *words, Condition *condition) {
    static const char *const NAMES[] = {"=", "!=", "<", ">", "<=", ">="};
    static const unsigned ACCEPTED[] = {EQUAL,   LESS | GREATER, LESS,
                                        GREATER, LESS | EQUAL,   GREATER | EQUAL};
    enum { EQUALITIES = 2 }; /* what has no order takes only the first two */
    int count = is_measured(condition->reading->type) ? COUNT_OF(NAMES) : EQUALITIES, index;
    if (!words_take_choice(words, "comparison", NAMES, count, &index)) return false;
    condition->accepted = ACCEPTED[index];
    return true;
}

static bool parse_hash(Words *words, double *value) {
    const char *text = words_take(words);
    *value = (double)strtoul(text, NULL, 16);
    return (strlen(text) == HASH_DIGITS && strspn(text, "0123456789abcdefABCDEF") == HASH_DIGITS) ||
           FAIL(&words->error, "expected a hash of %d hexadecimal digits", HASH_DIGITS);
}

static bool parse_value(Words *words, const Reading *reading, double *value) {
    if (is_measured(reading->type))
        return words_take_number(words, reading->name, -LARGEST_VALUE, LARGEST_VALUE, value);
    if (reading->type == READING_HASH) return parse_hash(words, value);
    const char *names[MAX_CHOICES];
    int count = 0, index;
    while (count < MAX_CHOICES && (names[count] = reading_word(reading->type, count))) count++;
    if (!words_take_choice(words, "value", names, count, &index)) return false;
    *value = index;
    return true;
}

bool condition_parse(Words *words, Condition *condition) {
    return parse_field(words, condition) && parse_operator(words, condition) &&
           parse_value(words, condition->reading, &condition->value);
}

static double actual_value(const Condition *condition, const Observation *observation) {
    const Reading *reading = condition->reading;
    return reading->vector ? (double)reading->vector(observation).raw[condition->axis]
                           : reading->value(observation);
}

bool condition_holds(const Condition *condition, const Observation *observation) {
    double actual = actual_value(condition, observation);
    if (condition->reading->type == READING_EVENTS) {
        bool among = (uint32_t)actual >> (int)condition->value & 1;
        return among == (condition->accepted == EQUAL);
    }
    bool strict = condition->accepted == LESS || condition->accepted == GREATER;
    double excess = actual - condition->value, margin = strict ? 0 : EQUAL_WITHIN;
    return condition->accepted & (excess < -margin ? LESS : (excess > margin ? GREATER : EQUAL));
}

static const char *describe_events(Arena *arena, uint32_t bits) {
    const char *text = bits ? "events are" : "there are no events";
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        if (bits >> kind & 1) text = arena_format(arena, "%s %s", text, event_name(kind));
    }
    return text;
}

const char *condition_actual(Arena *arena, const Condition *condition,
                             const Observation *observation) {
    const char *name = condition->reading->name;
    double actual = actual_value(condition, observation);
    switch (condition->reading->type) {
    case READING_NUMBER: return arena_format(arena, "%s is %.3f", name, actual);
    case READING_COUNT: return arena_format(arena, "%s is %.0f", name, actual);
    case READING_HASH: return arena_format(arena, "%s is %08x", name, (uint32_t)actual);
    case READING_EVENTS: return describe_events(arena, (uint32_t)actual);
    case READING_VECTOR:
        return arena_format(arena, "%s%s is %.3f", name, AXES[condition->axis][0], actual);
    default:
        return arena_format(arena, "%s is %s", name,
                            reading_word(condition->reading->type, (int)actual));
    }
}

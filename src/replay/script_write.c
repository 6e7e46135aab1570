#include "replay/script.h"

#include "replay/chunk.h"
#include "replay/script_line.h"

#include <stdarg.h>
#include <string.h>

enum { STEADY_TICKS = 3 }; /* the same turn for so long is written as a spin */

/* Writes only what changes, and one `wait` for the ticks in which nothing does. */
typedef struct Scribe {
    Writer text;
    Command held;
    int waiting; /* ticks that are not yet written */
} Scribe;

static void PRINTF_LIKE(2) put(Writer *text, const char *format, ...) {
    char line[MAX_LINE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    size_t length = strlen(line);
    memcpy(writer_extend(text, length), line, length);
}

/* Where the next line goes, after the wait that is owed. */
static Writer *next_line(Scribe *scribe) {
    int ticks = scribe->waiting;
    bool round = ticks % (TICKS_PER_SECOND / 20) == 0;
    if (ticks > 0 && round) put(&scribe->text, "wait %g\n", (double)ticks / TICKS_PER_SECOND);
    if (!round) put(&scribe->text, "wait %d tick%s\n", ticks, ticks == 1 ? "" : "s");
    scribe->waiting = 0;
    return &scribe->text;
}

/* A number of steps in units, with the fewest decimals that read back as the same steps. */
static double shortest(int steps, double steps_per_unit) {
    for (int scale = 1;; scale *= 10) {
        double value = (double)nearest_whole(steps / steps_per_unit * scale) / scale;
        if (nearest_whole(value * steps_per_unit) == steps) return value;
    }
}

static void write_stick(Scribe *scribe, Command command) {
    if (command.right == scribe->held.right && command.forward == scribe->held.forward) return;
    scribe->held.right = command.right;
    scribe->held.forward = command.forward;
    put(next_line(scribe), "move %g %g\n",
        shortest(int_max(command.right, -STICK_FULL), STICK_FULL),
        shortest(int_max(command.forward, -STICK_FULL), STICK_FULL));
}

static void write_turn(Scribe *scribe, const Command *commands, int left) {
    int16_t turn = commands->turn;
    if (turn == scribe->held.turn) return;
    int alike = 1;
    while (alike < int_min(left, STEADY_TICKS) && commands[alike].turn == turn) alike++;
    int16_t spin = (int16_t)(alike == STEADY_TICKS ? turn : 0);
    if (spin != scribe->held.turn) {
        put(next_line(scribe), "spin %g\n", shortest(spin, TURN_PER_DEGREE / TICKS_PER_SECOND));
    }
    if (spin != turn) put(next_line(scribe), "turn %g\n", shortest(turn, TURN_PER_DEGREE));
    scribe->held.turn = spin;
}

static void write_buttons(Scribe *scribe, uint8_t buttons) {
    for (int i = 0; i < HELD_BUTTON_COUNT; i++) {
        Button button = HELD_BUTTONS[i].button;
        if (!((buttons ^ scribe->held.buttons) & button)) continue;
        put(next_line(scribe), "%s %s\n", buttons & button ? "press" : "release",
            HELD_BUTTONS[i].name);
    }
    scribe->held.buttons = buttons;
}

static const char *quote_for(const char *name) {
    return words_need_quotes(name) ? "\"" : "";
}

static void write_throw(Scribe *scribe, const Course *course, Throw throw) {
    const char *disc = course->bag[int_min(throw.disc, course->bag_count - 1)].spec->name;
    put(next_line(scribe), "throw disc=%s%s%s power=%g pitch=%g hyzer=%g%s\n", quote_for(disc),
        disc, quote_for(disc), (double)int_clamp(throw.power, 0, POWER_FULL) / POWER_FULL,
        (double)int_clamp(throw.pitch, -MAX_PITCH, MAX_PITCH) / ANGLE_PER_DEGREE,
        (double)int_clamp(throw.hyzer, -MAX_HYZER, MAX_HYZER) / ANGLE_PER_DEGREE,
        throw.hand == HAND_BACKHAND ? "" : " hand=forehand");
}

/* What happened is noted in comments, so that a reader can find the moment in question. */
static void write_remarks(Scribe *scribe, const Events *events, int tick) {
    const uint32_t NOTABLE = 1U << EVENT_SPLASH | 1U << EVENT_PAD | 1U << EVENT_STAR |
                             1U << EVENT_SWITCH | 1U << EVENT_RESCUE | 1U << EVENT_REST |
                             1U << EVENT_CATCH | 1U << EVENT_PENALTY | 1U << EVENT_HOLED;
    for (int i = 0; i < events->count; i++) {
        EventKind kind = events->items[i].kind;
        if (!(NOTABLE >> kind & 1)) continue;
        put(next_line(scribe), "# %.2f s: %s\n", (double)tick / TICKS_PER_SECOND, event_name(kind));
    }
}

Bytes script_from_replay(Arena *arena, const Replay *replay, const Course *course,
                         const char *level) {
    Scribe scribe = {.text.arena = arena};
    put(&scribe.text, "level %s%s%s\n\n", quote_for(level), level, quote_for(level));
    World world = world_start(course);
    for (int tick = 0; tick < replay->outcome.ticks; tick++) {
        Command command = replay->commands[tick];
        write_stick(&scribe, command);
        write_turn(&scribe, &replay->commands[tick], replay->outcome.ticks - tick);
        write_buttons(&scribe, command.buttons);
        /* With no disc in hand the button does nothing, and a script may not press it. */
        if (command.buttons & BUTTON_THROW && world.score.in_hand) {
            write_throw(&scribe, course, command.throw);
        } else {
            scribe.waiting++;
        }
        Events events;
        world_step(&world, course, command, &events);
        write_remarks(&scribe, &events, tick + 1);
    }
    put(next_line(&scribe), "\nexpect strokes = %d\nexpect holed = %s\n", world.score.strokes,
        reading_word(READING_FLAG, world_holed(&world)));
    return writer_bytes(&scribe.text);
}

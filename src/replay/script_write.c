#include "replay/script.h"

#include "replay/script_line.h"
#include "replay/writer.h"

#include <stdarg.h>
#include <string.h>

enum {
    STEADY_TICKS = 3,                    /* the same turn for so long is written as a spin */
    ROUND_TICKS = TICKS_PER_SECOND / 20, /* a wait of a multiple of these is written in seconds */
};

/* Writes only what changes, and one `wait` for the ticks in which nothing does. */
typedef struct ScriptWriter {
    Writer text;
    Command held;
    int waiting; /* ticks that are not yet written */
} ScriptWriter;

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
static Writer *next_line(ScriptWriter *writer) {
    int ticks = writer->waiting;
    bool in_seconds = ticks % ROUND_TICKS == 0;
    if (ticks > 0 && in_seconds) put(&writer->text, "wait %g\n", (double)ticks / TICKS_PER_SECOND);
    if (!in_seconds) put(&writer->text, "wait %d tick%s\n", ticks, ticks == 1 ? "" : "s");
    writer->waiting = 0;
    return &writer->text;
}

/* A number of steps in units, with the fewest decimals that read back as the same steps. */
static double shortest(int steps, double steps_per_unit) {
    for (int scale = 1;; scale *= 10) {
        double value = round(steps / steps_per_unit * scale) / scale;
        if (lround(value * steps_per_unit) == steps) return value;
    }
}

static void write_stick(ScriptWriter *writer, Command command) {
    if (command.right == writer->held.right && command.forward == writer->held.forward) return;
    writer->held.right = command.right;
    writer->held.forward = command.forward;
    put(next_line(writer), "move %g %g\n",
        shortest(int_max(command.right, -STICK_FULL), STICK_FULL),
        shortest(int_max(command.forward, -STICK_FULL), STICK_FULL));
}

static void write_turn(ScriptWriter *writer, const Command *commands, int left) {
    int16_t turn = commands->turn;
    if (turn == writer->held.turn) return;
    int alike = 1;
    while (alike < int_min(left, STEADY_TICKS) && commands[alike].turn == turn) alike++;
    int16_t spin = (int16_t)(alike == STEADY_TICKS ? turn : 0);
    if (spin != writer->held.turn) {
        put(next_line(writer), "spin %g\n", shortest(spin, TURN_PER_DEGREE / TICKS_PER_SECOND));
    }
    if (spin != turn) put(next_line(writer), "turn %g\n", shortest(turn, TURN_PER_DEGREE));
    writer->held.turn = spin;
}

static void write_buttons(ScriptWriter *writer, uint8_t buttons) {
    for (int i = 0; i < HELD_BUTTON_COUNT; i++) {
        Button button = HELD_BUTTONS[i].button;
        if (!((buttons ^ writer->held.buttons) & button)) continue;
        put(next_line(writer), "%s %s\n", buttons & button ? "press" : "release",
            HELD_BUTTONS[i].name);
    }
    writer->held.buttons = buttons;
}

static const char *quote_for(const char *name) {
    return words_need_quotes(name) ? "\"" : "";
}

static void write_throw(ScriptWriter *writer, const Course *course, Throw throw) {
    const char *disc = course->bag[int_min(throw.disc, course->bag_count - 1)].spec->name;
    put(next_line(writer), "throw disc=%s%s%s power=%g pitch=%g hyzer=%g%s\n", quote_for(disc),
        disc, quote_for(disc), (double)int_clamp(throw.power, 0, POWER_FULL) / POWER_FULL,
        (double)int_clamp(throw.pitch, -MAX_PITCH, MAX_PITCH) / ANGLE_PER_DEGREE,
        (double)int_clamp(throw.hyzer, -MAX_HYZER, MAX_HYZER) / ANGLE_PER_DEGREE,
        throw.hand == HAND_BACKHAND ? "" : " hand=forehand");
}

/* What happened is noted in comments, so that a reader can find the moment in question. */
static void write_remarks(ScriptWriter *writer, const Events *events, int tick) {
    const uint32_t NOTABLE = 1U << EVENT_SPLASH | 1U << EVENT_PAD | 1U << EVENT_STAR |
                             1U << EVENT_SWITCH | 1U << EVENT_RESCUE | 1U << EVENT_REST |
                             1U << EVENT_CATCH | 1U << EVENT_PENALTY | 1U << EVENT_HOLED;
    for (int i = 0; i < events->count; i++) {
        EventKind kind = events->items[i].kind;
        if (!(NOTABLE >> kind & 1)) continue;
        put(next_line(writer), "# %.2f s: %s\n", (double)tick / TICKS_PER_SECOND, event_name(kind));
    }
}

Bytes script_from_replay(Arena *arena, const Replay *replay, const Course *course,
                         const char *level) {
    ScriptWriter writer = {.text.arena = arena};
    put(&writer.text, "level %s%s%s\n\n", quote_for(level), level, quote_for(level));
    World world = world_start(course);
    for (int tick = 0; tick < replay->outcome.ticks; tick++) {
        Command command = replay->commands[tick];
        write_stick(&writer, command);
        write_turn(&writer, &replay->commands[tick], replay->outcome.ticks - tick);
        write_buttons(&writer, command.buttons);
        /* With no disc in hand the button does nothing, and a script may not press it. */
        if (command.buttons & BUTTON_THROW && world.score.in_hand) {
            write_throw(&writer, course, command.throw);
        } else {
            writer.waiting++;
        }
        Events events;
        world_step(&world, course, command, &events);
        write_remarks(&writer, &events, tick + 1);
    }
    put(next_line(&writer), "\nexpect strokes = %d\nexpect holed = %s\n", world.score.strokes,
        reading_word(READING_FLAG, world_holed(&world)));
    return writer_bytes(&writer.text);
}

/* What the replay tests share. */
#pragma once

#include "base/random.h"
#include "replay/replay.h"
#include "support/fixture.h"
#include "support/test.h"

/* A pond, a platform, a star and a switch, all near enough for a wandering player to meet. */
#define BUSY_HOLE                                                                \
    "planets: [{radius: 20}]\n"                                                  \
    "tee: {lat: 0, lon: 0, facing: 90}\n"                                        \
    "basket: {lat: 0, lon: 150}\n"                                               \
    "water: [{shape: pond, name: pond, lat: 0, lon: 50, radius: 6, rise: -1}]\n" \
    "platforms: [{shape: box, lat: 40, lon: 0, size: [4, 4, 1]}]\n"              \
    "stars: [{lat: 0, lon: 8}]\n"                                                \
    "switches: [{lat: 0, lon: 14, target: pond}]\n"

static inline int16_t random_within(Random *random, int most) {
    return (int16_t)(random_below(random, 2 * most + 1) - most);
}

static inline Command random_command(Random *random, const Course *course) {
    Command command = {0};
    command.right = (int8_t)random_within(random, STICK_FULL);
    command.forward = (int8_t)random_within(random, STICK_FULL);
    command.turn = random_within(random, random_below(random, 2) * 300);
    command.buttons = (uint8_t)random_below(random, 2 * BUTTON_GIVE_UP);
    if (!(command.buttons & BUTTON_THROW)) return command;
    command.throw.disc = (uint8_t)random_below(random, course->bag_count);
    command.throw.hand = (uint8_t)random_below(random, 2);
    command.throw.power = (int16_t)random_below(random, POWER_FULL + 1);
    command.throw.pitch = random_within(random, MAX_PITCH);
    command.throw.hyzer = random_within(random, MAX_HYZER);
    return command;
}

/* A second straight ahead, and then random commands, each held for a while. */
static inline Replay random_run(Arena *arena, const Course *course, uint64_t seed, int ticks) {
    Random random = {seed};
    Command *commands = ARENA_NEW(arena, Command, ticks), command = {.forward = STICK_FULL};
    for (int i = 0; i < ticks; i++) {
        if (i > TICKS_PER_SECOND && random_below(&random, 30) == 0) {
            command = random_command(&random, course);
        }
        commands[i] = command;
    }
    return replay_from_commands(arena, course, commands, ticks);
}

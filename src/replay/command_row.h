/* A command as replays and journals store it. The order of the members is part of the format. */
#pragma once

#include "sim/command.h"

enum { COMMAND_WORDS = 9 };

typedef struct CommandRow {
    int32_t words[COMMAND_WORDS];
} CommandRow;

static inline CommandRow command_pack(Command command) {
    Throw throw = command.throw;
    return (CommandRow){{command.right, command.forward, command.turn, command.buttons, throw.disc,
                         throw.hand, throw.power, throw.pitch, throw.hyzer}};
}

static inline Command command_unpack(CommandRow row) {
    const int32_t *word = row.words;
    Throw throw = {(uint8_t)word[4], (uint8_t)word[5], (int16_t)word[6], (int16_t)word[7],
                   (int16_t)word[8]};
    return (Command){(int8_t)word[0], (int8_t)word[1], (int16_t)word[2], (uint8_t)word[3], throw};
}

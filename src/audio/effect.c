#include "audio/effect.h"

/* Hz. Effects with a melody keep to these five notes, which every theme's key has. */
#define C4 261.63F
#define E4 329.63F
#define G4 392.00F
#define A4 440.00F
#define C5 (2 * C4)
#define D5 587.33F
#define E5 (2 * E4)
#define G5 (2 * G4)
#define A5 (2 * A4)
#define C6 (2 * C5)
#define D6 (2 * D5)
#define E6 (2 * E5)
#define G6 (2 * G5)
#define C7 (2 * C6)

/* clang-format off */

/* The kinds of tone that the effects are made of. Each takes a pitch, a level, and then any other
 * fields of a Tone. */
#define THUD(...)   {__VA_ARGS__, .bend = -1, .bend_time = 0.06F, .ratio = 1, .edge = 1, .edge_time = 0.03F}
#define WOOD(...)   {__VA_ARGS__, .ratio = 2.76F, .edge = 1.3F, .edge_time = 0.02F}
#define BELL(...)   {__VA_ARGS__, .ratio = 3.5F, .edge = 0.7F, .edge_time = 0.2F}
#define METAL(...)  {__VA_ARGS__, .ratio = 1.41F, .edge = 1.1F, .edge_time = 0.25F}
#define BUBBLE(...) {__VA_ARGS__, .attack = 0.004F, .bend = 1.3F, .bend_time = 0.16F}
#define HORN(...)   {__VA_ARGS__, .attack = 0.02F, .vibrato = 0.008F, .ratio = 1, .edge = 1.25F}

static const Effect STEPS[SURFACE_COUNT] = {
    [SURFACE_GRASS] = {{{
        {1700, 0.06F, .attack = 0.008F, .decay = 0.11F, .width = 0.9F},
        THUD(230, 0.11F, .decay = 0.08F)}},
        .soft = 1, .hard = 8, .wobble = 0.15F},
    [SURFACE_SAND] = {{{
        {1100, 0.07F, .attack = 0.02F, .decay = 0.17F, .width = 0.8F},
        {3200, 0.03F, .decay = 0.04F, .width = 0.5F, .echoes = 3, .spacing = 0.018F, .spread = 0.3F}}},
        .soft = 1, .hard = 8, .wobble = 0.15F},
    [SURFACE_ROCK] = {{{
        WOOD(520, 0.13F, .decay = 0.07F),
        {2400, 0.05F, .decay = 0.03F, .width = 0.6F}}},
        .soft = 1, .hard = 8, .wobble = 0.15F},
    [SURFACE_ICE] = {{{
        BELL(1900, 0.06F, .decay = 0.16F),
        {4800, 0.035F, .attack = 0.006F, .decay = 0.12F, .width = 0.3F}}},
        .soft = 1, .hard = 8, .wobble = 0.2F},
};

static const Effect LANDINGS[SURFACE_COUNT] = {
    [SURFACE_GRASS] = {{{
        THUD(210, 0.42F, .decay = 0.22F),
        {1500, 0.12F, .attack = 0.006F, .decay = 0.22F, .width = 0.9F}}},
        .soft = 2, .hard = 16, .deepening = 0.3F, .wobble = 0.05F},
    [SURFACE_SAND] = {{{
        THUD(170, 0.3F, .decay = 0.16F),
        {1300, 0.17F, .attack = 0.015F, .decay = 0.38F, .width = 1}}},
        .soft = 2, .hard = 16, .deepening = 0.3F, .wobble = 0.05F},
    [SURFACE_ROCK] = {{{
        THUD(240, 0.33F, .decay = 0.14F),
        WOOD(470, 0.22F, .decay = 0.1F, .echoes = 1, .spacing = 0.035F, .spread = 0.2F)}},
        .soft = 2, .hard = 16, .deepening = 0.3F, .wobble = 0.05F},
    [SURFACE_ICE] = {{{
        THUD(260, 0.3F, .decay = 0.14F),
        BELL(1700, 0.11F, .decay = 0.4F, .echoes = 2, .spacing = 0.03F, .spread = 0.4F)}},
        .soft = 2, .hard = 16, .deepening = 0.3F, .wobble = 0.05F},
};

static const Effect BOUNCES[SURFACE_COUNT] = {
    [SURFACE_GRASS] = {{{
        THUD(380, 0.4F, .decay = 0.13F),
        {2200, 0.11F, .decay = 0.16F, .width = 0.8F}}},
        .soft = 0.5F, .hard = 12, .deepening = -0.2F, .wobble = 0.06F, .carry = 0.3F},
    [SURFACE_SAND] = {{{
        THUD(250, 0.22F, .decay = 0.08F),
        {1500, 0.19F, .attack = 0.008F, .decay = 0.3F, .width = 1}}},
        .soft = 0.5F, .hard = 12, .deepening = -0.2F, .wobble = 0.06F, .carry = 0.3F},
    [SURFACE_ROCK] = {{{
        WOOD(780, 0.38F, .decay = 0.13F),
        {3000, 0.13F, .decay = 0.04F, .width = 0.6F}}},
        .soft = 0.5F, .hard = 12, .deepening = -0.2F, .wobble = 0.06F, .carry = 0.3F},
    [SURFACE_ICE] = {{{
        WOOD(980, 0.26F, .decay = 0.1F),
        BELL(2600, 0.14F, .decay = 0.45F, .bend = -0.5F, .bend_time = 0.25F)}},
        .soft = 0.5F, .hard = 12, .deepening = -0.2F, .wobble = 0.06F, .carry = 0.3F},
};

static const Effect EVENTS[EVENT_KIND_COUNT] = {
    [EVENT_JUMP] = {{{
        {270, 0.2F, .attack = 0.008F, .hold = 0.04F, .decay = 0.18F, .bend = 1.25F, .bend_time = 0.2F,
         .ratio = 2, .edge = 0.6F}}},
        .soft = 2, .hard = 8, .deepening = -0.15F, .wobble = 0.04F},
    [EVENT_SPLASH] = {{{
        BUBBLE(330, 0.36F, .decay = 0.25F),
        {2900, 0.24F, .attack = 0.012F, .decay = 0.65F, .bend = -0.6F, .bend_time = 0.4F, .width = 0.9F},
        {900, 0.15F, .attack = 0.02F, .decay = 0.35F, .width = 0.8F},
        BUBBLE(1100, 0.13F, .delay = 0.13F, .decay = 0.11F, .echoes = 7, .spacing = 0.06F, .spread = 0.7F)}},
        .soft = 0.3F, .hard = 300, .deepening = 1.1F, .wobble = 0.08F, .carry = 0.35F},
    [EVENT_EMERGE] = {{{
        {1100, 0.11F, .attack = 0.05F, .decay = 0.3F, .bend = 1.2F, .bend_time = 0.25F, .width = 0.7F},
        BUBBLE(1000, 0.1F, .delay = 0.08F, .decay = 0.1F, .echoes = 5, .spacing = 0.07F, .spread = 0.6F)}},
        .soft = 10, .hard = 250, .deepening = 0.3F, .wobble = 0.08F},
    [EVENT_WAKE] = {{{
        {850, 0.09F, .attack = 0.07F, .decay = 0.35F, .bend = 0.6F, .bend_time = 0.3F, .width = 0.7F},
        BUBBLE(480, 0.07F, .delay = 0.04F, .decay = 0.12F, .echoes = 2, .spacing = 0.07F, .spread = 0.5F)}},
        .soft = 2, .hard = 100, .deepening = 0.2F, .wobble = 0.2F},
    [EVENT_PAD] = {{{
        {130, 0.3F, .attack = 0.006F, .hold = 0.08F, .decay = 0.6F, .bend = 2, .bend_time = 0.4F,
         .vibrato = 0.25F, .ratio = 2, .edge = 2.2F, .edge_time = 0.4F},
        {700, 0.09F, .attack = 0.08F, .decay = 0.6F, .bend = 1.8F, .bend_time = 0.5F, .width = 0.4F}}},
        .soft = 4, .hard = 25, .deepening = -0.2F, .wobble = 0.03F, .carry = 0.3F},
    [EVENT_STAR] = {{{
        BELL(G5, 0.19F, .decay = 0.5F),
        BELL(C6, 0.19F, .delay = 0.06F, .decay = 0.5F),
        BELL(E6, 0.19F, .delay = 0.12F, .decay = 0.6F),
        BELL(G6, 0.19F, .delay = 0.18F, .decay = 0.9F),
        BELL(C7, 0.15F, .delay = 0.24F, .decay = 1.3F),
        {5200, 0.03F, .delay = 0.25F, .decay = 0.2F, .echoes = 6, .spacing = 0.06F, .spread = 0.4F}}},
        .carry = 0.8F},
    [EVENT_SWITCH] = {{{
        WOOD(900, 0.24F, .decay = 0.05F),
        THUD(300, 0.3F, .delay = 0.06F, .decay = 0.14F),
        BELL(D5, 0.2F, .delay = 0.16F, .decay = 0.5F),
        BELL(A5, 0.2F, .delay = 0.3F, .decay = 1)}}, .carry = 0.6F},
    [EVENT_RESCUE] = {{{
        {C6, 0.13F, .attack = 0.02F, .hold = 0.12F, .decay = 0.25F, .bend = -1.6F, .bend_time = 0.4F},
        BUBBLE(360, 0.24F, .delay = 0.3F, .decay = 0.2F),
        BELL(G5, 0.12F, .delay = 0.38F, .decay = 0.6F)}}, .carry = 1},
    [EVENT_THROW] = {{{
        {600, 0.27F, .attack = 0.035F, .decay = 0.36F, .bend = 1.7F, .bend_time = 0.14F, .width = 0.45F},
        WOOD(430, 0.13F, .decay = 0.06F)}},
        .soft = 4, .hard = 24, .deepening = -0.5F, .wobble = 0.04F, .carry = 0.7F},
    [EVENT_SKIP] = {{{
        BUBBLE(720, 0.32F, .decay = 0.15F),
        {4000, 0.12F, .attack = 0.004F, .decay = 0.2F, .width = 0.6F}}},
        .soft = 0.2F, .hard = 4, .deepening = 0.5F, .wobble = 0.06F, .carry = 0.45F},
    [EVENT_TRUNK] = {{{
        WOOD(340, 0.5F, .decay = 0.24F),
        WOOD(560, 0.2F, .decay = 0.12F),
        {3400, 0.04F, .delay = 0.05F, .attack = 0.04F, .decay = 0.5F, .width = 0.6F}}},
        .soft = 1, .hard = 18, .deepening = -0.15F, .wobble = 0.08F, .carry = 0.4F},
    [EVENT_FOLIAGE] = {{{
        {3300, 0.17F, .attack = 0.012F, .decay = 0.2F, .width = 0.6F, .echoes = 8, .spacing = 0.055F, .spread = 0.6F},
        WOOD(1200, 0.07F, .delay = 0.03F, .decay = 0.04F, .echoes = 2, .spacing = 0.1F, .spread = 0.5F)}},
        .soft = 1, .hard = 18, .wobble = 0.1F, .carry = 0.4F},
    [EVENT_CHAINS] = {{{
        METAL(2500, 0.13F, .decay = 0.34F, .echoes = 16, .spacing = 0.045F, .spread = 0.55F),
        METAL(3900, 0.08F, .decay = 0.2F, .echoes = 12, .spacing = 0.025F, .spread = 0.35F),
        {6000, 0.08F, .attack = 0.006F, .decay = 0.7F, .width = 0.4F},
        THUD(330, 0.2F, .decay = 0.1F)}},
        .soft = 1, .hard = 10, .wobble = 0.04F, .carry = 0.75F},
    [EVENT_CAGE] = {{{
        METAL(520, 0.27F, .decay = 0.7F),
        METAL(1230, 0.13F, .decay = 0.45F),
        {2600, 0.1F, .decay = 0.04F, .width = 0.6F}}},
        .soft = 0.5F, .hard = 12, .wobble = 0.04F, .carry = 0.55F},
    [EVENT_REST] = {{{
        WOOD(E5, 0.08F, .decay = 0.16F),
        WOOD(C5, 0.08F, .delay = 0.09F, .decay = 0.25F)}}, .carry = 0.6F},
    [EVENT_PICK_UP] = {{{
        WOOD(G5, 0.13F, .decay = 0.12F),
        WOOD(D6, 0.13F, .delay = 0.055F, .decay = 0.25F)}}, .carry = 0.7F},
    [EVENT_CATCH] = {{{
        {1500, 0.24F, .decay = 0.09F, .width = 0.9F},
        THUD(360, 0.3F, .decay = 0.1F),
        HORN(G5, 0.11F, .delay = 0.1F, .hold = 0.05F, .decay = 0.12F),
        HORN(C6, 0.11F, .delay = 0.22F, .hold = 0.25F, .decay = 0.5F),
        HORN(E5, 0.08F, .delay = 0.22F, .hold = 0.25F, .decay = 0.5F)}}, .carry = 1, .solo = 0.7F},
    [EVENT_PENALTY] = {{{
        HORN(E4, 0.12F, .hold = 0.14F, .decay = 0.15F, .bend = -0.05F, .bend_time = 0.3F),
        HORN(C4, 0.13F, .delay = 0.26F, .hold = 0.35F, .decay = 0.4F, .bend = -0.25F, .bend_time = 0.8F)}},
        .carry = 1, .solo = 0.8F},
    /* It starts late, to let the chains be heard. */
    [EVENT_HOLED] = {{{
        HORN(G4, 0.15F, .delay = 0.2F, .hold = 0.05F, .decay = 0.15F),
        HORN(C5, 0.15F, .delay = 0.32F, .hold = 0.05F, .decay = 0.15F),
        HORN(E5, 0.15F, .delay = 0.44F, .hold = 0.05F, .decay = 0.15F),
        HORN(A5, 0.15F, .delay = 0.56F, .hold = 0.16F, .decay = 0.2F),
        HORN(G5, 0.15F, .delay = 0.8F, .hold = 0.05F, .decay = 0.15F),
        HORN(A5, 0.15F, .delay = 0.92F, .hold = 0.05F, .decay = 0.15F),
        HORN(C6, 0.14F, .delay = 1.04F, .hold = 0.6F, .decay = 1),
        HORN(E5, 0.09F, .delay = 1.04F, .hold = 0.6F, .decay = 1),
        HORN(G4, 0.08F, .delay = 1.04F, .hold = 0.6F, .decay = 1),
        HORN(C4 / 2, 0.11F, .delay = 1.04F, .hold = 0.6F, .decay = 1),
        {7000, 0.05F, .delay = 1.04F, .decay = 1.6F, .width = 0.5F},
        BELL(C7, 0.07F, .delay = 1.1F, .decay = 0.7F, .echoes = 5, .spacing = 0.13F)}},
        .carry = 0.9F, .solo = 2.2F},
};

static const Effect CUES[CUE_COUNT] = {
    [CUE_MOVE] = {{{WOOD(A5, 0.11F, .decay = 0.09F)}}},
    [CUE_ACCEPT] = {{{
        WOOD(G5, 0.17F, .decay = 0.18F),
        BELL(C6, 0.17F, .delay = 0.07F, .decay = 0.4F)}}},
    [CUE_BACK] = {{{
        WOOD(E5, 0.16F, .decay = 0.14F),
        WOOD(A4, 0.17F, .delay = 0.07F, .decay = 0.25F)}}},
    [CUE_DENY] = {{{
        HORN(A4 / 2, 0.12F, .hold = 0.04F, .decay = 0.08F),
        HORN(G4 / 2, 0.12F, .delay = 0.12F, .hold = 0.07F, .decay = 0.12F)}}},
    /* It climbs an octave in the second that the meter takes to reach its mark, and ends there. */
    [CUE_CHARGE] = {{{
        {C4, 0.06F, .attack = 0.1F, .hold = 0.9F, .decay = 0.12F, .bend = 2.05F, .bend_time = 3,
         .ratio = 2, .edge = 0.8F}}}},
    [CUE_MEDAL] = {{{
        BELL(C6, 0.17F, .decay = 0.6F),
        BELL(D6, 0.17F, .delay = 0.09F, .decay = 0.6F),
        BELL(G6, 0.17F, .delay = 0.18F, .decay = 1.6F),
        BELL(E5, 0.12F, .delay = 0.18F, .decay = 1.6F),
        BELL(C5, 0.12F, .delay = 0.18F, .decay = 1.6F)}}, .solo = 0.8F},
};

/* clang-format on */

const Effect *effect_of_event(const Event *event) {
    assert(event->kind < EVENT_KIND_COUNT);
    /* A stored track can hold any index. */
    int surface = int_clamp(event->index, 0, SURFACE_COUNT - 1);
    switch (event->kind) {
    case EVENT_STEP: return &STEPS[surface];
    case EVENT_LAND: return &LANDINGS[surface];
    case EVENT_BOUNCE: return &BOUNCES[surface];
    default: return &EVENTS[event->kind];
    }
}

const Effect *effect_of_cue(Cue cue) {
    assert(cue < CUE_COUNT);
    return &CUES[cue];
}

#include "audio/instrument.h"

/* A hold, however short, makes a tone last for as long as its note is written. */
#define SUSTAINED .hold = 0.01F

/* clang-format off */
const Instrument INSTRUMENTS[INSTRUMENT_COUNT] = {
    {"flute", 0.15F, {{
        {1, 0.13F, .attack = 0.05F, SUSTAINED, .decay = 0.3F, .vibrato = 0.008F, .ratio = 1, .edge = 0.55F},
        {2, 0.015F, .attack = 0.02F, .decay = 0.25F, .width = 0.2F}}}},
    {"marimba", -0.15F, {{
        {1, 0.26F, .decay = 1.1F},
        {3.98F, 0.07F, .decay = 0.22F}}}},
    {"steelpan", 0.15F, {{
        {1, 0.19F, .attack = 0.004F, .decay = 1.3F, .ratio = 2, .edge = 0.9F, .edge_time = 0.25F},
        {2.006F, 0.10F, .attack = 0.03F, .decay = 0.8F}}}},
    {"celesta", 0.2F, {{
        {1, 0.19F, .decay = 2.6F},
        {4.01F, 0.035F, .decay = 0.7F}}}},
    {"guitar", -0.45F, {{
        {1, 0.075F, .attack = 0.004F, .decay = 0.9F, .ratio = 1, .edge = 1.35F, .edge_time = 0.5F}}}},
    {"harp", -0.4F, {{
        {1, 0.10F, .attack = 0.005F, .decay = 2, .ratio = 2, .edge = 0.9F, .edge_time = 0.25F}}}},
    {"keys", -0.35F, {{
        {1, 0.04F, .attack = 0.008F, SUSTAINED, .decay = 0.5F, .ratio = 1, .edge = 1.4F, .edge_time = 0.7F}}}},
    {"strings", 0.35F, {{
        {0.998F, 0.022F, .attack = 0.5F, SUSTAINED, .decay = 1.4F, .ratio = 1, .edge = 0.9F},
        {1.003F, 0.014F, .attack = 0.7F, SUSTAINED, .decay = 1.4F, .vibrato = 0.004F, .ratio = 2, .edge = 0.5F}}}},
    {"bass", 0, {{
        {1, 0.10F, .attack = 0.008F, SUSTAINED, .decay = 0.3F, .ratio = 1, .edge = 0.7F},
        {2, 0.07F, .attack = 0.006F, .decay = 0.6F}}}},
    {"shaker", 0.5F, {{
        {4, 0.022F, .attack = 0.015F, .decay = 0.1F, .width = 0.4F}}}},
    {"bongo", 0.3F, {{
        {1.25F, 0.11F, .decay = 0.2F, .bend = -0.322F, .bend_time = 0.03F},
        {5, 0.02F, .decay = 0.03F, .width = 0.6F}}}},
};
/* clang-format on */

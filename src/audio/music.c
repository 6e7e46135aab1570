#include "audio/music.h"

static const float FADE_SECONDS = 0.8F;
static const float NOTE_SHARE = 0.85F; /* of its written length that a note is held for */

/* What keeps the band from sounding like a machine: the first beat leans, steps between beats are
 * light, and no two notes are quite as loud. */
static const float DOWNBEAT_LEVEL = 1, BEAT_LEVEL = 0.88F, OFFBEAT_LEVEL = 0.74F;
static const float UNEVENNESS = 0.08F;

static float note_pitch(int note) {
    enum { A4_NOTE = 69, A4_HERTZ = 440 };
    return A4_HERTZ * exp2f((float)(note - A4_NOTE) / OCTAVE_NOTES);
}

static float step_seconds(const Tune *tune) {
    return tune->bar_seconds / (float)tune->bar_steps;
}

static float step_level(const Music *music) {
    if (music->step % music->tune->bar_steps == 0) return DOWNBEAT_LEVEL;
    return music->step % 2 == 0 ? BEAT_LEVEL : OFFBEAT_LEVEL;
}

static void play_note(Music *music, const Instrument *instrument, int note, int length) {
    float written = (float)length * step_seconds(music->tune);
    Strike strike = {
        .pitch = note_pitch(note),
        .level = step_level(music) + random_between(&music->synth.random, -UNEVENNESS, UNEVENNESS),
        .hold = glm_max(written * NOTE_SHARE - instrument->sound.tones[0].attack, 0),
        .pan = instrument->pan,
    };
    synth_play(&music->synth, &instrument->sound, strike);
}

static void play_step(Music *music, const Section *section, int instrument) {
    const Line *line = &section->lines[instrument];
    const Chord *chord = &section->bars[music->step / music->tune->bar_steps];
    Step step = line->steps[music->step % line->count];
    if (step.note) play_note(music, &INSTRUMENTS[instrument], step.note, step.length);
    for (int i = 0; i < chord->count; i++) {
        if (step.chord_notes >> i & 1) {
            play_note(music, &INSTRUMENTS[instrument], chord->notes[i], step.length);
        }
    }
}

static void advance(Music *music) {
    const Tune *tune = music->tune;
    const Passage *passage = &tune->passages[music->passage];
    const Section *section = &tune->sections[passage->section];
    for (int i = 0; i < INSTRUMENT_COUNT; i++) {
        if (passage->playing[i]) play_step(music, section, i);
    }
    music->wait += step_seconds(tune) * (music->step % 2 ? 1 - tune->swing : 1 + tune->swing);
    if (++music->step < section->bar_count * tune->bar_steps) return;
    music->step = 0;
    music->passage = (music->passage + 1) % tune->passage_count;
}

void music_render(Music *music, Block *block) {
    *block = (Block){0};
    if (music->tune != music->wanted && (!music->tune || music->fade == 0)) {
        *music = (Music){.wanted = music->wanted, .tune = music->wanted, .fade = 1};
    }
    if (!music->tune) return;
    if (music->wait <= 0) advance(music);
    music->wait -= BLOCK_SECONDS;

    Block band = {0};
    synth_render(&music->synth, &band);
    float fade = float_approach(music->fade, music->tune == music->wanted ? 1 : 0,
                                BLOCK_SECONDS / FADE_SECONDS);
    block_mix(block, &band, music->fade, fade);
    music->fade = fade;
}

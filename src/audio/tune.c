#include "audio/tune.h"

#include "base/file.h"
#include "base/number.h"

#include <string.h>

enum { MAX_TUNE_BYTES = 64 * 1024, MAX_BAR_STEPS = 32 };

static const char *const THEME_FILES[THEME_COUNT] = {
    [THEME_MEADOW] = "assets/music/meadow.tune",
    [THEME_LAGOON] = "assets/music/lagoon.tune",
    [THEME_MOONS] = "assets/music/moons.tune",
};

typedef struct TuneReader {
    Arena *arena;
    Tune *tune;
    Error *error;
    char *rest; /* of the line */
    Chord *chords;
    int chord_count;
} TuneReader;

/* "" at the end of the line. */
static const char *next_word(TuneReader *reader) {
    const char *word = strtok_r(reader->rest, " \t\r", &reader->rest);
    return word ? word : "";
}

static bool read_number(TuneReader *reader, double least, double most, double *value) {
    return number_parse_between(next_word(reader), least, most, value, reader->error);
}

static bool parse_note(const char *word, int *note, Error *error) {
    static const char SCALE[] = "C_D_EF_G_A_B"; /* a place for each semitone */
    if (word[0] < 'A' || word[0] > 'G') return FAIL(error, "'%s' is not a note", word);
    int accidental = (word[1] == '#') - (word[1] == 'b');
    const char *octave = word + 1 + (accidental != 0);
    if (octave[0] < '1' || octave[0] > '7' || octave[1]) {
        return FAIL(error, "the note '%s' needs an octave from 1 to 7", word);
    }
    int semitones = (int)(strchr(SCALE, word[0]) - SCALE) + accidental;
    *note = OCTAVE_NOTES * (octave[0] - '0' + 1) + semitones;
    return true;
}

static int find_instrument(const char *name) {
    for (int i = 0; i < INSTRUMENT_COUNT; i++) {
        if (strcmp(INSTRUMENTS[i].name, name) == 0) return i;
    }
    return NONE;
}

static bool read_bar(TuneReader *reader) {
    double seconds, steps, swing;
    if (reader->tune->bar_steps) return FAIL(reader->error, "a tune has only one 'bar'");
    if (!read_number(reader, 0.5, 10, &seconds) || !read_number(reader, 1, MAX_BAR_STEPS, &steps) ||
        !read_number(reader, 0, 0.5, &swing)) {
        return false;
    }
    if (steps != (int)steps) return FAIL(reader->error, "a bar has a whole number of steps");
    reader->tune->bar_seconds = (float)seconds;
    reader->tune->bar_steps = (int)steps;
    reader->tune->swing = (float)swing;
    return true;
}

static bool read_chord(TuneReader *reader) {
    Chord *chord = ARENA_PUSH(reader->arena, reader->chords, reader->chord_count);
    chord->name = next_word(reader);
    for (const char *word; *(word = next_word(reader));) {
        if (chord->count == MAX_CHORD_NOTES) {
            return FAIL(reader->error, "a chord has at most %d notes", MAX_CHORD_NOTES);
        }
        if (!parse_note(word, &chord->notes[chord->count++], reader->error)) return false;
    }
    return true;
}

static bool read_section(TuneReader *reader) {
    Tune *tune = reader->tune;
    if (!tune->bar_steps) return FAIL(reader->error, "'bar' must come before any section");
    Section *section = ARENA_PUSH(reader->arena, tune->sections, tune->section_count);
    section->name = next_word(reader);
    for (const char *word; *(word = next_word(reader));) {
        int i = 0;
        while (i < reader->chord_count && strcmp(reader->chords[i].name, word) != 0) i++;
        if (i == reader->chord_count) return FAIL(reader->error, "no chord is called '%s'", word);
        *ARENA_PUSH(reader->arena, section->bars, section->bar_count) = reader->chords[i];
    }
    return section->bar_count > 0 || FAIL(reader->error, "a section needs a chord for each bar");
}

static bool lengthen_last_note(Line *line, Error *error) {
    int last = line->count - 1;
    while (last >= 0 && line->steps[last].length == 0) last--;
    if (last < 0 || last + line->steps[last].length != line->count - 1) {
        return FAIL(error, "'-' must follow a note");
    }
    line->steps[last].length++;
    return true;
}

static bool read_step(TuneReader *reader, Line *line, const char *word) {
    Step *step = ARENA_PUSH(reader->arena, line->steps, line->count);
    if (strcmp(word, ".") == 0) return true;
    if (strcmp(word, "-") == 0) return lengthen_last_note(line, reader->error);
    step->length = 1;
    if (word[strspn(word, "123456789")]) return parse_note(word, &step->note, reader->error);
    for (; *word; word++) step->chord_notes |= 1U << (*word - '1');
    return true;
}

static bool read_steps(TuneReader *reader, int instrument) {
    Tune *tune = reader->tune;
    if (!tune->section_count) return FAIL(reader->error, "notes must be in a section");
    Line *line = &tune->sections[tune->section_count - 1].lines[instrument];
    for (int bar_start = line->count;;) {
        const char *word = next_word(reader);
        if (*word && strcmp(word, "|") != 0) {
            if (!read_step(reader, line, word)) return false;
            continue;
        }
        int steps = line->count - bar_start;
        if (steps != tune->bar_steps) {
            return FAIL(reader->error, "a bar has %d steps, not %d", steps, tune->bar_steps);
        }
        if (!*word) return true;
        bar_start = line->count;
    }
}

static bool read_passage(TuneReader *reader) {
    Tune *tune = reader->tune;
    const char *name = next_word(reader);
    int index = 0;
    while (index < tune->section_count && strcmp(tune->sections[index].name, name) != 0) index++;
    if (index == tune->section_count) {
        return FAIL(reader->error, "no section is called '%s'", name);
    }
    Passage *passage = ARENA_PUSH(reader->arena, tune->passages, tune->passage_count);
    passage->section = index;
    for (const char *word; *(word = next_word(reader));) {
        int instrument = find_instrument(word);
        if (instrument == NONE || tune->sections[index].lines[instrument].count == 0) {
            return FAIL(reader->error, "'%s' has no line in %s", word, name);
        }
        passage->playing[instrument] = true;
    }
    return true;
}

static bool read_line(TuneReader *reader) {
    const char *word = next_word(reader);
    if (!*word || *word == '#') return true;
    if (strcmp(word, "bar") == 0) return read_bar(reader);
    if (strcmp(word, "chord") == 0) return read_chord(reader);
    if (strcmp(word, "section") == 0) return read_section(reader);
    if (strcmp(word, "play") == 0) return read_passage(reader);
    int instrument = find_instrument(word);
    if (instrument == NONE) return FAIL(reader->error, "no instrument is called '%s'", word);
    return read_steps(reader, instrument);
}

bool tune_parse(Arena *arena, const char *text, Tune *tune, Error *error) {
    *tune = (Tune){0};
    TuneReader reader = {.arena = arena, .tune = tune, .error = error};
    int number = 0;
    while (*text) {
        size_t length = strcspn(text, "\n");
        reader.rest = arena_copy(arena, text, length);
        text += length + (text[length] == '\n');
        number++;
        if (!read_line(&reader)) return FAIL(error, "%d: %s", number, error->message);
    }
    return tune->passage_count > 0 || FAIL(error, "%d: the tune has no 'play' line", number);
}

bool tune_load(Arena *arena, Theme theme, Tune *tune, Error *error) {
    assert(theme < THEME_COUNT);
    const char *path = path_of_data(arena, THEME_FILES[theme]);
    Bytes text;
    return file_read(arena, path, MAX_TUNE_BYTES, &text, error) &&
           (tune_parse(arena, text.data, tune, error) ||
            FAIL(error, "%s:%s", path, error->message));
}

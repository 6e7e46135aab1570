#include "replay/script.h"

#include "base/file.h"
#include "level/text.h"
#include "replay/actor.h"

enum { WIDE_MARK_BYTES = 2 };

/* Notepad and PowerShell write UTF-16, and say so with a byte-order mark. */
static bool is_utf16(Bytes bytes) {
    return bytes.size >= WIDE_MARK_BYTES && (memcmp(bytes.data, "\xFF\xFE", WIDE_MARK_BYTES) == 0 ||
                                             memcmp(bytes.data, "\xFE\xFF", WIDE_MARK_BYTES) == 0);
}

/* False if only a part of it could be converted. */
static bool from_utf16(Arena *arena, Bytes bytes, Bytes *text) {
    *text = text_convert(arena, bytes, "UTF-16", "UTF-8");
    return WIDE_MARK_BYTES + text_convert(arena, *text, "UTF-8", "UTF-16LE").size == bytes.size;
}

bool script_decode(Arena *arena, const char *path, Bytes bytes, Script *script, Error *error) {
    Bytes text = bytes;
    if (is_utf16(bytes) && !from_utf16(arena, bytes, &text)) {
        return FAIL(error, "%s has a broken UTF-16 character on line %d", path,
                    text_mark(text, text.size).line);
    }
    const char *zero = memchr(text.data, 0, text.size);
    if (zero) {
        return FAIL(error, "%s is not text, as a script is: it has a zero byte on line %d", path,
                    text_mark(text, (size_t)(zero - text.data)).line);
    }
    *script = (Script){path, {text.data + text_start(text), text.size - text_start(text)}};
    return true;
}

bool script_read(Arena *arena, const char *path, Script *script, Error *error) {
    Bytes bytes;
    return file_read(arena, path, MAX_SCRIPT_BYTES, &bytes, error) &&
           script_decode(arena, path, bytes, script, error);
}

const char *script_level(Arena *arena, const Script *script, Mark *mark) {
    Words words = {0};
    for (Bytes rest = script->text; words_next_line(&words, &rest);) {
        if (words_split(&words) && words_accept(&words, "level") && words_left(&words)) {
            const char *name = words_take_rest(&words);
            *mark = words_mark(&words);
            return path_beside(arena, script->path, name);
        }
    }
    *mark = (Mark){1, 1};
    return path_with_extension(arena, script->path, ".yaml");
}

/* Lines are parsed once to check them all and again to play them, so none need be kept. */
static void check_lines(const Script *script, const Course *course, Diagnostics *diagnostics) {
    Words words = {0};
    Bytes rest = script->text;
    while (diagnostics->count < MAX_SCRIPT_FAULTS && words_next_line(&words, &rest)) {
        ScriptLine line;
        if (words_split(&words) && (!words.count || script_line_parse(&words, course, &line)))
            continue;
        words_blame_unseen(&words);
        diagnostics_add(diagnostics, words_mark(&words), "%s", words.error.message);
    }
}

static void play_lines(const Script *script, Actor *actor, Diagnostics *diagnostics) {
    Words words = {0};
    Bytes rest = script->text;
    while (diagnostics->count < MAX_SCRIPT_FAULTS && words_next_line(&words, &rest)) {
        ScriptLine line;
        if (!words_split(&words) || !words.count) continue;
        if (!script_line_parse(&words, actor->course, &line)) continue;
        if (actor_perform(actor, &line, &words.error)) continue;
        words.blamed = words.items[0].start;
        diagnostics_add(diagnostics, words_mark(&words), "at tick %d, %s", actor->world.moment.tick,
                        words.error.message);
        if (line.verb != VERB_EXPECT) return;
    }
}

bool script_run(Arena *arena, const Script *script, const Course *course, Performance *performance,
                Diagnostics *diagnostics) {
    *diagnostics = (Diagnostics){.arena = arena, .path = script->path, .text = script->text};
    *performance = (Performance){0};
    check_lines(script, course, diagnostics);
    if (diagnostics->count > 0) return false;

    Actor actor = actor_start(arena, course);
    play_lines(script, &actor, diagnostics);
    *performance = (Performance){true, actor.commands, actor.world.moment.tick};
    return diagnostics->count == 0;
}

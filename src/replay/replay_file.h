/* A replay as bytes. replay_load and replay_save are these, with a file. */
#pragma once

#include "replay/chunk.h"
#include "replay/replay.h"

Bytes replay_encode(Arena *arena, const Replay *replay);

/* Takes any bytes. The error names the cause but not the file, and `source.path` is left unset. */
bool replay_decode(Arena *arena, Bytes bytes, Replay *replay, Error *error);

/* The chunks that hold the level and the discs, which a journal has too. */
void source_write(Writer *writer, LevelSource source);
bool source_read(Reader *reader, LevelSource *source, Error *error);

#include "game/scoring.h"

Finish finish_of(Outcome outcome) {
    return outcome.holed ? (Finish){outcome.strokes, outcome.clock} : (Finish){0};
}

bool finish_beats(Finish finish, Finish other) {
    if (finish.strokes == 0 || other.strokes == 0) return finish.strokes > 0;
    return finish.strokes == other.strokes ? finish.clock < other.clock
                                           : finish.strokes < other.strokes;
}

int medal_gold_strokes(const Level *level) {
    return level->medal.strokes ? level->medal.strokes : int_max(level->par - 1, 1);
}

Medal medal_earned(const Level *level, Outcome outcome) {
    if (!outcome.holed) return MEDAL_NONE;
    float seconds = level->medal.seconds;
    bool in_time = seconds == 0 || (float)outcome.clock <= seconds * TICKS_PER_SECOND;
    if (in_time && outcome.strokes <= medal_gold_strokes(level)) return MEDAL_GOLD;
    return outcome.strokes <= level->par ? MEDAL_SILVER : MEDAL_BRONZE;
}

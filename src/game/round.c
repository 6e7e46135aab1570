#include "game/round.h"

#include "game/scorecard.h"

Standing round_standing(const Round *round, int player) {
    Standing standing = {0};
    for (int i = 0; i < round->played; i++) {
        standing.total.strokes += round->outcomes[i][player].strokes;
        standing.total.clock += round->outcomes[i][player].clock;
        standing.par += round->course->holes[round->first + i].par;
    }
    return standing;
}

int round_leader(const Round *round) {
    int leader = 0;
    for (int player = 1; player < round->players; player++) {
        if (finish_beats(round_standing(round, player).total, round_standing(round, leader).total))
            leader = player;
    }
    return leader;
}

static bool has_scorecard(const Round *round) {
    return round->whole || round->players > 1;
}

static const char *onward_label(const Round *round, int player) {
    if (player + 1 < round->players) return "Next player";
    if (has_scorecard(round)) return "Scorecard";
    return round->first + 1 < round->course->hole_count ? "Next hole" : NULL;
}

static bool take_turns(Game *game, Round *round, Hole *hole) {
    char caption[160];
    snprintf(caption, sizeof caption, "%.100s · Hole %d of %d", round->course->name,
             round->first + round->played + 1, round->course->hole_count);
    Arena arena = {0};
    Replay rivals[MAX_PLAYERS];
    PlaySetup setup = {.caption = caption,
                       .taking_turns = round->players > 1,
                       .rivals = rivals,
                       .leave = round->whole ? "Leave the round" : "Choose a hole"};
    setup.costly_to_leave = round->played > 0 || setup.taking_turns;
    setup.fly_over = game->settings.fly_over || setup.taking_turns;
    bool onward = true;
    for (; onward && setup.player < round->players; setup.player++) {
        setup.onward = onward_label(round, setup.player);
        PlayResult result = play_hole(game, hole, setup);
        round->outcomes[round->played][setup.player] = result.outcome;
        round->edited |= !result.from_tee;
        onward = result.onward;
        if (setup.taking_turns && result.from_tee)
            setup.rival_count +=
                hole_load_run(hole, &arena, RUN_LATEST, &rivals[setup.rival_count]);
    }
    arena_free(&arena);
    return onward;
}

static void keep_best_round(Game *game, Round *round) {
    if (!round->whole || round->edited || round->played < round->count) return;
    Record record = {round->course->key, round_standing(round, round_leader(round)).total};
    round->new_best = finish_beats(record.best, progress_find(&game->progress, record.key).best);
    game_add_record(game, record);
}

static bool open_or_report(Game *game, Hole *hole, const HoleEntry *entry) {
    Error error;
    if (hole_open(hole, entry->path, game->replays, &error)) return true;
    game_report(game, &error);
    return false;
}

static bool play_next_hole(Game *game, Round *round) {
    Hole hole;
    const HoleEntry *entry = &round->course->holes[round->first + round->played];
    if (!open_or_report(game, &hole, entry)) return false;
    bool onward = take_turns(game, round, &hole);
    if (onward) {
        round->played++;
        round->edited |= hole.key.version != entry->key.version;
        keep_best_round(game, round);
        if (has_scorecard(round)) onward = scorecard_show(game, round);
    }
    hole_close(&hole);
    return onward;
}

void round_play(Game *game, const CourseEntry *course, int players) {
    /* A hole that is known to have faults would cut the round short. */
    for (int i = 0; i < course->hole_count; i++) {
        if (course->holes[i].par > 0) continue;
        Hole hole;
        if (!open_or_report(game, &hole, &course->holes[i])) return;
        hole_close(&hole);
    }
    Round round = {course, 0, course->hole_count, .players = players, .whole = true};
    while (round.played < round.count && play_next_hole(game, &round)) continue;
}

int round_practise(Game *game, const CourseEntry *course, int hole, int players) {
    for (;; hole++) {
        Round round = {course, hole, 1, .players = players};
        if (!play_next_hole(game, &round) || players > 1 || hole + 1 == course->hole_count)
            return hole;
    }
}

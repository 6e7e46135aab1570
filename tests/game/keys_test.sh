#!/usr/bin/env bash
# Real keys in a real window: from the title to the scorecard, and recordings that verify.
# shellcheck source=tests/support/window.sh
source support/window.sh

SAVES=$XDG_DATA_HOME/hyzer
mkdir -p "$SAVES/levels"
# With the assist a throw needs no timing, which a busy machine could not keep.
printf 'format: 1\npower_assist: true\n' >"$SAVES/settings.yaml"

level() {
    printf 'format: 1\nname: %s\npar: 3\nbag: [putter]\nplanets: [{radius: 40}]\n' "$1"
    printf 'tee: {lat: 0, lon: 0, facing: 10}\nbasket: {lat: 0, lon: %s}\n' "$2"
}
level "Tap In" 9 >"$SAVES/levels/putt.yaml"
level "Stroll" 62 >"$SCRATCH/stroll.yaml"

now() {
    [[ $(tail -n 1 "$NARRATION") =~ $1 ]]
}

throw() {
    xdotool keydown Return
    wait_for "on the mark"
    xdotool keyup Return
    wait_for "^(resting|holed|held), strokes [1-9]"
}

# Short steps, each facing the disc afresh, cannot overshoot it for good.
step_to_disc() {
    now '^(held|holed|result)' && return
    xdotool key Tab keydown w sleep 0.25 keyup w sleep 0.1
    false
}

open_display 480x360

start_game --size 480x360
wait_for title
press Return "courses"
press Up "courses: Your holes"
press Return "holes: Your holes"
press Return "fly-over"
wait_for "held, strokes 0"
throw
wait_for "result, strokes 1"
press Return "scorecard, holes 1, strokes 1"
press Return "holes: Your holes"
press Escape "courses"
press Escape "title"
xdotool key Up Return
wait_for_exit
expect 0 "medal: gold" cat "$SAVES/progress.yaml"
expect 0 '"holed": true' "$HYZER" verify --json "$SAVES"/replays/putt-*-best.replay

start_game play "$SCRATCH/stroll.yaml" --record "$SCRATCH/stroll.replay" --size 480x360
wait_for "held, strokes 0"
xdotool key space sleep 0.1 key Left
for _ in 1 2 3 4 5 6; do
    throw
    until_true "disc in hand" step_to_disc
    now '^(holed|result)' && break
done
wait_for "result"
stop_game
expect 0 '"holed": true' env -u DISPLAY "$HYZER" verify --json --trace "$SCRATCH/stroll.replay"
[[ $OUTPUT == *'"jump"'* && $OUTPUT == *'"pick_up"'* ]] || fail "the run has no jump or no walk"

# After a kill, the next start turns the journal into the replay.
start_game play "$SCRATCH/stroll.yaml" --record "$SCRATCH/killed.replay" --size 480x360
throw
kill -KILL "$GAME_PID"
wait "$GAME_PID" 2>/dev/null || true
start_game --size 480x360
stop_game
expect 0 '"strokes": 1' "$HYZER" verify --json "$SCRATCH/killed.replay"

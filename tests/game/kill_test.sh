#!/usr/bin/env bash
# Kills the game at random moments while it saves a finished hole. Whatever was stored before must
# still be there, and whole. KILLS says how often.
# shellcheck source=tests/support/window.sh
source support/window.sh

SAVES=$XDG_DATA_HOME/hyzer
mkdir -p "$SAVES"
printf 'format: 1\npower_assist: true\n' >"$SAVES/settings.yaml"
printf 'format: 1\nname: Tap In\npar: 2\nplanets: [{radius: 30, resolution: 8}]\n%s\n%s\n' \
    "tee: {lat: 0, lon: 0}" "basket: {lat: 0, lon: 5}" >"$SCRATCH/putt.yaml"

putt() {
    start_game play "$SCRATCH/putt.yaml" --size 320x240
    wait_for "held"
    xdotool keydown Return
    wait_for "on the mark"
    xdotool keyup Return
}

nothing_is_lost() {
    [[ -z $(find "$SAVES" -name '*damaged*') ]] || fail "a file was damaged: $(find "$SAVES" -type f)"
    grep -q "power_assist: true" "$SAVES/settings.yaml" || fail "the settings are gone"
    grep -q "strokes: 1" "$SAVES/progress.yaml" || fail "the score is gone"
    expect 0 "verified: holed" "$HYZER" verify "$SAVES"/replays/*best.replay
    expect 0 "verified" "$HYZER" verify "$SAVES"/replays/*.replay
}

# A save writes a draft first. The wait must not fork, or it would miss so short a moment.
until_draft_of() {
    local deadline=$((SECONDS + 5))
    until compgen -G "$1.$GAME_PID.tmp" >/dev/null || ((SECONDS > deadline)); do :; done
}

open_display 320x240
putt
wait_for "holed|result"
stop_game
nothing_is_lost

drafts=("$SAVES/.progress.yaml" "$SAVES/replays/.*")
RANDOM=1
for ((round = 0; round < ${KILLS:-4}; round++)); do
    putt
    until_draft_of "${drafts[round % 2]}"
    for ((spin = RANDOM % 100; spin > 0; spin--)); do :; done
    kill -KILL "$GAME_PID"
    wait "$GAME_PID" 2>/dev/null || true
    GAME_PID=''
    nothing_is_lost
done
echo "$(find "$SAVES" -name '*.tmp' | wc -l) of $round kills cut a save short"

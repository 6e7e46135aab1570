# shellcheck shell=bash
# Drives the game in a real window, on a display of the test's own. Source it in place of shell.sh.
# Tests wait for what the game narrates and never for a time, so a slow machine passes too.
# shellcheck source=tests/support/shell.sh
source "$(dirname "${BASH_SOURCE[0]}")/shell.sh"

PATIENCE=90 # seconds, for any one wait
NARRATION=$SCRATCH/narration
DISPLAY_PID='' GAME_PID='' LINES_SEEN=0

close_window() {
    for pid in $GAME_PID $DISPLAY_PID; do
        kill "$pid" 2>/dev/null || true
        wait "$pid" || true
    done
    rm -rf "$SCRATCH"
}
trap close_window EXIT

# until_true WHAT COMMAND...: waits for a command to succeed.
until_true() {
    local what=$1 deadline=$((SECONDS + PATIENCE))
    shift
    until "$@"; do
        [[ -z $GAME_PID ]] || kill -0 "$GAME_PID" 2>/dev/null || "$@" ||
            fail "the game ended before $what: $(tail -n 20 "$NARRATION")"
        ((SECONDS < deadline)) || fail "no $what: $(tail -n 20 "$NARRATION")"
        sleep 0.02
    done
}

# open_display [WxH]
open_display() {
    Xvfb -displayfd 3 -screen 0 "${1:-800x600}x24" -nolisten tcp -noreset \
        3>"$SCRATCH/display" 2>"$SCRATCH/display.log" &
    DISPLAY_PID=$!
    until_true "display" test -s "$SCRATCH/display"
    DISPLAY=:$(cat "$SCRATCH/display")
    export DISPLAY SDL_VIDEODRIVER=x11
}

find_window() {
    WINDOW=$(xdotool search --onlyvisible --name '^Hyzer$' 2>/dev/null)
}

# start_game ARGUMENT...: returns once it narrates, with the keyboard's focus on $WINDOW.
start_game() {
    : >"$NARRATION"
    LINES_SEEN=0
    "$HYZER" "$@" --narrate >>"$NARRATION" 2>&1 &
    GAME_PID=$!
    until_true "first frame" test -s "$NARRATION"
    until_true "window" find_window
    xdotool windowfocus --sync "$WINDOW"
}

has_narrated() {
    local found
    found=$(tail -n "+$((LINES_SEEN + 1))" "$NARRATION" | grep -n -m 1 -E -- "$1" | cut -d : -f 1) || true
    [[ -n $found ]] && LINES_SEEN=$((LINES_SEEN + found))
}

# wait_for PATTERN: waits for a line that comes after the last one waited for.
wait_for() {
    until_true "'$1'" has_narrated "$1"
}

# press KEY PATTERN: taps a key, by X's name for it, and waits for what should follow.
press() {
    xdotool key "$1"
    wait_for "$2"
}

# wait_for_exit: the game ends by itself, and well.
wait_for_exit() {
    local pid=$GAME_PID
    GAME_PID=''
    timeout "$PATIENCE" tail --pid "$pid" --sleep-interval 0.02 -f /dev/null || {
        kill -KILL "$pid"
        fail "the game did not end: $(tail -n 20 "$NARRATION")"
    }
    wait "$pid" || fail "the game exited with $?: $(tail -n 20 "$NARRATION")"
}

stop_game() {
    kill "$GAME_PID"
    wait_for_exit
}

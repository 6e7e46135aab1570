#!/usr/bin/env bash
# The menus, play, the editor and a replay, at each quality. support/strict_gl.sh, which runs every
# test, fails this one on any OpenGL error.
# shellcheck source=tests/support/window.sh
source support/window.sh

LEVEL=$SCRATCH/ford.yaml
cat >"$LEVEL" <<'END'
format: 1
name: Ford
par: 3
planets: [{radius: 30, resolution: 12}]
tee: {lat: 0, lon: 0, facing: 90}
basket: {lat: 0, lon: 90}
water: [{lat: 0, lon: 25, radius: 7, depth: 3}]
END
printf '%s\n' 'throw' 'move 0 1' 'wait until player.in_water = true' 'press dive' 'wait 60' \
    >"$SCRATCH/ford.script"
expect 0 "" "$HYZER" run "$LEVEL" "$SCRATCH/ford.script" --record "$SCRATCH/swim.replay"
mkdir -p "$XDG_DATA_HOME/hyzer"
printf 'format: 1\npower_assist: true\n' >"$XDG_DATA_HOME/hyzer/settings.yaml"

see_menus() {
    start_game "$@"
    wait_for title
    press Return "courses"
    stop_game
}

# With the guideline, a disc in flight, and a window that changes its size.
see_play() {
    start_game play "$LEVEL" "$@"
    wait_for "held"
    xdotool keydown Return
    wait_for "on the mark"
    xdotool keyup Return
    wait_for "strokes 1"
    xdotool windowsize --sync "$WINDOW" 333 251
    press Escape "paused"
    stop_game
}

see_editor() {
    start_game edit "$LEVEL" "$@"
    press Tab "tee"
    press F5 "^held"
    press F5 "^editor"
    stop_game
}

see_replay() {
    start_game watch "$SCRATCH/swim.replay" "$@"
    press space "stopped"
    press r "tick 0,"
    press Right "tick 240,"
    press Tab "free"
    press Tab "overview"
    stop_game
}

open_display 400x300
for quality in low medium high; do
    options=(--quality "$quality" --size 320x240)
    see_menus "${options[@]}"
    see_play "${options[@]}"
    see_editor "${options[@]}"
    see_replay "${options[@]}"
done

# And as players have it, with the extensions that the game uses where it finds them.
unset MESA_EXTENSION_OVERRIDE
see_editor "${options[@]}"

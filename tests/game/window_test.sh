#!/usr/bin/env bash
# The window, on machines with no display, too old an OpenGL, a small screen or another keyboard.
# shellcheck source=tests/support/window.sh
source support/window.sh

SAVES=$XDG_DATA_HOME/hyzer
mkdir -p "$SAVES"

has_size() {
    [[ $(xdotool getwindowgeometry "$WINDOW") == *"Geometry: $1"* ]]
}

expect 1 "there is no display" env -u DISPLAY -u SDL_VIDEODRIVER "$HYZER"
expect 1 "there is no display" env -u DISPLAY -u SDL_VIDEODRIVER "$HYZER" play runs/pond.yaml
expect 1 "absent.yaml" "$HYZER" play absent.yaml
expect 1 "cannot write" "$HYZER" play runs/pond.yaml --record "$SCRATCH/absent/run.replay"
expect 2 "size" "$HYZER" play runs/pond.yaml --size wide

open_display 640x400
expect 1 "OpenGL 3.3" env MESA_GL_VERSION_OVERRIDE=2.1 "$HYZER" play runs/pond.yaml

printf 'format: 1\nwidth: 5000\nheight: 3000\n' >"$SAVES/settings.yaml"
start_game play runs/pond.yaml
has_size 640x400 || fail "the saved size was not cut down to the screen"
xdotool windowsize "$WINDOW" 500 300
until_true "smaller window" has_size 500x300
press Escape paused
stop_game
expect 0 "width: 500" cat "$SAVES/settings.yaml"

# On a French keyboard the key that is Q elsewhere says A, and so does the settings screen.
rm "$SAVES/settings.yaml"
setxkbmap fr
start_game --size 480x360
wait_for title
xdotool key Down Return
wait_for "settings: Game"
press a "settings: Buttons"
press Return "listening for Forward, more power, now Z"
stop_game

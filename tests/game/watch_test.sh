#!/bin/bash
# Real keys and a real mouse on a replay, in a game whose physics are not the ones that recorded it.
source support/window.sh

printf '%s\n' 'throw' 'move 0 1' 'wait 599' >"$SCRATCH/run.script"
expect 0 "" "$HYZER" run runs/pond.yaml "$SCRATCH/run.script" --record "$SCRATCH/run.replay"
expect 1 "truncated" "$HYZER" watch <(head -c 100 "$SCRATCH/run.replay")
HYZER=${HYZER}_changed
expect 1 "does not verify" "$HYZER" verify "$SCRATCH/run.replay"

open_display 400x300
start_game watch "$SCRATCH/run.replay" --size 400x300
press Up "playing at 2x"
press Down "playing at 1x"
press Down "playing at 0.5x"
press space "stopped"
press r "tick 0,"
press Right "tick 240,"
press Right "tick 480,"
press e "tick 481,"
press Left "tick 241,"
press q "tick 240,"
press Tab "free"
press Tab "overview"
press Tab "following"

# The middle of the window is about halfway along the timeline.
xdotool mousemove --window "$WINDOW" 200 280 click 1
wait_for "tick [34][0-9]{4},"
press space "playing"
xdotool key Escape
wait_for_exit

#!/usr/bin/env bash
# A round of editing with a real mouse and keyboard in a real window gives the expected diff.
source support/window.sh
LEVEL="$SCRATCH/Étang.yaml"

cat >"$SCRATCH/before.yaml" <<'END'
# A hole with its comments.
format: 1
name: Round
par: 3   # for now
planets:
  - {radius: 30, resolution: 12}

basket: {lat: 0, lon: 60}
tee: {lat: 0, lon: 0, facing: 90}
rocks:
  # in the way
  - {lat: 0, lon: 20}
  - {lat: 20, lon: 20}
platforms:
  - name: step
    lat: -20    # south of the line
    lon: 30
    size: [4, 4, 1]
END
cp "$SCRATCH/before.yaml" "$LEVEL"

open_editor() {
    start_game edit "$LEVEL" --size 640x400 --quality low
}

# click X Y PATTERN
click() {
    xdotool mousemove --window "$WINDOW" "$1" "$2" click 1
    wait_for "$3"
}

open_display 640x400
open_editor

press F1 "showing the keys"
press F1 "saved$"

# The hole's par, through its field.
click 590 74 "typing"
xdotool type 4
press Return "step 1, nothing, unsaved$"

# Objects come in the order of their kinds: tee, basket, rocks, platforms.
press Tab "tee"
press comma "step 2"
press Tab "basket"
press Tab "rock"
press Delete "step 3, nothing"
press Tab "tee"
press shift+Tab "planet"
press shift+Tab "step 3, step"
press bracketright "step 4"
press Prior "step 5"
press ctrl+d "step 6, step2"
press ctrl+z "step 5"

# A kill loses none of it.
kill -KILL "$GAME_PID"
wait "$GAME_PID" 2>/dev/null || true
cmp "$LEVEL" "$SCRATCH/before.yaml" || fail "the file changed without a save"
open_editor
wait_for "step 1, nothing, unsaved"

# A star, put down in the middle of the picture and then dragged to the east.
click 28 19 "adding"
click 100 184 "placing"
click 240 200 "step 2, star"
xdotool mousedown 1 mousemove --window "$WINDOW" 265 200 mousemove --window "$WINDOW" 290 200 mouseup 1
wait_for "step 3, star"

# It can be tried as it is, and is saved only when that is asked for.
press F5 "^held"
press F5 "^editor"
echo "# from a text editor" >>"$LEVEL"
press ctrl+s "asking about the file"
grep -q "from a text editor" "$LEVEL" || fail "a change from outside was overwritten"
click 418 237 "star, saved"
xdotool key Escape Escape Escape
wait_for_exit

DIFF=$(diff "$SCRATCH/before.yaml" "$LEVEL" | grep '^[<>]') || true
EXPECTED='< par: 3   # for now
> par: 4   # for now
< tee: {lat: 0, lon: 0, facing: 90}
> tee: {lat: 0, lon: 0, facing: 75}
<   - {lat: 0, lon: 20}
<     size: [4, 4, 1]
>     size: [4.8, 4.8, 1.2]
>     lift: 0.5
> 
> stars:
>   - {lat: '
[[ $DIFF == "$EXPECTED"* && $DIFF =~ lat:\ -?[01][.0-9]*,\ lon:\ (3[5-9]|4[0-4])[.0-9]*\}$ ]] || fail "the diff is: $DIFF"

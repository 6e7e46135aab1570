#!/usr/bin/env bash
# A game whose physics differ by a hair refuses to verify an older replay, but still shows it.
source support/shell.sh
changed=${HYZER}_changed

printf '%s\n' 'throw disc=driver power=0.6' 'wait 1.2' 'move 0 1' 'wait 2' >"$SCRATCH/run.script"
expect 0 "" "$HYZER" run runs/pond.yaml "$SCRATCH/run.script" --record "$SCRATCH/run.replay"
rm "$SCRATCH/run.script"
expect 0 "verified" "$HYZER" verify "$SCRATCH/run.replay"

# The player sets off at tick 146, so the checkpoints before that match.
expect 1 "checkpoint 3, at tick 180 (1.50 s), differs in the player;" "$changed" verify "$SCRATCH/run.replay"
expect 1 "0 passed, 1 failed" "$changed" test "$SCRATCH"

"$HYZER" verify "$SCRATCH/run.replay" --state >"$SCRATCH/before.trace"
"$changed" verify "$SCRATCH/run.replay" --state >"$SCRATCH/after.trace" 2>/dev/null || true
expect 1 "state.player." "$HYZER" compare "$SCRATCH/before.trace" "$SCRATCH/after.trace"
[[ $OUTPUT =~ at\ tick\ ([0-9]+) ]]
((BASH_REMATCH[1] > 145 && BASH_REMATCH[1] <= 180)) || fail "the traces part at the wrong tick: $OUTPUT"

if "$HYZER" shot --help >/dev/null 2>&1; then
    expect 0 "" "$HYZER" shot "$SCRATCH/run.replay" --time 3 --size 160x90 --quality low -o "$SCRATCH/before.png"
    expect 0 "" "$changed" shot "$SCRATCH/run.replay" --time 3 --size 160x90 --quality low -o "$SCRATCH/after.png"
    cmp "$SCRATCH/before.png" "$SCRATCH/after.png" || fail "the replay looks different under the changed physics"
fi

expect 0 "1 renewed" "$changed" test "$SCRATCH" --update
expect 0 "verified" "$changed" verify "$SCRATCH/run.replay"

#!/usr/bin/env bash
# hyzer solve, as a level's author uses it.
source support/shell.sh

replay=$SCRATCH/pond.replay
expect 0 "so par 3" "$HYZER" solve runs/pond.yaml -o "$replay"
[[ $OUTPUT == *"throws tried"* ]] || fail "no progress was shown: $OUTPUT"
expect 0 '"holed": true' "$HYZER" verify "$replay" --json
hash=$(grep -o '"hash": "[0-9a-f]*"' <<<"$OUTPUT")

# Only the result is on standard output, and it is the same on one thread.
json=$("$HYZER" solve runs/pond.yaml --json --no-par --threads=1 2>/dev/null)
[[ $json == "{"*"$hash"*'"par": null'*"}" && $json != *$'\n'* ]] || fail "the JSON is $json"

# A failure says how far it got, and leaves an earlier replay alone.
cp "$replay" "$SCRATCH/before"
sed 's/^basket:.*/basket: {lat: 0, lon: 70, altitude: 200}/' runs/pond.yaml >"$SCRATCH/high.yaml"
expect 1 "ran out of time; it got" "$HYZER" solve "$SCRATCH/high.yaml" -o "$replay" --time-limit 0.3 --json
[[ $OUTPUT == *'"holed": false'* ]] || fail "no JSON for a failure: $OUTPUT"
cmp "$replay" "$SCRATCH/before"

expect 1 "missing.yaml" "$HYZER" solve missing.yaml
expect 1 "$SCRATCH/nowhere" "$HYZER" solve runs/pond.yaml --no-par -o "$SCRATCH/nowhere/run.replay"
expect 2 "named like a level" "$HYZER" solve "$SCRATCH/high.yaml" -o "$SCRATCH/high.yaml"
expect 2 "whole number" "$HYZER" solve runs/pond.yaml --threads 1.5
expect 2 "time-limit" "$HYZER" solve runs/pond.yaml --time-limit -1

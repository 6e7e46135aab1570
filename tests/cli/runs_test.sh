#!/usr/bin/env bash
# run, verify, convert and compare, as a user calls them.
source support/shell.sh
MANUAL=$(realpath ../docs/replays.md)
cp runs/pond.yaml runs/pond.script runs/01-finish.yaml "$SCRATCH"
cd "$SCRATCH"

# holds FILTER: jq finds it true of the list of objects in $OUTPUT.
holds() {
    jq --exit-status --slurp "$1" <<<"$OUTPUT" >/dev/null || fail "not so: $1"
}

expect 0 "pond.script: not holed, 1 stroke" "$HYZER" run pond.yaml pond.script
[[ $(ls -A) == $'01-finish.yaml\npond.script\npond.yaml' ]] || fail "run wrote what it was not asked to"

expect 0 "" "$HYZER" run pond.yaml pond.script --record pond.replay --trace --ripples --json
holds '(.[:-1] | map(.tick)) == [range(1; .[-1].ticks + 1)] and .[-2].hash == .[-1].hash'
holds '.[0] | .events == ["throw"] and .disc.state == "flying" and (.player.position | length) == 3'
holds '.[0].ripples.awake == 0 and .[-2].ripples.awake > 0 and .[-2].ripples.peak > 0'
traced=$(sed '$d' <<<"$OUTPUT")
hash=$(tail -n 1 <<<"$OUTPUT" | jq -r .hash)
expect 0 "" "$HYZER" verify pond.replay --trace --ripples
[[ $OUTPUT == "$traced" ]] || fail "verify traces another run than run did"

# A level as Windows saves it gives the same hashes.
printf '\xEF\xBB\xBF%s' "$(sed 's/$/\r/' pond.yaml)" >windows.yaml
expect 0 "$hash" "$HYZER" run windows.yaml pond.script --json --record windows.replay
expect 0 "the same" "$HYZER" compare pond.replay windows.replay

# Any file name stays text, and a file that fails does not stop the rest.
cp pond.replay $'"é\\\n.replay'
cp pond.replay $'latin\xE9.replay'
head -c 500 pond.replay >cut.replay
OUTPUT=$("$HYZER" verify --json cut.replay $'"é\\\n.replay' $'latin\xE9.replay' 2>/dev/null) && fail "a cut file verified"
holds 'map([.file, .verified]) == [["cut.replay", false], ["\"é\\\n.replay", true], ["latin?.replay", true]]'

expect 1 "truncated" "$HYZER" verify cut.replay
expect 1 "not a replay" "$HYZER" verify pond.yaml
expect 1 "cannot read none.replay" "$HYZER" verify none.replay
truncate --size 65M huge.replay
expect 1 "64 MiB" "$HYZER" verify huge.replay
expect 1 "cannot read none.script" "$HYZER" run pond.yaml none.script
expect 1 "cannot read none.yaml" "$HYZER" run none.yaml pond.script
expect 1 "is not text" "$HYZER" run pond.yaml pond.replay
expect 1 "cannot write" "$HYZER" run pond.yaml pond.script --record none/run.replay
expect 2 "expected LEVEL SCRIPT" "$HYZER" run pond.yaml

printf 'wait 0.5\nexpect strokes = 2\n' >wrong.script
expect 1 "wrong.script:2:1: error: at tick 60, strokes is 0" "$HYZER" run pond.yaml wrong.script

expect 0 "report.yaml" "$HYZER" convert pond.replay -o report.script
expect 0 "" "$HYZER" convert report.script -o report.replay
cmp pond.replay report.replay || fail "a replay changed on its way through a script"
expect 1 "not the replay's level" "$HYZER" convert pond.replay -o windows.script
expect 2 ".script" "$HYZER" convert pond.replay -o pond.yaml

printf 'level pond.yaml\nwait 1\nwait 1\n' >still.script
printf 'level pond.yaml\nwait 1\nturn 1\nwait 1\n' >turned.script
printf 'level pond.yaml\nwait 1\n' >short.script
expect 1 "at tick 121 (1.01 s), player.heading" "$HYZER" compare still.script turned.script
expect 1 "at tick 120 (1.00 s), the second ends" "$HYZER" compare still.script short.script
"$HYZER" run pond.yaml still.script --state >still.trace
expect 0 "the same" "$HYZER" compare still.trace still.trace
expect 1 "not a trace" "$HYZER" compare still.trace pond.yaml
head -n 100 still.trace >short.trace
expect 1 "short.trace ends before tick 101" "$HYZER" compare still.trace short.trace
truncate --size -9 short.trace
expect 1 "on line 100" "$HYZER" compare short.trace short.trace
: >empty.trace
expect 1 "not a trace" "$HYZER" compare empty.trace empty.trace
sed 's/.*/{}/' still.trace >other.trace
expect 1 "other.trace is not a trace" "$HYZER" compare still.trace other.trace

cp pond.yaml mine.yaml
expect 2 "named like a level" "$HYZER" run pond.yaml pond.script --record mine.yaml
cmp pond.yaml mine.yaml

# The manual's script passes, and the manual names every field that is printed.
sed -n '/^level 01-finish/,/^```/p' "$MANUAL" | sed '$d' >manual.script
expect 0 "1 stroke" "$HYZER" test manual.script
fields=$({
    "$HYZER" run pond.yaml short.script --trace --json
    "$HYZER" verify --json pond.replay cut.replay 2>/dev/null || true
} | jq --raw-output 'paths(type != "object") | map(strings) | join(".")' | sort -u)
for field in $fields; do
    grep -qF "\`$field\`" "$MANUAL" || fail "the manual lacks the field $field"
done

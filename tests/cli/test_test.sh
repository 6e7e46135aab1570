#!/usr/bin/env bash
# hyzer test: its report, its JUnit file, and what --update will and will not renew.
source support/shell.sh
mkdir -p "$SCRATCH/runs/below" "$SCRATCH/empty"
cp runs/01-finish.yaml "$SCRATCH/runs/below/hole.yaml"
sed 's/^level .*//' runs/01-finish.script >"$SCRATCH/runs/below/hole.script"
cd "$SCRATCH"
hole=runs/below/hole
ln -s .. runs/below/circle
mkfifo runs/pipe.replay

expect 0 "" "$HYZER" convert $hole.script -o $hole.replay
expect 0 "2 passed, 0 failed" "$HYZER" test runs
expect 0 "2 passed, 0 renewed, 0 failed" "$HYZER" test runs --update
expect 1 "no .script or .replay in empty" "$HYZER" test empty
expect 1 "cannot read none" "$HYZER" test none

odd=$'runs/<"&\x01\xE9>.script'
printf 'level below/hole.yaml\nexpect strokes > 1 # <&>\n' >"$odd"
expect 1 "2 passed, 1 failed" "$HYZER" test runs --junit results.xml
expect 0 "3 1" xmllint --xpath 'concat(count(//testcase), " ", /testsuite/@failures)' results.xml
expect 0 "expect strokes > 1 # <&>" xmllint --xpath 'string(//failure)' results.xml
printf 'jump %d\n' {1..20} >>"$odd" # a long report is kept to its end
expect 1 "1 failed" "$HYZER" test runs --junit results.xml
expect 0 ":22:1: error" xmllint --xpath 'string(//failure)' results.xml
rm "$odd"

# With the basket moved, the stored commands miss it, but the script still finds it.
cp $hole.replay before.replay
sed -i 's/^basket:.*/basket: {lat: 12, lon: 40}/' $hole.yaml
expect 1 "no longer finishes $hole.yaml" "$HYZER" test runs
mv $hole.script aside.script
expect 1 "not renewed, since it no longer finishes" "$HYZER" test runs --update
cmp before.replay $hole.replay || fail "a run that misses replaced one that finished"
mv aside.script $hole.script
expect 0 "the outcome changed: was holed" "$HYZER" test runs --update
expect 0 "2 passed, 0 failed" "$HYZER" test runs

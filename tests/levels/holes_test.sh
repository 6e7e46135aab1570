#!/usr/bin/env bash
# Each shipped hole is sound, has a run at or under par, and has one that collects its three stars.
# scripts/renew-courses makes both runs again.
source support/shell.sh

# check_run RUN LEVEL CONDITION: the run was made on the level as it is now, and finishes it so.
check_run() {
    expect 0 "" "$HYZER" convert "$1" -o "$SCRATCH/run.script"
    cmp -s "$SCRATCH/run.yaml" "$2" || fail "$1 is of an older $2: run scripts/renew-courses"
    rm "$SCRATCH"/run.*
    expect 0 "" "$HYZER" verify "$1" --json
    jq -e ".holed and $3" <<<"$OUTPUT" >/dev/null || fail "$1 is not holed with $3: $OUTPUT"
}

levels=(../levels/*/*.yaml)
((${#levels[@]} == 18)) || fail "there are ${#levels[@]} holes, not 18"

for level in "${levels[@]}"; do
    hole=${level%.yaml}
    expect 0 "" "$HYZER" check "$level"
    [[ $OUTPUT != *warning* ]] || fail "$OUTPUT"
    check_run "$hole.replay" "$level" ".strokes <= $(sed -n 's/^par: //p' "$level")"
    check_run "levels/${hole##*/}.replay" "$level" ".stars == 3"
done

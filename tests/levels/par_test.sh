#!/usr/bin/env bash
# No shipped hole has a par below the one that the solver suggests for an unsteady hand.
source support/shell.sh

for level in ../levels/*/*.yaml; do
    par=$(sed -n 's/^par: //p' "$level")
    result=$("$HYZER" solve "$level" --forgiving --time-limit 240 --json)
    jq -e ".par > 0 and .par <= $par" <<<"$result" >/dev/null || fail "$level has par $par, but: $result"
done

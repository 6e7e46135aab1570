#!/usr/bin/env bash
# Results change only with the simulation version, and replays of the first format still open.
source support/shell.sh
source replay/results.sh

line=$(results_line "$HYZER")
if ! grep -qx "$line" replay/versions.txt; then
    grep -q "^${line% *} " replay/versions.txt && fail "results have changed: raise SIMULATION_VERSION"
    fail "version ${line% *} is not in versions.txt: run scripts/renew-runs"
fi
[[ $(results_line "${HYZER}_changed") != "$line" ]] || fail "a changed constant would go unnoticed"

OUTPUT=$("$HYZER" verify --json replay/format-1/*.replay 2>/dev/null) || true
jq --exit-status --slurp 'length > 0 and all(.ticks > 0)' <<<"$OUTPUT" >/dev/null ||
    fail "a replay of format 1 no longer opens: $OUTPUT"

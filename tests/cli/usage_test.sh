#!/usr/bin/env bash
# What every subcommand's command line has in common.
source support/shell.sh
cp runs/01-finish.{yaml,script} "$SCRATCH"
cd "$SCRATCH"
run=("$HYZER" run 01-finish.yaml 01-finish.script)

expect 0 "usage: hyzer [COMMAND]" "$HYZER" --help
expect 0 "hyzer 0." "$HYZER" --version
expect 2 "unknown command 'jump'" "$HYZER" jump
if ! subcommands | grep -x menu >/dev/null; then expect 2 "This build has no graphics." "$HYZER"; fi
expect 0 "--record REPLAY" "$HYZER" run -h

expect 0 "" "${run[@]}" --record=joined.replay
expect 0 "" "$HYZER" run --record apart.replay 01-finish.yaml 01-finish.script
cmp joined.replay apart.replay

expect 2 "did not expect 'more'" "${run[@]}" more
expect 2 "unknown option --colour" "${run[@]}" --colour
expect 2 "unknown option -z" "${run[@]}" -z
expect 2 "--record needs a value" "${run[@]}" --record
expect 2 "--json takes no value" "${run[@]}" --json=yes
expect 2 "--help takes no value" "${run[@]}" --help=yes
expect 2 "--output is required" "$HYZER" convert apart.replay

to_full_disk() {
    "$@" >/dev/full
}
expect 1 "cannot write the output" to_full_disk "${run[@]}" --json

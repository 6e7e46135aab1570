# shellcheck shell=bash
# What the shell tests share. Source it first; the tests run in tests/, with the game in $HYZER.
set -euo pipefail

# A folder of the test's own, which is also the game's home.
SCRATCH=$(mktemp -d)
trap 'rm -rf "$SCRATCH"' EXIT
export HOME=$SCRATCH XDG_DATA_HOME=$SCRATCH/data SDL_AUDIODRIVER=dummy
unset WAYLAND_DISPLAY

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect STATUS TEXT COMMAND...: the command exits so, and prints the text. Its output is left in $OUTPUT.
expect() {
    local wanted=$1 text=$2 status=0
    shift 2
    OUTPUT=$("$@" 2>&1) || status=$?
    [[ $status == "$wanted" ]] || fail "$* exited with $status, not $wanted: $OUTPUT"
    [[ $OUTPUT == *"$text"* ]] || fail "$* did not print '$text': $OUTPUT"
}

# The names that the game's --help lists, one to a line.
subcommands() {
    "$HYZER" --help | sed -n 's/^  \([a-z]*\) .*/\1/p'
}

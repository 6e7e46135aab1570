# shellcheck shell=bash
# The line of versions.txt for a build: its simulation version, and a checksum of every state that
# the replays in format-1/ pass through. Their levels, discs and commands never change, so only the
# simulation can move it.

# results_line HYZER
results_line() {
    local here version
    here=$(dirname "${BASH_SOURCE[0]}")
    version=$(sed -n 's/.*SIMULATION_VERSION = \([0-9]*\).*/\1/p' "$here/../../src/sim/world.h")
    # Their own hashes may be of an older version, so verify may fail.
    echo "$version $({ "$1" verify --trace "$here"/format-1/*.replay 2>/dev/null || true; } |
        jq --raw-output .hash | cksum | cut -d ' ' -f 1)"
}

# shellcheck shell=bash disable=SC2034 # the scripts that source this file use its variables
# What the scripts share: where the project is, and the Debian packages that it needs.
set -euo pipefail

ROOT=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")

GAME_PACKAGES=(
    gcc libc6-dev cmake ninja-build pkg-config python3-glad fonts-quicksand
    libcglm-dev libyaml-dev libutf8proc-dev zlib1g-dev libxxhash-dev libjansson-dev libsdl2-dev libstb-dev
    libgl1 libegl1 libgl1-mesa-dri
)
TEST_PACKAGES=("${GAME_PACKAGES[@]}" libcmocka-dev xvfb xauth xdotool jq libxml2-utils glslang-tools man-db)

# Installs whichever of the named packages are missing. Without apt it does nothing, and CMake names
# what is lacking.
install_packages() {
    command -v apt-get >/dev/null || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query --show --showformat '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    if [[ $(id -u) != 0 ]]; then
        as_root=(sudo)
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing, and there is no sudo. As root: apt install ${missing[*]}" >&2
            return 1
        fi
    fi
    echo "Installing: ${missing[*]}" >&2
    # One broken source among several fails the update, yet the packages may be in the others.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends "${missing[@]}" >&2
}

# configure PRESET: sets up build/PRESET, unless that is done.
configure() {
    [[ -f $ROOT/build/$1/build.ninja ]] || cmake -S "$ROOT" --preset "$1" >/dev/null
}

# build PRESET [TARGET...]: builds in build/PRESET. Standard output is left to the caller.
build() {
    configure "$1"
    ninja -C "$ROOT/build/$1" "${@:2}" >&2
}

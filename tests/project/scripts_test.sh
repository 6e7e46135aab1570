#!/usr/bin/env bash
# scripts/play installs only what is missing, says so, and passes its arguments to the game. The
# package manager and the build tools are stand-ins that note what they are asked.
source support/shell.sh

mkdir -p "$SCRATCH/bin" "$SCRATCH/a project/build/release"
cp -r ../scripts "$SCRATCH/a project"

stand_in() {
    printf '#!/bin/bash\n%s\n' "$2" >"$SCRATCH/$1"
    chmod +x "$SCRATCH/$1"
}
# shellcheck disable=SC2016 # the stand-ins expand these
{
    stand_in bin/dpkg-query '[[ " $MISSING " != *" ${*: -1} "* ]] && echo installed'
    stand_in bin/apt-get 'echo "apt-get $*"'
    stand_in bin/sudo 'echo -n "sudo "; exec "$@"'
    stand_in bin/id 'echo "$USER_ID"'
    stand_in bin/cmake true
    stand_in bin/ninja 'exit ${BUILD_STATUS:-0}'
    stand_in "a project/build/release/hyzer" 'echo "game in $PWD: $1|$2"; exit 7'
}
export PATH=$SCRATCH/bin:$PATH USER_ID=1000 MISSING="libcmocka-dev xvfb"
cd /
play=$SCRATCH/a\ project/scripts/play

expect 7 "game in /: play|my hole.yaml" "$play" play "my hole.yaml"
[[ $OUTPUT != *apt-get* ]] || fail "playing needs none of the tests' packages: $OUTPUT"

MISSING="libsdl2-dev libgl1-mesa-dri"
expect 7 "Installing: $MISSING" "$play"
[[ $OUTPUT == *"sudo apt-get install -qq --no-install-recommends $MISSING"* ]] || fail "$OUTPUT"
USER_ID=0 expect 7 "apt-get install" "$play"
[[ $OUTPUT != *sudo* ]] || fail "root needs no sudo: $OUTPUT"

BUILD_STATUS=3 expect 3 "" "$play"

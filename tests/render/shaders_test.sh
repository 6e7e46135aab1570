#!/usr/bin/env bash
# Every program that the game links, at every quality, is strict GLSL 3.30. Mesa hands back the
# sources as it was given them.
# shellcheck source=tests/support/shell.sh
source support/shell.sh

export MESA_SHADER_CAPTURE_PATH=$SCRATCH

# Swimming, with ripples, and under a map's letters.
for quality in low medium high; do
    expect 0 "" "$HYZER" shot runs/pond.script --time 8.5 --view map --distance 12 \
        --quality "$quality" --size 160x90 -o "$SCRATCH/picture.png"
    [[ -z $OUTPUT ]] || fail "on $quality: $OUTPUT"
done

for program in "$SCRATCH"/*.shader_test; do
    awk -v stem="$program" '
        /^\[vertex shader\]/ { file = stem ".vert"; next }
        /^\[fragment shader\]/ { file = stem ".frag"; next }
        file { print > file }' "$program"
    grep -q '^#version 330 core' "$program.vert" || continue # one of Mesa's own
    expect 0 "" glslangValidator -l "$program.vert" "$program.frag"
done

# No shader escaped: the longest line of each is among those validated.
for shader in ../shaders/*; do
    line=$(grep -v '^#include' "$shader" | awk 'length > length(longest) { longest = $0 } END { print longest }')
    grep -qF -- "$line" "$SCRATCH"/*.vert "$SCRATCH"/*.frag || fail "$shader was not validated"
done

for variant in "QUALITY "{0,1,2} MASONRY "SUBMERGED 1" "MAY_HARM 0"; do
    grep -q "^#define $variant" "$SCRATCH"/*.frag || fail "no shader with $variant was validated"
done

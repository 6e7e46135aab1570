#!/usr/bin/env bash
# The tests do run on OpenGL 3.3 alone, and an OpenGL error does fail one.
# shellcheck source=tests/support/shell.sh
source support/shell.sh

cp "$HYZER" "$SCRATCH/hyzer"
cp -rL "$(dirname "$HYZER")/share" "$SCRATCH"
CANVAS=$SCRATCH/share/hyzer/shaders/canvas.vert

# with_change EXPRESSION: draws a picture with a shader that sed has changed.
with_change() {
    sed "$1" ../shaders/canvas.vert >"$CANVAS"
    bash support/strict_gl.sh "$SCRATCH/hyzer" shot runs/pond.yaml --view map --quality low \
        --size 64x64 -o "$SCRATCH/picture.png"
}

expect 0 "" with_change ""
expect 1 "GL_INVALID_OPERATION" with_change 's/vec2 window_size/float window_size/'
expect 1 "does not compile" with_change '1i #extension GL_ARB_gpu_shader5 : require'

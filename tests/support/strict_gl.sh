#!/usr/bin/env bash
# strict_gl.sh COMMAND...: runs a test on no more than OpenGL 3.3, and fails it if it or anything
# that it starts raises an OpenGL error.
set -euo pipefail

# Each of these, where it is present, makes Mesa accept something that 3.3 refuses.
LATER_EXTENSIONS=(
    ES2_compatibility ES3_compatibility ES3_1_compatibility ES3_2_compatibility arrays_of_arrays
    enhanced_layouts explicit_uniform_location framebuffer_no_attachments gpu_shader5
    shading_language_420pack shading_language_packing texture_gather texture_stencil8
)

export LIBGL_ALWAYS_SOFTWARE=1 MESA_GL_VERSION_OVERRIDE=3.3 MESA_GLSL_VERSION_OVERRIDE=330
export MESA_EXTENSION_OVERRIDE=${LATER_EXTENSIONS[*]/#/-GL_ARB_}
MESA_LOG_FILE=$(mktemp)
export MESA_DEBUG=1 MESA_LOG_FILE
trap 'rm -f "$MESA_LOG_FILE"' EXIT

status=0
"$@" || status=$?
if [[ -s $MESA_LOG_FILE ]]; then
    echo "FAILED: OpenGL complained: $(head -n 20 "$MESA_LOG_FILE")" >&2
    exit 1
fi
exit "$status"

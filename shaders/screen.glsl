// A corner of the one triangle that covers the picture, which runs from -1 to 1.
vec2 screen_corner() {
    return vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
}

// The 2D layer. Positions are pixels from the top left of the window.
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 ink;

uniform vec2 window_size;

noperspective out vec2 glyph_texel;
noperspective out vec4 color;

void main() {
    // The nudge keeps a patch that stretches one texel from rounding down into its neighbour.
    glyph_texel = texel + 0.125;
    color = ink;
    gl_Position = vec4((position / window_size - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
}

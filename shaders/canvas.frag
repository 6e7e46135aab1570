// Glyphs are stored at the size at which they are shown, so nothing is filtered.
uniform sampler2D glyphs;

noperspective in vec2 glyph_texel;
noperspective in vec4 color;

out vec4 pixel;

void main() {
    pixel = vec4(color.rgb, color.a * texelFetch(glyphs, ivec2(glyph_texel), 0).r);
}

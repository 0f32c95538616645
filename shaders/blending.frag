// The shader only gives a colour and an alpha. The GPU's blender mixes them into the pixel.
uniform sampler2D picture;
uniform vec4 u_fade; // Fading premultiplied colour scales all four channels.

in vec2 v_st;
out vec4 color;

void main() { color = u_fade * lookup(picture, v_st); }

// What the filters that see only the finished picture share.
uniform sampler2D picture;
uniform vec2 u_resolution;

in vec2 v_st;

// The perceived brightness at an offset in pixels.
float luma(vec2 offset) {
  vec3 light = textureLod(picture, v_st + offset / u_resolution, 0.0).rgb;
  return sqrt(dot(light, vec3(0.299, 0.587, 0.114)));
}

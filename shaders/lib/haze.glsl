// Distant things fade to the colour of the sky at the horizon.
uniform vec3 u_eye;

const vec3 HAZE = vec3(0.74, 0.83, 0.9);

float clearness(vec3 position) { return exp(-0.007 * distance(position, u_eye)); }

// Runs the lesson's main, then writes its colour, or what the probe asked for.
#if TS_OUTPUT == 2
void main() {
  color = vec4(0.0);
  ts_main();
  float gpu_lod = ts_gpu_lod();
  if (ts_wanted < 0) {
    ts_event.tag = ts_count;
    ts_event.at = vec3(1.0, ts_discarded, gl_FragCoord.z);
    ts_event.value = color;
  }
  ts_record[0] = floatBitsToUint(vec4(ts_event.at, ts_event.tag));
  ts_record[1] = floatBitsToUint(vec4(ts_event.dx, ts_event.lod));
  ts_record[2] = floatBitsToUint(vec4(ts_event.dy, gpu_lod));
  ts_record[3] = floatBitsToUint(ts_event.value);
  // A discarded fragment is reported only where the draw leaves no other.
  gl_FragDepth = ts_discarded ? 1.0 : ts_tests_depth ? min(gl_FragCoord.z, 0.999999) : 0.0;
}
#else
out vec4 ts_color;

void main() {
  ts_main();
  ts_color = TS_OUTPUT == 1 ? vec4(srgb_encode(min(color.rgb, 1.0)), 1.0) : color;
}
#endif

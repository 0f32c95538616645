#include "core/scanning.h"

#include <string.h>

vec2s scan_st_to_uv(SurfaceMap map, vec2s st) {
  return v2(map.a * st.x + map.b * st.y + map.c, st.y);
}

vec2s scan_uv_to_st(SurfaceMap map, vec2s uv) {
  return v2((uv.x - map.b * uv.y - map.c) / map.a, uv.y);
}

vec3s scan_uv_to_world(vec2s uv) { return v3(cosf(uv.x), sinf(uv.x), uv.y); }

vec2s scan_uv_to_screen(vec2s uv) {
  return v2(uv.x >= 0 && uv.x <= GLM_PI_2f ? sinf(uv.x) : NAN, uv.y);
}

vec2s scan_screen_to_uv(vec2s place) { return v2(asinf(glm_clamp_zo(place.x)), place.y); }

static vec2s cell_centre(int column, int row, int side) {
  return v2(((float)column + 0.5f) / (float)side, ((float)row + 0.5f) / (float)side);
}

bool scan_covers(SurfaceMap map, int screen, int x, int y) {
  const float s = scan_uv_to_st(map, scan_screen_to_uv(cell_centre(x, y, screen))).x;
  return s >= 0 && s <= 1;
}

ScanCounts scan_texture(Scan scan, Landing *landings) {
  const int screen = scan.screen;
  memset(landings, 0, (size_t)screen * (size_t)screen * sizeof *landings);
  for (int row = 0; row < scan.rows_done; row++) {
    // In integers, since a centre often falls exactly between two rows of pixels.
    const int y = (2 * row + 1) * screen / (2 * scan.texels);
    for (int column = 0; column < scan.texels; column++) {
      const vec2s uv = scan_st_to_uv(scan.map, cell_centre(column, row, scan.texels));
      const float across = scan_uv_to_screen(uv).x;
      if (isnan(across)) continue;
      Landing *landing = &landings[y * screen + min_int((int)(across * (float)screen), screen - 1)];
      *landing = (Landing){(uint16_t)(landing->writes + 1), (uint8_t)column, (uint8_t)row};
    }
  }
  ScanCounts counts = {};
  for (int i = 0; i < scan.rows_done * screen / scan.texels * screen; i++) {
    const int writes = landings[i].writes;
    counts.holes += !writes && scan_covers(scan.map, screen, i % screen, i / screen);
    counts.overlaps += writes > 1;
    counts.lost += max_int(writes - 1, 0);
  }
  return counts;
}

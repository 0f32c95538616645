#include "render/screen.h"

#include "render/cache.h"
#include "render/executor.h"
#include "render/gpu_sampler.h"
#include "render/live_texture.h"
#include "render/probe_records.h"
#include "render/program.h"
#include "render/truth_target.h"

static Target sides[2];
static Target headless_screen;
static bool headless;
static bool drawn_directly;

void screen_make_headless() { headless = true; }

void screen_release() {
  for (int side = 0; side < 2; side++) target_release(&sides[side]);
  target_release(&headless_screen);
  executor_release_targets(true);
  truth_release();
  probe_records_release();
  live_texture_release();
  cache_release_gpu();
  gpu_samplers_release();
  programs_release();
  draw_forget_state();
}

void screen_begin() { executor_release_targets(false); }

bool screen_request(Frame *frame) {
  const size_t mark = frame->arena_used;
  bool ready = true;
  for (const Draw *draw = frame->draws; draw < frame->draws + frame->draw_count; draw++) {
    ready &= cache_mesh(draw->mesh) != nullptr;
    for (const Map *map = draw->maps; map < draw->maps + DRAW_MAX_MAPS; map++)
      if (map->texture.source)
        ready &= cache_texture(frame_texture_recipe(frame, &map->texture)) != nullptr;
    frame->arena_used = mark;
  }
  return ready;
}

static bool bind_screen(Layout layout, Error *error) {
  if (headless) {
    const TargetShape shape = {
        .width = layout.width, .height = layout.height, .format = TARGET_LINEAR};
    if (!target_ensure(&headless_screen, shape, error)) return false;
    target_begin(&headless_screen, 0, true);
  } else {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, layout.width, layout.height);
  }
  return true;
}

bool screen_draw_side(Frame *frame, int side, Layout layout, Error *error) {
  drawn_directly = layout.mode == VIEW_SINGLE && frame_can_encode_itself(frame);
  if (!drawn_directly) return executor_draw_into(frame, &sides[side], error);
  return executor_draw_offscreen(frame, error) && bind_screen(layout, error) &&
         executor_draw_last(frame, OUTPUT_ENCODED, error);
}

bool screen_draw_truth(int side, Error *error) {
  drawn_directly = false;
  return truth_draw_into(&sides[side], error);
}

static int layout_split(Layout layout) {
  if (layout.mode == VIEW_WIPE) return (int)lroundf(layout.wipe * (float)layout.width);
  return layout.mode == VIEW_PAIR ? layout.width / 2 : layout.width;
}

// A pair shows the middle half of each side, since a narrower viewport would change the mip level.
static int layout_shift(Layout layout) { return layout.mode == VIEW_PAIR ? layout.width / 4 : 0; }

int layout_side_at(Layout layout, int *x) {
  const int side = *x >= layout_split(layout);
  *x += side ? -layout_shift(layout) : layout_shift(layout);
  return side;
}

bool screen_present(Layout layout, Error *error) {
  if (drawn_directly) return true;
  const Uniform uniforms[] = {{"u_mode", {layout.mode}},
                              {"u_split", {(float)layout_split(layout)}},
                              {"u_shift", {(float)layout_shift(layout)}},
                              {"u_gain", {layout.gain}},
                              {}};
  GpuTexture *const textures[] = {&sides[0].texture, &sides[layout.mode != VIEW_SINGLE].texture};
  const DrawSetting setting = {nullptr, layout.width, layout.height, OUTPUT_ENCODED,
                               .extras = uniforms};
  return bind_screen(layout, error) && draw_fullscreen("present.frag", textures, setting, error);
}

void screen_read(int x, int y, int width, int height, uint8_t *rgba) {
  glBindFramebuffer(GL_FRAMEBUFFER, headless_screen.framebuffer);
  glReadPixels(x, y, width, height, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
}

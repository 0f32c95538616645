#include "render/probe_records.h"

#include "render/gpu_sampler.h"

enum { ATTACHMENTS = 4, CHAIN_SIDE = 16, CHAIN_LEVELS = 5, CHAIN_COUNT = 3 };

static const TextureKind chain_kinds[CHAIN_COUNT] = {TEXTURE_2D, TEXTURE_CUBE, TEXTURE_3D};
static GpuTexture chains[CHAIN_COUNT];
static GLuint framebuffer, renderbuffers[ATTACHMENTS + 1];

static void create_chain(GpuTexture *chain, TextureKind kind) {
  static float texels[CHAIN_SIDE * CHAIN_SIDE * CHAIN_SIDE];
  gpu_texture_create(chain, (TextureShape){kind, CHAIN_SIDE, CHAIN_SIDE, CHAIN_SIDE, CHAIN_LEVELS});
  for (int level = 0, side = CHAIN_SIDE; side; level++, side /= 2) {
    for (int i = 0; i < side * side * side; i++) texels[i] = (float)level;
    if (kind == TEXTURE_3D)
      glTexImage3D(GL_TEXTURE_3D, level, GL_R16F, side, side, side, 0, GL_RED, GL_FLOAT, texels);
    else
      for (GLenum face = 0; face < (kind == TEXTURE_CUBE ? 6 : 1); face++)
        glTexImage2D(kind == TEXTURE_CUBE ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : GL_TEXTURE_2D,
                     level, GL_R16F, side, side, 0, GL_RED, GL_FLOAT, texels);
  }
}

// Integer attachments carry float bits whole, and need no extension.
static void create_strip() {
  static const GLenum attachments[] = {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1,
                                       GL_COLOR_ATTACHMENT2, GL_COLOR_ATTACHMENT3,
                                       GL_DEPTH_ATTACHMENT};
  glGenFramebuffers(1, &framebuffer);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glGenRenderbuffers(ATTACHMENTS + 1, renderbuffers);
  for (int i = 0; i <= ATTACHMENTS; i++) {
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffers[i]);
    glRenderbufferStorage(GL_RENDERBUFFER, i < ATTACHMENTS ? GL_RGBA32UI : GL_DEPTH_COMPONENT24,
                          2 * PROBE_CELLS, 2);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachments[i], GL_RENDERBUFFER, renderbuffers[i]);
  }
  glDrawBuffers(ATTACHMENTS, attachments);
}

void probe_records_begin() {
  if (!framebuffer) create_strip();
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  draw_clear(nullptr);
  glClearBufferuiv(GL_COLOR, 0, (GLuint[4]){});
  for (int i = 0; i < CHAIN_COUNT; i++) {
    glActiveTexture(GL_TEXTURE0 + DRAW_MAX_MAPS + (GLenum)i);
    if (!chains[i].name) create_chain(&chains[i], chain_kinds[i]);
    glBindTexture(gl_texture_target(chain_kinds[i]), chains[i].name);
    gpu_sampler_bind(DRAW_MAX_MAPS + i, &SAMPLER_TRILINEAR);
  }
  glActiveTexture(GL_TEXTURE0);
}

bool probe_records_ask(ProbeSite site, const BoundDraw *bound, int event, int cell, Error *error) {
  const int left = (site.x & ~1) - 2 * cell;
  const int bottom = site.y & ~1;
  const Uniform uniforms[] = {{"ts_wanted", {(float)event}},
                              {"ts_origin", {(float)left, (float)bottom}},
                              {"ts_tests_depth", {bound->draw->depth == DEPTH_TEST}},
                              {"ts_chain_2d", {DRAW_MAX_MAPS}},
                              {"ts_chain_cube", {DRAW_MAX_MAPS + 1}},
                              {"ts_chain_3d", {DRAW_MAX_MAPS + 2}},
                              {}};
  const Frame *frame = site.frame;
  const DrawSetting setting = {frame, frame->width, frame->height, OUTPUT_PROBE,
                               .extras = uniforms};
  glViewport(-left, -bottom, frame->width, frame->height);
  glEnable(GL_SCISSOR_TEST);
  glScissor(2 * cell, 0, 2, 2);
  const bool drawn = draw_issue(bound, &setting, error);
  glDisable(GL_SCISSOR_TEST);
  return drawn;
}

void probe_records_read(int cell_count, Record (*quads)[4]) {
  static vec4s rows[4 * PROBE_CELLS];
  for (int i = 0; cell_count && i < ATTACHMENTS; i++) {
    glReadBuffer(GL_COLOR_ATTACHMENT0 + (GLenum)i);
    glReadPixels(0, 0, 2 * cell_count, 2, GL_RGBA_INTEGER, GL_UNSIGNED_INT, rows);
    for (int cell = 0; cell < cell_count; cell++)
      for (int corner = 0; corner < 4; corner++)
        quads[cell][corner].attachments[i] =
            rows[2 * (corner / 2 * cell_count + cell) + corner % 2];
  }
}

void probe_records_release() {
  if (!framebuffer) return;
  for (int i = 0; i < CHAIN_COUNT; i++) gpu_texture_release(&chains[i]);
  glDeleteFramebuffers(1, &framebuffer);
  glDeleteRenderbuffers(ATTACHMENTS + 1, renderbuffers);
  framebuffer = 0;
}

#include "render/live.h"

#include "render/gpu.h"
#include "render/live_texture.h"

static GpuTexture texture;
static TextureShape shape;
static bool uploaded;

void live_announce(int width, int height) {
  if (width != shape.width || height != shape.height) live_texture_release();
  shape =
      (TextureShape){TEXTURE_2D, width, height, 1, mip_level_count(width, height, 1), .srgb = true};
  uploaded = false;
}

vec2s live_size() { return v2((float)shape.width, (float)shape.height); }

GpuTexture *live_texture(Error *error) {
  if (!shape.width) {
    error_set(error, ERROR_MISSING, "no video is playing");
    return nullptr;
  }
  const int limit = gpu_limits()->texture_side;
  if (max_int(shape.width, shape.height) > limit) {
    error_set(error, ERROR_LIMIT, "the video's %d×%d pixels are over this GPU's limit of %d a side",
              shape.width, shape.height, limit);
    return nullptr;
  }
  if (uploaded) return &texture;
  if (!texture.name) gpu_texture_create(&texture, shape);
  texture.flips = uploaded = true;
  glBindTexture(GL_TEXTURE_2D, texture.name);
  live_upload();
  glGenerateMipmap(GL_TEXTURE_2D);
  gpu_texture_changed(&texture);
  return &texture;
}

void live_texture_release() {
  gpu_texture_release(&texture);
  uploaded = false;
}

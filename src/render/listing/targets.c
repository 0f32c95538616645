// The calls that target.c makes.
#include "render/gpu.h"
#include "render/listing/sections.h"

static const GLenum formats[] = {GL_SRGB8_ALPHA8, GL_RGBA8, GL_RGBA16F, GL_RGBA32F};

static bool has_scratch(const TargetShape *shape) { return shape->copies || shape->samples > 1; }

void write_float_extensions(Writer *writer) {
  if (writer->dialect != DIALECT_WEBGL) return;
  write_line(writer, "gl.getExtension(\"EXT_color_buffer_float\");");
  write_line(writer, "gl.getExtension(\"OES_texture_float_linear\");");
}

void write_storage(Writer *writer, const TextureShape *shape, GLenum format) {
  const bool layered = shape->kind >= TEXTURE_ARRAY;
  write_line(writer, "glTexStorage%dD(%s, %d, %s, %d, %d%s);", 2 + layered,
             constant_snippet(writer, gl_texture_target(shape->kind)).text, shape->levels,
             constant_snippet(writer, format).text, shape->width, shape->height,
             layered ? snippet(", %d", shape->depth).text : "");
}

void write_target_storage(Writer *writer, const ListedTexture *texture) {
  const TargetShape *target = texture->target;
  TextureShape shape = {target->kind, target->width, target->height, max_int(target->layers, 1)};
  shape.levels = target->mips ? texture_full_levels(&shape) : 1;
  if (target->format >= TARGET_HALF) write_float_extensions(writer);
  if (target->copies)
    write_line(writer, "glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, %d);",
               shape.levels - 1);
  else
    write_storage(writer, &shape, formats[target->format]);
}

// The name of one of a target's other objects.
static Snippet part_name(const ListedTexture *texture, const char *part) {
  return snippet("%s_%s", texture->name.text, part);
}

static void write_attach(Writer *writer, const ListedTexture *texture, int slice) {
  const TextureKind kind = texture->target->kind;
  if (kind >= TEXTURE_ARRAY)
    write_line(writer,
               "glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, %s, 0, %d);",
               texture->name.text, slice);
  else if (kind == TEXTURE_CUBE)
    write_line(writer,
               "glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, "
               "GL_TEXTURE_CUBE_MAP_POSITIVE_X + %d, %s, 0);",
               slice, texture->name.text);
  else
    write_line(
        writer,
        "glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, %s, 0);",
        texture->name.text);
}

static void write_renderbuffer(Writer *writer, const ListedTexture *texture, bool depth) {
  const TargetShape *shape = texture->target;
  const Snippet name = part_name(texture, depth ? "depth" : "color");
  const Snippet format =
      depth ? snippet("GL_DEPTH_COMPONENT24") : constant_snippet(writer, formats[shape->format]);
  write_create(writer, "Renderbuffer", name.text);
  write_line(writer, "glBindRenderbuffer(GL_RENDERBUFFER, %s);", name.text);
  if (shape->samples > 1)
    write_line(writer, "glRenderbufferStorageMultisample(GL_RENDERBUFFER, %d, %s, %d, %d);",
               min_int(shape->samples, gpu_limits()->samples), format.text, shape->width,
               shape->height);
  else
    write_line(writer, "glRenderbufferStorage(GL_RENDERBUFFER, %s, %d, %d);", format.text,
               shape->width, shape->height);
  write_line(writer, "glFramebufferRenderbuffer(GL_FRAMEBUFFER, %s, GL_RENDERBUFFER, %s);",
             depth ? "GL_DEPTH_ATTACHMENT" : "GL_COLOR_ATTACHMENT0", name.text);
}

static void write_bind(Writer *writer, const ListedTexture *texture, const char *part) {
  write_line(writer, "glBindFramebuffer(GL_FRAMEBUFFER, %s);", part_name(texture, part).text);
}

void write_framebuffers(Writer *writer, const Inventory *inventory) {
  for (int i = 0; i < inventory->texture_count; i++) {
    const ListedTexture *texture = &inventory->textures[i];
    const TargetShape *shape = texture->target;
    if (!shape) continue;
    write_gap(writer);
    if (!shape->copies) {
      write_comment(writer, "A framebuffer for drawing into %s.", texture->name.text);
      write_create(writer, "Framebuffer", part_name(texture, "fbo").text);
      write_bind(writer, texture, "fbo");
      if (shape->kind == TEXTURE_2D) write_attach(writer, texture, 0);
    }
    if (has_scratch(shape)) {
      write_comment(writer, "The draws go to this framebuffer, and are then %s into %s.",
                    shape->copies ? "copied" : "resolved", texture->name.text);
      write_create(writer, "Framebuffer", part_name(texture, "scratch").text);
      write_bind(writer, texture, "scratch");
      write_renderbuffer(writer, texture, false);
    }
    write_renderbuffer(writer, texture, true);
  }
}

void write_target_begin(Writer *writer, const ListedPass *listed) {
  const ListedTexture *texture = listed->target;
  const TargetShape *shape = &listed->pass->target;
  const bool has_slices = shape->kind != TEXTURE_2D;
  if (!texture)
    write_line(writer, "glBindFramebuffer(GL_FRAMEBUFFER, %s);", either(writer, "0", "null"));
  if (texture && (has_slices || !has_scratch(shape))) write_bind(writer, texture, "fbo");
  if (texture && has_slices) write_attach(writer, texture, listed->pass->slice);
  if (texture && has_scratch(shape)) write_bind(writer, texture, "scratch");
  write_line(writer, "glViewport(0, 0, %d, %d);", shape->width, shape->height);
}

void write_target_end(Writer *writer, const ListedPass *listed) {
  const ListedTexture *texture = listed->target;
  const TargetShape *shape = &listed->pass->target;
  if (texture && shape->copies) {
    write_line(writer, "glBindTexture(GL_TEXTURE_2D, %s);", texture->name.text);
    write_line(writer, "glCopyTexImage2D(GL_TEXTURE_2D, 0, %s, 0, 0, %d, %d, 0);",
               constant_snippet(writer, formats[shape->format]).text, shape->width, shape->height);
  } else if (texture && has_scratch(shape)) {
    write_line(writer, "glBindFramebuffer(GL_DRAW_FRAMEBUFFER, %s);",
               part_name(texture, "fbo").text);
    write_line(writer,
               "glBlitFramebuffer(0, 0, %d, %d, 0, 0, %d, %d, GL_COLOR_BUFFER_BIT, GL_NEAREST);",
               shape->width, shape->height, shape->width, shape->height);
  }
}

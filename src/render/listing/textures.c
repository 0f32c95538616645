// The calls that gpu_texture.c and gpu_sampler.c make, with what happens before them in comments.
#include "render/gpu.h"
#include "render/gpu_sampler.h"
#include "render/listing/sections.h"

#include <string.h>

static TextureKind kind_of(const ListedTexture *texture) {
  return texture->target ? texture->target->kind : texture->reader->texture->shape.kind;
}

static void explain_sampler(Writer *writer, const Binding *binding) {
  const Sampler *sampler = &binding->sampler;
  const vec4s border = sampler->border;
  if (sampler->wrap_s == WRAP_BORDER || sampler->wrap_t == WRAP_BORDER ||
      sampler->wrap_r == WRAP_BORDER)
    write_comment(writer,
                  "WebGL2 and OpenGL ES 3.0 have no border, so the lab's shader blends it in. "
                  "Desktop OpenGL has the wrap mode CLAMP_TO_BORDER, with TEXTURE_BORDER_COLOR set "
                  "to (%.3g, %.3g, %.3g, %.3g).",
                  border.x, border.y, border.z, border.w);
  if (sampler->bias != 0)
    write_comment(writer,
                  "WebGL2 and OpenGL ES 3.0 have no TEXTURE_LOD_BIAS, so the bias goes in the "
                  "shader: texture(%s, st, %.2f).",
                  binding->map->name, sampler->bias);
  if (sampler->ewa)
    write_comment(writer, "GL has no EWA filter, so the lab's shader sums the texels itself.");
}

// `call` is glTexParameter or glSamplerParameter, and `subject` its first argument.
static void write_settings(Writer *writer, const Binding *binding, const char *call,
                           const char *subject) {
  const SamplerSettings settings = gpu_sampler_settings(&binding->sampler);
  const TextureKind kind = binding->texture->shape.kind;
  for (int i = 0; i < SAMPLER_SETTING_COUNT; i++) {
    const GLenum name = SAMPLER_SETTING_NAMES[i];
    const float value = settings.values[i];
    const bool is_filter = name == GL_TEXTURE_MIN_FILTER || name == GL_TEXTURE_MAG_FILTER;
    const bool is_wrap =
        name == GL_TEXTURE_WRAP_S || name == GL_TEXTURE_WRAP_T || name == GL_TEXTURE_WRAP_R;
    const bool wraps = name == GL_TEXTURE_WRAP_R ? kind == TEXTURE_3D : kind != TEXTURE_CUBE;
    if (is_filter || (is_wrap && wraps))
      write_line(writer, "%si(%s, %s, %s);", call, subject, constant_snippet(writer, name).text,
                 constant_snippet(writer, (GLenum)value).text);
    else if (!is_wrap && value != SAMPLER_DEFAULTS[i])
      write_line(writer, "%sf(%s, %s, %s);", call, subject, constant_snippet(writer, name).text,
                 number_snippet(writer, value).text);
  }
  explain_sampler(writer, binding);
}

// For a remark of one line that would be the same for most textures.
static void write_once(Writer *writer, const char *remark) {
  const Snippet start = snippet("%.28s", remark);
  if (!strstr(text_string(writer->out), start.text)) write_comment(writer, "%s", remark);
}

static void explain_texels(Writer *writer, const ListedTexture *listed) {
  static const char *const slices[] = {"", "faces", "layers", "slices"};
  const Texture *texture = listed->texels;
  const TextureShape *shape = &texture->shape;
  const TextureRecipe *recipe = &listed->reader->map->texture;
  const Snippet depth = snippet(" in %d %s", shape->depth, slices[shape->kind]);
  write_comment(writer, "%s: %d×%d texels%s, %s.", listed->reader->map->name, shape->width,
                shape->height, shape->kind == TEXTURE_2D ? "" : depth.text,
                shape->floats ? "as floats"
                : shape->srgb ? "sRGB, which the GPU decodes before it filters"
                              : "read as they are, with no sRGB decoding");
  if (*texture->stored.name && gpu_refuses_stored(texture))
    write_comment(writer, "This GPU cannot take them as %s, so the lab converts them on the CPU.",
                  texture->stored.name);
  if (texture->lookup_flips)
    write_comment(writer, "The top row comes first, so the lab's shader reads at 1 - t.");
  else if (recipe->top_first && shape->kind != TEXTURE_CUBE)
    write_comment(writer, "The rows are not flipped, so t = 0 is the top of the picture.");
  else if (shape->kind != TEXTURE_CUBE)
    write_once(writer, "The first row is t = 0, so an upright picture needs a flip on the CPU.");
  if (texture->lookup_premultiplies)
    write_comment(writer, "Alpha is straight, so the lab's shader premultiplies after the lookup.");
  else if (texture->premultiplied)
    write_comment(writer, "Colours are premultiplied by alpha on the CPU, in linear light.");
}

static void explain_levels(Writer *writer, const TextureRecipe *recipe) {
  static const char *const filters[] = {
      [MIPS_BOX] = "box", [MIPS_KAISER] = "Kaiser", [MIPS_LANCZOS] = "Lanczos"};
  if (recipe->mips >= MIPS_BOX && recipe->mips <= MIPS_LANCZOS)
    write_comment(writer, "Mip levels are made on the CPU with a %s filter%s.",
                  filters[recipe->mips],
                  recipe->mips_in_gamma ? ", from sRGB codes, which darkens them" : "");
  else if (recipe->mips == MIPS_AS_GIVEN)
    write_comment(writer, "The picture comes with its own mip levels.");
  else if (recipe->mips_in_gamma)
    write_comment(writer, "Mip levels are made on the CPU from sRGB codes, which darkens them.");
  else
    write_once(writer, "Mip levels come from the CPU. You could call glGenerateMipmap instead.");
}

static Snippet side_snippet(int side, int levels) {
  if (levels == 1) return snippet("%d", side);
  return side >> (levels - 1) ? snippet("%d >> level", side)
                              : snippet("fmax(%d >> level, 1)", side);
}

static void write_image(Writer *writer, const ListedTexture *listed, const Stored *form,
                        GLenum internal) {
  const TextureShape *shape = &listed->texels->shape;
  const bool cube = shape->kind == TEXTURE_CUBE;
  const bool layered = shape->kind >= TEXTURE_ARRAY;
  const char *level = shape->levels > 1 ? "level" : "0";
  const Snippet target = cube ? snippet("GL_TEXTURE_CUBE_MAP_POSITIVE_X + face")
                              : constant_snippet(writer, gl_texture_target(shape->kind));
  const Snippet depth = side_snippet(shape->depth, shape->kind == TEXTURE_3D ? shape->levels : 1);
  const Snippet size = snippet("%s, %s%s%s", side_snippet(shape->width, shape->levels).text,
                               side_snippet(shape->height, shape->levels).text, layered ? ", " : "",
                               layered ? depth.text : "");
  const Snippet which = snippet("\"%s\", %s", listed->name.text, level);
  const Snippet texels = snippet("texels(%s%s)", which.text, cube ? ", face" : "");
  if (form->gl_format)
    write_line(writer, "glTexImage%dD(%s, %s, %s, %s, 0, %s, %s, %s);", 2 + layered, target.text,
               level, constant_snippet(writer, internal).text, size.text,
               constant_snippet(writer, form->gl_format).text,
               constant_snippet(writer, form->gl_type).text, texels.text);
  else
    write_line(writer, "glCompressedTexSubImage%dD(%s, %s, 0, 0, %s%s, %s, %s%s);", 2 + layered,
               target.text, level, layered ? "0, " : "", size.text,
               constant_snippet(writer, internal).text,
               either(writer, snippet("byte_count(%s), ", which.text).text, ""), texels.text);
}

static void write_upload(Writer *writer, const ListedTexture *listed, const char *target) {
  const Texture *texture = listed->texels;
  const TextureShape *shape = &texture->shape;
  const Stored form = gpu_texture_form(texture);
  const GLenum internal = shape->srgb ? form.gl_srgb_internal_format : form.gl_internal_format;
  const bool generates = !listed->reader->texture->mirror;
  const int alignment = max_int(form.row_alignment, 1);
  // The plain form's rows suit any alignment, and compressed rows have none.
  const bool aligns = *form.name && form.gl_format && alignment != 4;
  if (shape->floats && (generates || (*form.name && form.gl_type == GL_FLOAT)))
    write_float_extensions(writer);
  if (!form.gl_format) write_storage(writer, shape, internal);
  if (aligns) write_line(writer, "glPixelStorei(GL_UNPACK_ALIGNMENT, %d);", alignment);
  if (shape->levels > 1) {
    explain_levels(writer, &listed->reader->map->texture);
    write_line(writer, "for (int level = 0; level < %d; level++) {", shape->levels);
  }
  if (shape->kind == TEXTURE_CUBE) write_line(writer, "for (int face = 0; face < 6; face++) {");
  write_image(writer, listed, &form, internal);
  if (shape->kind == TEXTURE_CUBE) write_line(writer, "}");
  if (shape->levels > 1) write_line(writer, "}");
  if (aligns) write_line(writer, "glPixelStorei(GL_UNPACK_ALIGNMENT, 4);");

  if (generates)
    write_line(writer, "glGenerateMipmap(%s);", target);
  else if (texture->incomplete)
    write_comment(writer, "No other level follows. Under a MIPMAP filter the texture is then "
                          "incomplete, and reads as black.");
  else if (shape->levels < texture_full_levels(shape))
    write_line(writer, "glTexParameteri(%s, GL_TEXTURE_MAX_LEVEL, %d);", target, shape->levels - 1);
}

static void write_video(Writer *writer, const TextureShape *shape) {
  write_comment(writer, "Repeat these two calls for each frame of the video. Its top row comes "
                        "first, so the lab's shader reads at 1 - t.");
  write_line(writer,
             "glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, %d, %d, 0, GL_RGBA, "
             "GL_UNSIGNED_BYTE, %s);",
             shape->width, shape->height, either(writer, "texels(\"video\", 0)", "video"));
  write_line(writer, "glGenerateMipmap(GL_TEXTURE_2D);");
}

static void write_texture(Writer *writer, const ListedTexture *texture) {
  const Snippet target = constant_snippet(writer, gl_texture_target(kind_of(texture)));
  write_gap(writer);
  if (texture->texels) explain_texels(writer, texture);
  if (texture->target && !texture->reader)
    write_comment(writer, "Blending and multisampling need linear light, so the scene is drawn "
                          "into this texture first.");
  else if (texture->target)
    write_comment(writer, "%s: it starts empty, and a pass draws it.", texture->pass_name);
  write_create(writer, "Texture", texture->name.text);
  write_line(writer, "glBindTexture(%s, %s);", target.text, texture->name.text);
  if (texture->target)
    write_target_storage(writer, texture);
  else if (texture->texels)
    write_upload(writer, texture, target.text);
  else
    write_video(writer, &texture->reader->texture->shape);
  if (texture->reader) write_settings(writer, texture->reader, "glTexParameter", target.text);
}

void write_textures(Writer *writer, const Inventory *inventory) {
  for (int i = 0; i < inventory->texture_count; i++) write_texture(writer, &inventory->textures[i]);
  for (int i = 0; i < inventory->sampler_count; i++) {
    const ListedSampler *sampler = &inventory->samplers[i];
    write_gap(writer);
    write_comment(writer,
                  "A sampler object, while it is bound, overrules a texture's own settings.");
    write_create(writer, "Sampler", sampler->name.text);
    write_settings(writer, sampler->reader, "glSamplerParameter", sampler->name.text);
  }
}

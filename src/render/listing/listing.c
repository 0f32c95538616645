#include "render/listing/listing.h"

#include "render/listing/sections.h"

#include <stdlib.h>

static void write_heading(Writer *writer, const char *title) {
  write_gap(writer);
  write_comment(writer, "== %s ==", title);
}

static void write_programs_and_meshes(Writer *writer, const Inventory *inventory) {
  write_gap(writer);
  write_comment(writer, "make_program compiles and links a vertex and a fragment shader.");
  for (int i = 0; i < inventory->program_count; i++) {
    const ListedProgram *program = &inventory->programs[i];
    write_line(writer, "GLuint %s = make_program(\"%s\", \"%s\");", program->name.text,
               stage_name(program, false).text, stage_name(program, true).text);
  }
  write_comment(writer, "make_mesh puts vertices and 32-bit indices in a vertex array.");
  for (int i = 0; i < inventory->mesh_count; i++) {
    const char *name = inventory->meshes[i].name.text;
    write_line(writer, "GLuint %s = make_mesh(\"%s\");", name, name);
  }
}

bool write_listing(Writer *writer, const Inventory *inventory, Error *error) {
  if (inventory->texture_count) {
    write_heading(writer, "Textures");
    write_comment(writer, "texels(name, level) gives the bytes of one level.");
    write_textures(writer, inventory);
  }
  write_heading(writer, "The rest of the set-up");
  write_programs_and_meshes(writer, inventory);
  write_framebuffers(writer, inventory);
  write_heading(writer, "Each frame");
  if (inventory->frame->truth)
    write_comment(writer, "The ground truth is the average of many such frames, each moved by a "
                          "fraction of a pixel.");
  return write_passes(writer, inventory, error);
}

bool listing_write(Frame *frame, bool in_c, Text *out, Error *error) {
  Inventory *inventory = inventory_create(frame, false, error);
  Writer writer = {out, in_c ? DIALECT_C : DIALECT_WEBGL};
  const bool written = inventory && write_listing(&writer, inventory, error);
  free(inventory);
  return written;
}

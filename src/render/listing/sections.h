// The parts of a listing, in the order that they are written.
#pragma once

#include "render/listing/inventory.h"

void write_textures(Writer *writer, const Inventory *inventory);
void write_framebuffers(Writer *writer, const Inventory *inventory);
bool write_passes(Writer *writer, const Inventory *inventory, Error *error);
// All of them, with the programs and meshes.
bool write_listing(Writer *writer, const Inventory *inventory, Error *error);

// For a texture that passes draw into: its storage, and what goes round a pass's draws.
void write_target_storage(Writer *writer, const ListedTexture *texture);
void write_target_begin(Writer *writer, const ListedPass *listed);
void write_target_end(Writer *writer, const ListedPass *listed);
// Immutable storage for the bound texture.
void write_storage(Writer *writer, const TextureShape *shape, GLenum format);
void write_float_extensions(Writer *writer);

// Whether texture() does all that lookup() does in this program.
bool program_is_plain(const ListedProgram *program);
// The shader's file name, with a number if an earlier program has another variant of it.
Snippet stage_name(const ListedProgram *program, bool fragment);
// Appends a stage's whole source, with the lesson's comments if the program is plain.
void program_write_source(const ListedProgram *program, bool fragment, Text *out);

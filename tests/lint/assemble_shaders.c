// Writes each named shader as the GPU is given it, for glslangValidator: the plain variant, and
// the probing one with everything switched on. Usage: assemble_shaders FOLDER NAME...
#include "render/shader_text.h"

#include <stdio.h>

static bool write_variant(const ShaderText *text, Variant variant, const char *folder,
                          const char *name) {
  char path[512];
  snprintf(path, sizeof path, "%s/%d-%s", folder, variant.output, name);
  Text source = {};
  shader_text_assemble(text, variant, file_has_extension(name, "frag"), &source);
  FILE *file = fopen(path, "w");
  const bool written = file && fputs(text_string(&source), file) >= 0;
  text_release(&source);
  return file && fclose(file) == 0 && written;
}

int main(int count, char **words) {
  static ShaderText text;
  for (int i = 2; i < count; i++) {
    const char *name = words[i];
    const bool fragment = file_has_extension(name, "frag");
    Error error = {.message = "a shader could not be written"};
    if (!shader_text_parse(&text, fragment ? "mesh.vert" : name, fragment ? name : "plain.frag",
                           &error) ||
        !write_variant(&text, (Variant){OUTPUT_ENCODED}, words[1], name) ||
        !write_variant(&text, (Variant){OUTPUT_PROBE, 255, 255, 255, 255}, words[1], name)) {
      fprintf(stderr, "%s\n", error.message);
      return 1;
    }
    shader_text_release(&text);
  }
  return 0;
}

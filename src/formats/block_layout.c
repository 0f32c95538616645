#include "formats/block_layout.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void layout_add_mode(BlockLayout *layout, const char *format, ...) {
  const size_t used = strlen(layout->mode);
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(layout->mode + used, sizeof layout->mode - used, format, arguments);
  va_end(arguments);
}

void layout_add_field(BlockLayout *layout, BlockField field, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(field.name, sizeof field.name, format, arguments);
  va_end(arguments);
  if (layout->field_count < BLOCK_MAX_FIELDS) layout->fields[layout->field_count++] = field;
}

BlockRamp *layout_add_ramp(BlockLayout *layout, unsigned channels, const char *format, ...) {
  layout->ramp_count = min_int(layout->ramp_count + 1, BLOCK_MAX_RAMPS);
  BlockRamp *ramp = &layout->ramps[layout->ramp_count - 1];
  *ramp = (BlockRamp){.channels = channels};
  memset(ramp->indices, -1, sizeof ramp->indices);
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(ramp->name, sizeof ramp->name, format, arguments);
  va_end(arguments);
  return ramp;
}

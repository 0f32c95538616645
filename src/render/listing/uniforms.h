#pragma once

#include "render/listing/inventory.h"

// Sets those of a draw's uniforms that differ from `before`, the last draw with the same program
// and setting, which may be nullptr. Their names are added to `changed`, unless they are there.
bool write_uniforms(Writer *writer, const ListedDraw *draw, const ListedDraw *before,
                    const DrawSetting *setting, Text *changed, Error *error);

// Fresh memory costs as much as parsing, and a list that grows by doubling touches twice its size.
// So a large file is sampled first, and its lists begin about as long as they will end.
#pragma once

#include "formats/obj.h"

// For an Obj with empty lists. A wrong guess, or a failed allocation, costs only time.
void obj_reserve(Obj *obj, const Bytes *file);

// A texture file's fields, and the order of its texels.
#pragma once

#include "lessons/figure.h"
#include "makers/file_outline.h"

// The run of that level and slice is marked. Pressing a run acts on "run".
void outline_order_card(Report *report, const FileOutline *outline, int level, int slice);
void outline_fields_card(Report *report, const FileOutline *outline);
// The run nearest a point of the order card's figure. nullptr if there are none.
const OutlineField *outline_run_at(const FileOutline *outline, vec2s point);

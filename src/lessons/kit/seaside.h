// The mapping chapter's pictures.
#pragma once

#include "lessons/kit/pictures.h"

#define SEASIDE_CHOICES {"boat", "Boat", "sailing-boat"}, {"pebbles", "Pebbles", "pebbles"}

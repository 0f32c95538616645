// The layout of the atlas lesson's tiles, which its makers and its cards share.
#pragma once

// Tile n is in column n % 4 and row n / 4, counted from the bottom.
enum { TILE_SIDE = 32, ATLAS_COLUMNS = 4, ATLAS_ROWS = 2, TILE_COUNT = 8 };

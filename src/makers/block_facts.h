// What the maker `block-facts` says of a texture, as the data of a Bytes blob.
#pragma once

typedef struct {
  char format[32];
  bool bottom_first;
} BlockFacts;

// The built-in HDR panoramas, which are laid out by latitude and longitude.
#pragma once

#define PANORAMA_CHOICES                                                                           \
  {"piazza", "Piazza, low sun", "picture?asset=piazza.hdr|keep"},                                  \
      {"arcade", "Shopping arcade", "picture?asset=arcade.hdr|keep"}

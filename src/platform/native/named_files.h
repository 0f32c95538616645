// The files on disk that a model needs.
#pragma once

// Offers the MTL files that an OBJ names, and the pictures of the materials that it uses. Only the
// OBJ's folder and those below it are searched, so that a model from elsewhere cannot show the
// user's other pictures. Whatever is missing or bad is left for the model's maker to report.
void offer_files_named_by(const char *model);

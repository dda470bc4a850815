// Readers for the keys that hold pictures: shapes, icons and extra pages.
#pragma once

#include <vector>

#include "keys/reader.h"
#include "plan/spec.h"

namespace mazebook {

Reader<ShapeSource> shape_value();
Reader<std::vector<ShapeSource>> shapes_value();
Reader<ImageSource> icon_value();
Reader<IconPair> icon_pair_value();
Reader<std::vector<IconPair>> icons_value();
Reader<std::vector<ExtraPage>> extra_pages_value();
// The keys of an extra page that has text or a picture.
const Form& extra_page_form();

}  // namespace mazebook

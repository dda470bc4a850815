// Says in JSON what was made and where it is. docs/scripts.md gives the fields.
#pragma once

#include <string_view>
#include <vector>

#include "app/report/listing.h"

namespace mazebook {

struct WrittenFile;

ListingForm manifest_form(const std::vector<WrittenFile>& files);

bool opens_like_manifest(std::string_view start);

}  // namespace mazebook

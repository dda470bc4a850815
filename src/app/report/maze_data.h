// The mazes themselves, for other programs: as JSON, or as text. docs/scripts.md gives both forms.
#pragma once

#include <cstdint>
#include <string_view>

#include "app/report/listing.h"

namespace mazebook {

enum class DataFormat : std::uint8_t { json, text };

ListingForm data_form(DataFormat format);

// Reports each section whose mazes the format cannot show.
void check_data_format(DataFormat format, const Plan& plan, Faults& faults);

bool opens_like_text_mazes(std::string_view start);

}  // namespace mazebook

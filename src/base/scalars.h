// Numbers, lengths, mixes and colours from the text that people type. Each gives nothing for other text.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/colour.h"
#include "base/geometry.h"

namespace mazebook {

// "2.5", "2,5", "+1", "010". Not "1,500", which is two different numbers in two countries.
std::optional<double> parse_number(std::string_view text);
// "8", "08", "8.0", "10,000".
std::optional<std::int64_t> parse_whole(std::string_view text);
// "15mm", "1,5 cm", "0.5 inches", "0"; in points.
std::optional<double> parse_length(std::string_view text);
// "6x9in", "8.5 x 11 in", "15cm × 20cm"; in points.
std::optional<Extent> parse_extent(std::string_view text);
// "12x16", "12 × 16", "12 by 16".
std::optional<std::pair<std::int64_t, std::int64_t>> parse_pair(std::string_view text);
// "30%" and "0.3" are both 0.3. Not "30".
std::optional<double> parse_share(std::string_view text);
// "#14606e", "#f00", "navy".
std::optional<Colour> parse_colour(std::string_view text);
std::optional<bool> parse_flag(std::string_view text);

struct Weight {
    double amount = 0;
    bool percent = false;
};

// "90", "0.9", "90%".
std::optional<Weight> parse_weight(std::string_view text);

struct MixPart {
    std::string name;
    Weight weight;
};

// "90% newest, 10% random", "newest:90,random:10".
std::optional<std::vector<MixPart>> parse_mix(std::string_view text);

}  // namespace mazebook

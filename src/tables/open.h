// Reads a typed list, a CSV file or a workbook as one sheet of rows.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "tables/sheet.h"

namespace mazebook {

// The index of the header that the caller is looking for. It settles the delimiter, and which sheet is meant.
using HeaderFinder = std::function<std::optional<std::size_t>(std::span<const Row>)>;

// Where both they and commas could be what parts the cells.
enum class Semicolons : std::uint8_t { part_cells, may_part_a_list };

// `kind` names the file in messages: "class list". A sheet with the surer header is preferred. Throws a
// Refusal.
Sheet open_sheet(std::string_view bytes, const TableFile& source, std::string_view kind,
                 const HeaderFinder& find_header, const HeaderFinder& find_surer_header = {},
                 Semicolons semicolons = Semicolons::part_cells);

}  // namespace mazebook

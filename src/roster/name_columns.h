// Finds the header of a class list, and the columns under it that hold the names.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "roster/pupil.h"
#include "roster/table.h"

namespace mazebook {

struct NameColumns {
    std::optional<std::size_t> whole;  // where it is filled, it is the name that is printed
    std::optional<std::size_t> given;
    std::vector<std::size_t> family;  // in the order that they are printed

    // With an empty name if the row has none.
    Pupil pupil_in(const Row& row) const;
};

// The index of the widest row near the top that has a usual header for names, or each of `wanted`.
std::optional<std::size_t> find_header(std::span<const Row> rows, const std::vector<std::string>& wanted);
// Nothing where the header leaves it unclear.
std::optional<NameColumns> columns_under(const Row& header, std::span<const Row> body);
// One column is the whole name; of several, the first is the given name.
NameColumns columns_at(const std::vector<std::size_t>& positions);
// The position of each of `wanted` that the header has.
std::vector<std::size_t> positions_of(const Row& header, const std::vector<std::string>& wanted);

}  // namespace mazebook

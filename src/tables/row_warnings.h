// What is doubtful in a table, above all one of words or questions. Each sort is said once, with every cell
// that it is true of.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "tables/sheet.h"

namespace mazebook {

enum class RowWarning : std::uint8_t {
    unknown_format,
    guessed_date,
    html,
    picture,
    no_answer,
    total,
    may_be_header,
    numbered,
    uneven,
    above_weeks,
    beside_weeks,
    one_number_or_two,
    not_an_option,
    label_or_text,
    place_or_number,
    comma_or_semicolon,
    above_header,
    beyond_table,
    unread_option,
    entity,
    title,
};

class RowWarnings {
public:
    // `where` is the cell's name, or empty for the whole row.
    void add(RowWarning sort, const Row& row, const std::string& where = {}, std::string_view text = {});
    void report(const std::filesystem::path& file, Faults& faults) const;

private:
    struct Cases {
        int line = 0;  // of the first, as is `text`
        std::string text;
        std::vector<std::string> places;
    };

    std::map<RowWarning, Cases> cases_;
};

}  // namespace mazebook

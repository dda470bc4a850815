// The title of a file of words or questions, and headings such as "Week 2" above one book's rows or column.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "tables/sheet.h"

namespace mazebook {

struct WeekHeading {
    std::string text;
    int number = 0;
    bool is_counted = false;    // in order, since the numbers start again
    bool starts_again = false;  // at this one
};

// "Week 3 spellings", "Words to learn:". One word alone is never a title, since "school" may be on the list.
bool is_records_title(const Row& row);
// Of "Week 2", "Autumn week 2: sh", "2. Woche" or "List two".
std::optional<int> week_number(std::string_view text);
// By the index of their rows. None if there is only one, at the top: that is the title of the whole list.
std::map<std::size_t, WeekHeading> week_rows(std::span<const Row> rows, std::optional<std::size_t> header);
// By column, if the row has two or more.
std::map<std::size_t, WeekHeading> week_columns(const Row& row);
std::optional<std::size_t> find_week_columns(std::span<const Row> rows);

}  // namespace mazebook

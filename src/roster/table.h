// Splits delimited text into rows of cells: the one place where CSV is parsed.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazebook {

struct Row {
    int line = 0;                    // where it starts, from 1
    std::vector<std::string> cells;  // trimmed, up to the last that is not empty
    std::size_t width = 0;           // with the empty ones after it
    bool spaced = false;             // a space follows its first delimiter, as when a person types it

    std::string_view cell(std::size_t column) const {
        return column < cells.size() ? cells[column] : std::string_view();
    }
};

struct Table {
    std::vector<Row> rows;              // those that are not empty
    std::optional<int> bad_quote_line;  // the rows end where a quote is left open or is followed by more text
};

// `text` is UTF-8, with lines that end in "\n". It stops after `most_rows` rows, and cuts huge cells short.
Table parse_table(std::string_view text, char delimiter, std::size_t most_rows);

}  // namespace mazebook

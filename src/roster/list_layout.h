// Works out how a class list is laid out: its delimiter, where its pupils start, and where their names are.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "roster/class_list.h"
#include "roster/name_columns.h"

namespace mazebook {

struct ListLayout {
    std::optional<Row> header;
    std::vector<Row> titles;  // lines at the top of a list with no header that were taken for a title
    std::vector<Row> body;
    NameColumns columns;
};

// Throws a Refusal rather than guess between columns.
ListLayout lay_out_list(std::string_view text, const ClassListRequest& request);
// "year4.csv:7", without the row itself.
Place row_place(const ClassListRequest& request, int line);

}  // namespace mazebook

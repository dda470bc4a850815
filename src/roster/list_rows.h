// The third step in reading a class list: makes each row a pupil, or says why it is none.
#pragma once

#include <vector>

#include "roster/class_list.h"
#include "roster/list_columns.h"

namespace mazebook {

std::vector<ListRow> read_rows(const ListTable& table, const ListColumns& columns,
                               const ClassListRequest& request, Faults& faults);

}  // namespace mazebook

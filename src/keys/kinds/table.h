// The kinds of puzzle: one table gives their keys, and says which replace the maze and which combine.
#pragma once

#include <memory>
#include <vector>

#include "keys/reader.h"
#include "plan/kind_spec.h"

namespace mazebook {

struct KindRow {
    KindType type;
    KeyInfo key;  // its name is the type's
    Reader<std::shared_ptr<const KindSpec>> reader;
};

// They change a maze, and their tasks are printed, in this order.
const std::vector<KindRow>& kind_table();

}  // namespace mazebook

#include "keys/kinds/table.h"

#include "keys/kinds/reveal.h"
#include "keys/kinds/trail.h"

namespace mazebook {

const std::vector<KindRow>& kind_table() {
    using enum KindType::Role;
    static const std::vector<KindRow> rows{
        {{.key = "trail", .role = adds_to_maze, .goes_with = {"reveal"}, .needs_forks = false},
         {.help = "Letters, numbers or words along the route",
          .fallback = "None",
          .example = "{spell: [owl, badger]}"},
         trail_value()},
        {{.key = "reveal", .role = replaces_maze, .walls_only = true},
         {.help = "The picture that the route shows once it is coloured in, on a `square` grid",
          .fallback = "None",
          .example = "star"},
         reveal_value()},
    };
    return rows;
}

}  // namespace mazebook

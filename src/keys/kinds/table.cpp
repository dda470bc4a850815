#include "keys/kinds/table.h"

#include "keys/kinds/follow.h"
#include "keys/kinds/quiz.h"
#include "keys/kinds/reveal.h"
#include "keys/kinds/trail.h"
#include "keys/values/plain.h"
#include "plan/kinds/obstacles.h"
#include "plan/kinds/stages.h"
#include "puzzle/kinds/locks.h"
#include "puzzle/kinds/starts.h"

namespace mazebook {

namespace {

constexpr int kMostHazards = 30;
constexpr int kMostStages = 12;

// For a kind that is only a count. 0 stands for none.
Reader<std::shared_ptr<const KindSpec>> counted_kind(int least, int most,
                                                     std::shared_ptr<const KindSpec> (*make)(int)) {
    const Reader<int> count = whole_value(least, most);
    return {count.form, [count, make](const Node& node, Reading& reading) {
                return node.says("0") ? nullptr : make(count.read(node, reading));
            }};
}

}  // namespace

const std::vector<KindRow>& kind_table() {
    using enum KindType::Role;
    static const std::vector<std::string_view> of_carving{"level", "route", "algorithm", "strategy"};
    static const std::vector<KindRow> rows{
        {{.key = "trail",
          .role = adds_to_maze,
          .goes_with = {"reveal", "starts", "hazards"},
          .needs_forks = false},
         {.help = "Letters, numbers or words along the route",
          .fallback = "None",
          .example = "{spell: [owl, badger]}"},
         trail_value()},
        {{.key = "reveal", .role = replaces_maze, .walls_only = true},
         {.help = "The picture that the route shows once it is coloured in, on a `square` grid",
          .fallback = "None",
          .example = "star"},
         reveal_value()},
        {{.key = "quiz", .role = replaces_maze, .skips = of_carving},
         {.help = "Boxes with sums or questions, whose right answers lead the way",
          .fallback = "None",
          .example = "{times: [6, 7]}"},
         quiz_value()},
        {{.key = "follow", .role = replaces_maze, .skips = of_carving},
         {.help = "A grid in which only what fits a rule may be stepped on",
          .fallback = "None",
          .example = "primes"},
         follow_value()},
        {{.key = "starts", .role = adds_to_maze, .goes_with = {"hazards", "keys"}},
         {.help = "How many lettered entrances. Only one leads to the finish",
          .fallback = "None",
          .example = "3"},
         counted_kind(2, kMostStarts, starts_spec)},
        {{.key = "hazards", .role = adds_to_maze, .goes_with = {"keys"}},
         {.help = "How many hazards. Each blocks a way that would otherwise reach the finish",
          .fallback = "None",
          .example = "4"},
         counted_kind(1, kMostHazards, hazards_spec)},
        {{.key = "keys", .role = adds_to_maze},
         {.help = "How many locked doors, each with its key in a side branch before it",
          .fallback = "None",
          .example = "2"},
         counted_kind(1, kMostLocks, locks_spec)},
        {{.key = "stages", .role = adds_to_maze},
         {.help = "Shows this many moments of the carving of a `growing-tree` maze",
          .fallback = "None",
          .example = "4"},
         counted_kind(2, kMostStages, stages_spec)},
    };
    return rows;
}

}  // namespace mazebook

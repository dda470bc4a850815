#include "app/redraw.h"

#include <fmt/format.h>

namespace mazebook {
namespace {

void redraw_maze(Entry& entry, Digests seen, StopToken stop) {
    const Random first = entry.stream.derive("redraw");
    for (int time = 0; time < entry.redraws; ++time) {
        entry.stream = first.derive(time);
        entry.chosen = find_puzzle(entry.blueprint, entry.stream, seen, stop);
        seen.insert(entry.chosen.digest);
    }
}

}  // namespace

void redraw_mazes(Plan& plan, const std::vector<int>& numbers, TakenMazes& taken, StopToken stop,
                  Faults& faults) {
    for (const int number : numbers) {
        Entry& entry = plan.entries[number];
        const std::string& set = plan.packets[entry.packet].maze_set;
        if (entry.original != number) {
            entry.stream = plan.entries[entry.original].stream;
            entry.chosen = plan.entries[entry.original].chosen;
            continue;
        }
        // These are kept apart. Were other mazes to avoid them, one `redraw` could change those too.
        Digests& fresh = taken[set + "\nredrawn"];
        if (entry.redraws > 0) redraw_maze(entry, taken[set], stop);
        const std::uint64_t digest = entry.chosen.digest;
        if (fresh.contains(digest) || (entry.redraws > 0 && taken[set].contains(digest))) {
            faults.warn(entry.section->places.of("redraw"),
                        fmt::format("with redraw, maze {} is the same as another", entry.number),
                        "Small mazes can repeat by chance. Draw it afresh, or use a larger size.");
        }
        if (entry.redraws > 0) fresh.insert(digest);
    }
}

}  // namespace mazebook

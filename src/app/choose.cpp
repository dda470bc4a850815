#include "app/choose.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>
#include <unordered_map>

#include "maze/effort.h"

namespace mazebook {
namespace {

const Place& size_place(const Entry& entry) {
    return entry.section->places.of(entry.section->options.size ? "size"
                                    : entry.section->level      ? "level"
                                                                : "count");
}

bool may_repeat(const Entry& entry) { return entry.blueprint.recipe.board_maker() != nullptr; }

void redraw_maze(Entry& entry, Digests seen, StopToken stop) {
    const Random first = entry.stream.derive("redraw");
    for (int time = 0; time < entry.redraws; ++time) {
        entry.stream = first.derive(time);
        entry.chosen = find_puzzle(entry.blueprint, entry.stream, seen, stop);
        seen.insert(entry.chosen.digest);
    }
}

// Once every maze is chosen as if there were no `redraw`, so that no other changes. A fresh maze is none of
// those that are `taken`, and none that was in its place before.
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

// One pupil's mazes never depend on another's, so a repeat between two of them is left.
void warn_of_shared_mazes(const Plan& plan, const std::vector<int>& numbers, Faults& faults) {
    std::unordered_map<std::uint64_t, const Entry*> firsts;
    std::set<const SectionSpec*> warned;
    for (const int number : numbers) {
        const Entry& entry = plan.entries[number];
        const Entry& first = *firsts.try_emplace(entry.chosen.digest, &entry).first->second;
        const Packet& own = plan.packets[entry.packet];
        const Packet& other = plan.packets[first.packet];
        if (own.owner == other.owner || may_repeat(entry) || !warned.insert(entry.section).second) continue;
        faults.add({Severity::warning, size_place(entry),
                    fmt::format("maze {} of {} is the same as maze {} of {}", entry.number, own.label,
                                first.number, other.label),
                    "Small mazes can repeat by chance. Try another seed, or larger mazes.", "same-mazes"});
    }
}

void warn_of_misses(const Plan& plan, const std::vector<int>& numbers, Faults& faults) {
    std::set<const SectionSpec*> warned;
    for (const int number : numbers) {
        const Entry& entry = plan.entries[number];
        const bool dull = entry.chosen.dull && !entry.blueprint.recipe.options.route_is_default;
        if (!(entry.chosen.missed || dull) || !warned.insert(entry.section).second) continue;
        if (!entry.chosen.missed) {
            faults.warn(entry.section->places.of("route"),
                        fmt::format("no such route was found for maze {}; the nearest is used", entry.number),
                        "Few mazes of this size and level have one. Try another seed, or a higher level.");
            continue;
        }
        faults.warn(
            entry.section->places.of("level"),
            fmt::format(
                "no maze of level {:.2f} was found for maze {}; the nearest, of level {:.2f}, is used",
                *entry.blueprint.recipe.level, entry.number, level_of_effort(*entry.chosen.effort)),
            "Small mazes have only a few possible levels. Try a slightly different level or size.");
    }
}

}  // namespace

void choose_mazes(Plan& plan, const std::vector<int>& numbers, TakenMazes& taken, RunControl& control,
                  Faults& faults) {
    // Where a whole search found nothing new, the next one would not either.
    std::set<std::tuple<int, const SectionSpec*, const LazyBoard*, Method, std::optional<double>>> exhausted;
    const auto search = [&](int place) {
        const int number = numbers[place];
        const Entry& entry = plan.entries[number];
        return entry.original == number ? find_puzzle(entry.blueprint, entry.stream, {}, control.stop())
                                        : SearchResult{};
    };
    // Repeats are settled here, in reading order, so that threads cannot change the result.
    const auto settle = [&](int place, SearchResult found) {
        control.advance(Stage::choosing);
        const int number = numbers[place];
        Entry& entry = plan.entries[number];
        entry.chosen = entry.original == number ? found : plan.entries[entry.original].chosen;
        Digests& seen = taken[plan.packets[entry.packet].maze_set];
        if (entry.original != number || may_repeat(entry) || seen.insert(found.digest).second) return;
        const Recipe& recipe = entry.blueprint.recipe;
        const std::tuple kind{entry.packet, entry.section, entry.blueprint.lazy_board.get(), recipe.method,
                              recipe.level};
        if (exhausted.contains(kind)) return;
        entry.chosen = find_puzzle(entry.blueprint, entry.stream, seen, control.stop());
        if (seen.insert(entry.chosen.digest).second) return;
        exhausted.insert(kind);
        faults.warn(size_place(entry),
                    fmt::format("there are too few different mazes of size {}, so some repeat",
                                size_text(recipe.options.grid, entry.blueprint.lazy_board->size())),
                    "Use a larger size or a lower count.");
    };
    constexpr int kWindow = 512;
    control.in_order(numbers.size(), kWindow, search, settle);
    redraw_mazes(plan, numbers, taken, control.stop(), faults);
    warn_of_misses(plan, numbers, faults);
    if (plan.packets.size() > 1) warn_of_shared_mazes(plan, numbers, faults);
}

std::vector<int> prerequisites_of(const Plan& plan, const std::vector<int>& wanted) {
    // Only a maze of the same owner, with as many cells, can be repeated.
    const auto rivals_of = [&](int number) {
        const Entry& entry = plan.entries[number];
        return std::pair<std::string_view, int>(plan.packets[entry.packet].owner,
                                                entry.blueprint.footprint.cells);
    };
    std::map<std::pair<std::string_view, int>, int> last_wanted;
    for (const int number : wanted) {
        // One that is drawn afresh avoids the later ones too.
        int& last = last_wanted[rivals_of(number)];
        last =
            std::max(last, plan.entries[number].redraws > 0 ? static_cast<int>(plan.entries.size()) : number);
    }
    std::vector<int> numbers = every_entry(plan);
    std::erase_if(numbers, [&](int number) {
        const auto last = last_wanted.find(rivals_of(number));
        return last == last_wanted.end() || number > last->second;
    });
    return numbers;
}

std::vector<int> every_entry(const Plan& plan) {
    std::vector<int> numbers(plan.entries.size());
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

}  // namespace mazebook

// The mazes and the room that released versions gave. If a line of released/ fails, users' books have
// changed: mend the code, not the line.
#include <fmt/format.h>

#include <sstream>

#include "app/planned.h"
#include "base/pattern.h"
#include "plan/allowance.h"
#include "puzzle/kind.h"
#include "support/catch.h"

namespace mazebook {
namespace {

// What the pinned digests hold for an end that is inside the maze.
constexpr int kNoGap = 6;

Random with_items(Random digest, const std::vector<std::vector<Exported>>& items) {
    for (std::vector<Exported> item : items) {
        std::ranges::sort(item, {}, [](const Exported& one) { return one.value.index(); });
        for (const auto& [name, value] : item) {
            if (const auto* cell = std::get_if<Cell>(&value)) digest = digest.derive(*cell);
            if (const auto* edge = std::get_if<Edge>(&value))
                digest = digest.derive(edge->cell).derive(edge->side);
            if (const auto* text = std::get_if<std::string>(&value)) digest = digest.derive(*text);
        }
    }
    return digest;
}

// Of each maze's size, walls, stairs, ends, labels, code and obstacles. What a decoy says is not promised.
std::string released_digest(const Plan& plan) {
    Random digest;
    for (const Entry& entry : plan.entries) {
        const Puzzle puzzle = make_puzzle(entry.blueprint, entry.stream, entry.chosen.attempt);
        const GridSize size = puzzle.maze.grid().size();
        digest = digest.derive(puzzle.maze.digest()).derive(size.columns).derive(size.rows);
        if (!puzzle.ends) continue;
        for (const End& end : {puzzle.ends->start, puzzle.ends->finish}) {
            digest = digest.derive(end.cell).derive(end.gap.value_or(kNoGap));
        }
        for (const Label& label : puzzle.labels) {
            digest = digest.derive(label.cell).derive(label.on_route ? label.text : "");
        }
        for (const Label& letter : puzzle.code_letters)
            digest = digest.derive(letter.cell).derive(letter.on_route ? letter.text : "");
        for (const std::string_view key : {"hazards", "keys", "starts"}) {
            for (const Kind* kind : entry.blueprint.recipe.kinds()) {
                if (kind->wording().key == key) digest = with_items(digest, kind->exported(puzzle));
            }
        }
    }
    return fmt::format("{:08x}", digest.next() >> 32U);
}

// The line that stands for a released one, if docs/seeds.md lists its correction.
std::string corrected(const std::string& line, const std::string& corrections) {
    const std::size_t found = corrections.find(line.substr(line.find(' ')) + '\n');
    if (found == std::string::npos) return line;
    const std::size_t start = corrections.rfind('\n', found) + 1;
    return corrections.substr(start, corrections.find('\n', found) - start);
}

void check_pinned_configs(bool (*passes_over)(const std::string& config)) {
    const auto [name, pinned] = GENERATE(table<std::string, int>({{"version-1", 380},
                                                                  {"version-2", 300},
                                                                  {"version-1-pictures", 90},
                                                                  {"version-2-pictures", 86},
                                                                  {"version-3", 172}}));
    const std::filesystem::path folder = MAZEBOOK_SOURCE_DIR "/tests/app/released";
    std::istringstream lines(bytes_of(folder / (name + ".txt")));
    const std::string corrections = bytes_of(folder / "corrections.txt");
    int configs = 0;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with('#')) continue;
        const std::string config = line.substr(line.find('{'));
        ++configs;
        if (passes_over(config)) continue;
        const Planned book(config, "week 12", {}, {}, folder);
        INFO(book.messages());
        REQUIRE_FALSE(book.faults.failed());
        const Allowance room = allowance_for(*book.plan.spec, book.plan.entries.front());
        CHECK(fmt::format("{} {:.4f} {:.4f} {:.4f} {}", released_digest(book.plan), room.room.width,
                          room.room.height, room.width_between_marks,
                          config) == corrected(line, corrections));
    }
    CHECK(configs == pinned);
}

}  // namespace

TEST_CASE("a config with automatic sizes gives the room and the mazes that its release gave") {
    check_pinned_configs([](const std::string& /*config*/) { return false; });
}

// CTest runs it with only-andika.conf for Fontconfig.
TEST_CASE("so it does with only Andika installed, unless it needs another script", "[.andika]") {
    const std::unique_ptr<Typesetter> typesetter = make_typesetter({});
    REQUIRE(typesetter->has_family("Andika"));
    REQUIRE_FALSE(typesetter->has_family("Noto Sans"));
    check_pinned_configs([](const std::string& config) {
        static const Pattern other_script(
            R"(language: (ar|he|hi|th)\b|[\x{0590}-\x{1cff}\x{2190}-\x{10ffff}])");
        return other_script.found_in(config);
    });
}

}  // namespace mazebook

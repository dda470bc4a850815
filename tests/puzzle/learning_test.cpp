#include <map>
#include <utility>

#include "base/text.h"
#include "puzzle/kinds/reveal.h"
#include "puzzle/kinds/trail.h"
#include "puzzle/making.h"
#include "support/catch.h"

namespace mazebook {
namespace {

std::shared_ptr<const Trail> spelling(const std::vector<std::string>& graphemes) {
    return std::make_shared<Trail>(joined(graphemes, ""), graphemes);
}

struct Collected {
    std::vector<std::string> on_route;
    std::vector<std::string> decoys;
    bool offers_next = false;  // a wrong turn's first label is the right next one
};

Collected collected(const Puzzle& puzzle, const Trail& trail) {
    std::map<Cell, Label> labels;
    for (const Label& label : puzzle.labels) labels[label.cell] = label;
    // For each cell, the route's labels before it, and whether a decoy came before it too.
    std::vector<std::pair<int, bool>> met(puzzle.tree.depths.size());
    Collected result;
    for (const Cell cell : puzzle.tree.order) {
        if (cell != puzzle.tree.order.front()) met[cell] = met[puzzle.tree.entries[cell].cell];
        if (!labels.contains(cell)) continue;
        const Label& label = labels[cell];
        auto& [count, misled] = met[cell];
        REQUIRE(label.on_route == (std::ranges::find(puzzle.route, cell) != puzzle.route.end()));
        (label.on_route ? result.on_route : result.decoys).push_back(label.text);
        if (label.on_route) {
            ++count;
        } else if (!std::exchange(misled, true) && count < trail.length()) {
            result.offers_next = result.offers_next || folded(label.text) == folded(trail.labels()[count]);
        }
    }
    return result;
}

std::vector<std::string> decoys_of(const std::shared_ptr<const Trail>& trail) {
    std::vector<std::string> decoys;
    for (int seed = 0; seed < 10; ++seed) {
        const Collected found = collected(puzzle_of(blueprint_of({.additions = {trail}}), seed), *trail);
        decoys.insert(decoys.end(), found.decoys.begin(), found.decoys.end());
    }
    REQUIRE(decoys.size() > 50);
    return decoys;
}

}  // namespace

TEST_CASE("the route's labels are the trail, and no wrong turn offers the next one", "[short]") {
    const auto trail =
        GENERATE(spelling({"A", "n", "n", "a"}), std::make_shared<const Trail>(CountTrail{3, 3, 10}),
                 std::make_shared<const Trail>(ItemTrail{{"up", "up", "down"}}));
    std::vector<Recipe> recipes{{.level = 4},
                                {.shape = ring_shape()},
                                {.options = {.weave = 1}},
                                {.options = {.ends = EndsRule::centre}},
                                {.replacement = std::make_shared<Reveal>(cross_shape())}};
    for (const GridType& type : grid_types()) recipes.push_back({.options = {.grid = type.kind}});
    for (Recipe& recipe : recipes) {
        recipe.additions = {trail};
        const Blueprint blueprint = blueprint_of(recipe);
        for (int seed = 0; seed < 12; ++seed) {
            const Collected found = collected(puzzle_of(blueprint, seed), *trail);
            REQUIRE(found.on_route == trail->labels());
            REQUIRE_FALSE(found.offers_next);
        }
    }
}

TEST_CASE("a short word on a long route still has decoys") {
    const auto trail = spelling({"o", "w", "l"});
    const Blueprint blueprint = blueprint_of({.options = {.ends = EndsRule::farthest},
                                              .method = {.strategy = Strategy(Rule::newest)},
                                              .additions = {trail}});
    for (int seed = 0; seed < 100; ++seed) {
        const Collected found = collected(puzzle_of(blueprint, seed), *trail);
        REQUIRE(found.decoys.size() >= 2);
        REQUIRE_FALSE(found.offers_next);
    }
}

TEST_CASE("labels are evenly spread, and as dense off the route as on it") {
    const auto trail = spelling({"b", "a", "d", "g", "e", "r"});
    const Blueprint blueprint = blueprint_of({.options = {.size = GridSize{14, 14}}, .additions = {trail}});
    double ratios = 0;
    for (int seed = 0; seed < 100; ++seed) {
        const Puzzle puzzle = puzzle_of(blueprint, seed);
        const auto route = static_cast<double>(puzzle.route.size());
        for (int label = 0; label < 6; ++label) {
            REQUIRE(puzzle.tree.depths[puzzle.labels[label].cell] + 0.5 ==
                    Approx((label + 0.5) * route / 6).margin(1));
        }
        ratios += static_cast<double>(puzzle.labels.size() - 6) / (196 - route) / (6 / route);
    }
    CHECK(ratios / 100 == Approx(1).margin(0.1));
}

TEST_CASE("a count's decoys are near misses and never multiples, or lie outside a count in ones") {
    for (const int step : {2, 3, 7, 25}) {
        for (const std::string& decoy : decoys_of(std::make_shared<Trail>(CountTrail{step, step, 10}))) {
            const int rest = std::stoi(decoy) % step;
            REQUIRE(rest != 0);
            REQUIRE(std::min(rest, step - rest) <= 3);
        }
    }
    for (const std::string& decoy : decoys_of(std::make_shared<Trail>(CountTrail{1, 5, 10}))) {
        REQUIRE((std::stoi(decoy) < 5 || std::stoi(decoy) > 14));
    }
}

TEST_CASE("a word's decoys are in its own script and case") {
    const auto graphemes = GENERATE(values<std::vector<std::string>>({{"O", "W", "L", "S", "Y"},
                                                                      {"é", "c", "o", "l", "e"},
                                                                      {"ช", "ม", "พู่", "น", "ก"},
                                                                      {"م", "ر", "ي", "م", "ة"},
                                                                      {"к", "о", "ш", "к", "а"},
                                                                      {"კ", "ა", "ტ", "ა", "ს"}}));
    for (const std::string& decoy : decoys_of(spelling(graphemes))) {
        REQUIRE(are_kindred(code_points(decoy).front(), code_points(graphemes[1]).front()));
    }
}

TEST_CASE("a word that is too long for a size is refused with a size that works") {
    const auto trail = spelling(std::vector<std::string>(20, "a"));
    Recipe recipe{.options = {.size = GridSize{4, 4}}, .additions = {trail}};
    const std::string refusal = refusal_of(recipe);
    REQUIRE(refusal.find("too long") != std::string::npos);
    const std::string advice = refusal.substr(refusal.find("size: ") + 6);
    recipe.options.size = GridSize{std::stoi(advice), std::stoi(advice.substr(advice.find('x') + 1))};
    CHECK(collected(puzzle_of(blueprint_of(recipe), 1), *trail).on_route.size() == 20);
}

TEST_CASE("a hidden picture is the only route through a perfect maze", "[short]") {
    const auto picture = GENERATE(ring_shape(), cross_shape());
    for (const std::optional<GridSize> size : {std::optional<GridSize>(), {{45, 61}}, {{70, 41}}}) {
        for (const char* name : {"growing-tree", "kruskal"}) {
            const Blueprint blueprint = blueprint_of({.options = {.size = size},
                                                      .method = {&algorithm_named(name)},
                                                      .replacement = std::make_shared<Reveal>(picture)});
            for (int seed = 0; seed < 3; ++seed) {
                const Puzzle puzzle = puzzle_of(blueprint, seed);
                REQUIRE(flaw_of(puzzle, false).empty());
                const Grid& grid = puzzle.maze.grid();
                const GridSize inner{grid.size().columns / 2 * 2 - 4, grid.size().rows / 2 * 2 - 4};
                const Box frame = picture->frame(GridKind::square, inner).moved({2, 2});
                const auto pictured = [&](Cell cell) { return picture->contains(grid.centre(cell), frame); };
                const auto shared = static_cast<double>(std::ranges::count_if(puzzle.route, pictured));
                const auto area = static_cast<double>(std::ranges::count_if(puzzle.tree.order, pictured));
                REQUIRE(shared / (area + static_cast<double>(puzzle.route.size()) - shared) >= 0.85);
            }
        }
    }
    CHECK(
        refusal_of({.options = {.size = GridSize{12, 12}}, .replacement = std::make_shared<Reveal>(picture)})
            .find("It works with size") != std::string::npos);
}

}  // namespace mazebook

// What a config asks of one maze, before its size and range of levels are worked out.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/fault.h"
#include "base/image_source.h"
#include "grid/grids.h"
#include "maze/algorithms.h"

namespace mazebook {

enum class EndsRule : std::uint8_t { corners, farthest, random, centre, none };

// Column and row from 1. On a circle: the place in its ring, clockwise from the top, and the ring from the
// middle.
struct CellAddress {
    int column = 0;
    int row = 0;
    auto operator<=>(const CellAddress&) const = default;
};

struct GivenEnds {
    CellAddress start;
    CellAddress finish;
    auto operator<=>(const GivenEnds&) const = default;
};

using EndsChoice = std::variant<EndsRule, GivenEnds>;

struct ShapeText {
    std::string text;
    Place place;
};

using ShapeSource = std::variant<ImageSource, ShapeText>;

enum class Look : std::uint8_t { walls, tubes };

enum class ShapeOutline : std::uint8_t { cells, smooth };

struct Method {
    const Algorithm* algorithm = algorithms().data();
    Strategy strategy;
    auto operator<=>(const Method&) const = default;
};

// The part of a recipe that is the same for every maze of a section.
struct MazeOptions {
    GridKind grid = GridKind::square;
    std::optional<GridSize> size;
    EndsChoice ends = EndsRule::corners;  // `centre` on a circle, unless the config says otherwise
    double loops = 0;                     // from 0 to 1
    double weave = 0;                     // from 0 to 1
    Look look = Look::walls;              // `tubes` with a weave, unless the config says otherwise
    bool cut = false;                     // to a true outline, as by `outline: smooth` or `grid: organic`

    // How far cells keep from a true outline, so that an outlined corridor does not touch it.
    double verge() const { return cut && look != Look::walls ? 0.12 : 0; }
};

class Kind;
class Silhouette;

struct Recipe {
    MazeOptions options;
    Method method;
    std::optional<double> level;
    double level_step = 0;  // to its neighbours on a ramp
    std::shared_ptr<const Silhouette> shape;
    std::shared_ptr<const Kind> replacement;  // carves in place of the plain maze
    std::vector<std::shared_ptr<const Kind>> additions;

    // The replacement first.
    std::vector<const Kind*> kinds() const;
    // How many labels the route must have cells for.
    int route_labels() const;
};

}  // namespace mazebook

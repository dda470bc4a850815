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
#include "maze/choices.h"
#include "puzzle/copies.h"

namespace mazebook {

// `reading` starts from the top right. Planning makes it `corners` on a page that reads from the left.
enum class EndsRule : std::uint8_t { corners, farthest, random, centre, none, reading };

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

enum class Side : std::uint8_t { top, right, bottom, left };

struct SideEnds {
    Side start = Side::top;
    Side finish = Side::bottom;

    bool uses(Side side) const { return start == side || finish == side; }
    auto operator<=>(const SideEnds&) const = default;
};

using EndsChoice = std::variant<EndsRule, GivenEnds, SideEnds>;

enum class RouteRule : std::uint8_t { any, puzzling, winding, tracing };

struct ShapeText {
    std::string text;
    Place place;
};

using ShapeSource = std::variant<ImageSource, ShapeText>;

enum class Look : std::uint8_t { walls, tubes, paths };

// How far the ground of the `paths` look reaches beyond its grid, in the grid's units.
constexpr double kGroundMargin = 0.17;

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
    bool illustrated = false;             // its corridors lie on a picture, and have lighter walls
    bool centre_room = false;             // for `ends: centre`
    bool upright_doors = false;           // ends that roam keep to the top and the bottom
    RouteRule route = RouteRule::any;
    bool route_is_default = true;  // so it gives way where no maze can meet it

    double ground_margin() const { return look == Look::paths && !cut ? kGroundMargin : 0; }
    bool asks_for_choices() const { return route == RouteRule::puzzling || route == RouteRule::winding; }
    bool cuts_corridors() const { return cut && look != Look::walls; }
    auto operator<=>(const MazeOptions&) const = default;
};

class BoardMaker;
class Kind;
class Silhouette;

struct Recipe {
    MazeOptions options;
    Method method;
    std::optional<double> level;
    double level_step = 0;  // to its neighbours on a ramp
    bool fair = false;      // only with a level
    std::shared_ptr<const Silhouette> shape;
    std::shared_ptr<const Kind> replacement;  // carves in place of the plain maze
    std::vector<std::shared_ptr<const Kind>> additions;

    // The replacement first.
    std::vector<const Kind*> kinds() const;
    bool is_graded() const;
    Copies copies() const;
    const BoardMaker* board_maker() const;
    // One of its kinds changes or rejects candidates.
    bool is_altered() const;
    // How far a maze with these choices and this effort is from meeting `route`; 0 if it does.
    int route_shortfall(const Choices& choices, double effort) const;
    // How many labels the route must have cells for.
    int route_labels() const;
    auto operator<=>(const Recipe&) const = default;
};

}  // namespace mazebook

// A path to trace that is one of the strokes of handwriting, in a row across the page.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "base/polygon.h"
#include "keys/kind_row.h"
#include "paint/kind_painter.h"
#include "puzzle/kind.h"

namespace mazebook {

// The middle of a path, from the left. Lengths are in widths of the path, and y points up.
struct StrokeLine {
    Polyline points;
    double room = 0;  // across the clearing in which it ends; or 0, where it leaves on the right
};

struct StrokeType {
    std::string_view name;
    int per_page = 0;
    Extent least;         // room for its middle line
    double steepest = 0;  // the greatest height that suits it, as a share of its length
    StrokeLine (*draw)(Extent room);
};

std::span<const StrokeType> stroke_types();

struct StrokeChoice {
    const StrokeType* type = nullptr;
    bool right_to_left = false;
    double tube = 0;  // the path's width in the grid's units
    auto operator<=>(const StrokeChoice&) const = default;
};

class PencilStroke final : public Kind, public BoardMaker {
public:
    explicit PencilStroke(StrokeChoice choice) : choice_(choice) {}

    KindWording wording() const override { return {"stroke", "a stroke"}; }
    bool fits(const Sizing& /*sizing*/, GridSize /*size*/) const override { return true; }
    std::string too_small(std::string_view /*size*/) const override { return {}; }
    bool is_graded() const override { return false; }
    const BoardMaker* board_maker() const override { return this; }
    std::optional<Ends> carve(Maze& maze, const Method& method, Random& random,
                              StopToken stop) const override;
    bool alter(Puzzle& puzzle, int variant, Random& random) const override;

    GridSize size_in(const Allowance& allowance, const Places& places) const override;
    Board board(GridSize size) const override;

private:
    StrokeChoice choice_;
};

std::shared_ptr<const KindPainter> stroke_painter();

KindRow stroke_row();

}  // namespace mazebook

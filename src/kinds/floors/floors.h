// A maze on several floors, which are drawn side by side and joined by stairs.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "keys/kind_row.h"
#include "paint/kind_painter.h"
#include "puzzle/kind.h"

namespace mazebook {

constexpr int kMostFloors = 6;
// In one maze. Each has a letter of its own.
constexpr int kMostStairs = 20;
// The diameter of a stair's mark, in ems of its letter.
constexpr double kStairMarkEms = 1.6;

struct FloorPlan {
    Copies copies;
    double aspect = 1;  // of each floor
    auto operator<=>(const FloorPlan&) const = default;
};

class Floors final : public Kind {
public:
    explicit Floors(FloorPlan plan) : plan_(plan) {}

    KindWording wording() const override;
    bool fits(const Sizing& sizing, GridSize size) const override;
    std::string too_small(std::string_view size) const override;
    std::vector<Remedy> remedies(std::optional<GridSize> size) const override;
    std::optional<double> aspect() const override { return plan_.aspect; }
    Copies copies() const override { return plan_.copies; }
    double label_diameter() const override { return kStairMarkEms; }
    bool alters() const override { return true; }
    bool alter(Puzzle& puzzle, int variant, Random& random) const override;
    std::vector<std::vector<Exported>> exported(const Puzzle& puzzle) const override;

private:
    FloorPlan plan_;
};

// The lower end of each stair, in the order of their letters.
std::vector<Cell> stair_feet(const Maze& maze);

// Each floor is a perfect maze, and the stairs make loops among them. This closes a passage in each loop, so
// that no floor leads from the start's place to the finish's, and the route goes down as well as up. False if
// it found no way.
bool divide_floors(Maze& maze, const Ends& ends, int floors, Random& random);

std::shared_ptr<const KindPainter> floors_painter(std::vector<std::string> letters);

KindRow floors_row();

}  // namespace mazebook

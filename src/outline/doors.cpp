#include "outline/doors.h"

#include <array>
#include <limits>
#include <optional>
#include <span>
#include <utility>

#include "outline/region_index.h"

namespace mazebook {
namespace {

constexpr double kDoorStep = 0.04;
// In those steps. A door takes in a stub of outline that would be left beside it.
constexpr int kDoorSteps = 23;
constexpr int kStubSteps = 4;
constexpr double kLeastDoorWidth = 0.72;

struct Door {
    CutSide side;
    double fault = 0;
};

class DoorFinder {
public:
    DoorFinder(Cutout& cutout, const Region& floor, double verge, double spacing, bool choosy)
        : cutout_(cutout),
          index_(floor),
          verge_(verge),
          spacing_(spacing),
          choosy_(choosy),
          far_(cutout.bounds().width + cutout.bounds().height) {
        for (const Polyline& line : cutout.picture.everything()) add_segments(ink_, line);
        for (int cell = 0; cell < std::ssize(cutout.cells); ++cell) {
            const Box box = bounds_of(cutout.cells[cell].pieces).inset(-0.01);
            if (!index_.near(box).empty()) near_border_.emplace_back(cell, box);
        }
    }

    // Splits the ring into runs that each belong to one cell.
    void follow(const Polyline& ring) {
        const Polyline line = closed(ring);
        Polyline points = divided(line, 3 + static_cast<int>(length_of(line) / kDoorStep));
        points.pop_back();
        std::vector<int> owners;
        for (std::size_t at = 0; at < points.size(); ++at) {
            const Point along =
                points[(at + 1) % points.size()] - points[(at + points.size() - 1) % points.size()];
            owners.push_back(
                owner_of(points[at] + turned(unit(along)) * 0.004, owners.empty() ? -1 : owners.back()));
        }
        const auto start = std::ranges::find_if(owners, [&](int owner) { return owner != owners.back(); });
        std::ranges::rotate(points, points.begin() + (start - owners.begin()));
        std::ranges::rotate(owners, start);
        for (std::size_t first = 0, end = 0; first < points.size(); first = end) {
            while (end < points.size() && owners[end] == owners[first]) ++end;
            if (owners[first] < 0) continue;
            cutout_.cells[owners[first]].on_border = true;
            if (area_of(ring) > 0) add_doors_in(owners[first], std::span(points).subspan(first, end - first));
        }
    }

private:
    int owner_of(Point point, int likely) const {
        if (likely >= 0 && encloses(cutout_.cells[likely].pieces, point)) return likely;
        for (const auto& [cell, box] : near_border_) {
            if (box.contains(point) && encloses(cutout_.cells[cell].pieces, point)) return cell;
        }
        return -1;
    }

    // The best door is flat, wide, and straight in front of the cell's centre.
    std::optional<Door> door_across(std::span<const Point> run, int first, Point centre) const {
        const int end = static_cast<int>(run.size()) - 1;
        int last = std::min(first + kDoorSteps, end);
        if (first <= kStubSteps) first = 0;
        if (end - last <= kStubSteps) last = end;
        const double width = distance(run[first], run[last]);
        const double bend = (last - first) * kDoorStep - width;
        if (width < kLeastDoorWidth || bend > (choosy_ ? 0.06 : 0.15)) return {};
        const Point middle = run[(first + last) / 2];
        const Point outward = turned(unit(run[first] - run[last]));
        // A door at the tip of a point or a petal would take the tip away.
        for (const Point post : {run[first], run[last]}) {
            if (choosy_ && !index_.contains(between(post, middle, 0.15) - outward * 0.9)) return {};
        }
        return Door{{{run[first], middle, run[last]}, middle, outward},
                    std::abs(cross(middle - centre, outward)) + 4 * bend - std::min(width, 1.0)};
    }

    bool is_reached(int cell, const CutSide& door) const {
        const CutCell& own = cutout_.cells[cell];
        std::vector<Segment> walls = index_.near(bounds_of(own.pieces).inset(-kLeastClearance));
        // The outline within the door's width is gone, and its two posts stand for the rest.
        std::erase_if(walls, [&](const Segment& wall) {
            return wall.squared_distance(door.middle) < kLeastDoorWidth * kLeastDoorWidth / 4;
        });
        for (const Point post : {door.line.front(), door.line.back()}) walls.push_back({post, post});
        for (const CutSide& side : own.sides) {
            if (side.neighbour >= 0) add_segments(walls, side.line);
        }
        for (const FixedWall& wall : cutout_.fixed_walls) {
            if (wall.first == cell || wall.second == cell) add_segments(walls, wall.line);
        }
        return clearance(walls, {own.centre, door.middle}, 1) >= kLeastClearance;
    }

    bool is_crowded(int cell, const CutSide& door) const {
        if (spacing_ == 0) return false;
        const CutCell& own = cutout_.cells[cell];
        const Box around = bounds_of(own.pieces);
        std::vector<Segment> legs;
        for (const auto& [other, box] : near_border_) {
            if (other == cell || !box.overlaps(around)) continue;
            const CutCell& beside = cutout_.cells[other];
            legs.push_back({beside.centre, beside.centre});
            for (const CutSide& side : beside.sides) {
                if (side.neighbour >= 0 && side.neighbour != cell)
                    legs.push_back({beside.centre, side.middle});
            }
        }
        return clearance(legs, {own.centre, door.middle + door.outward * verge_}, 2 * spacing_) < spacing_;
    }

    // There is room for an arrow and a picture in front of it: a fan of rays meets no ink.
    bool faces_paper(const CutSide& door) const {
        const Point front = door.middle + door.outward * (verge_ + 0.25);
        const Point aside = turned(door.outward);
        std::vector<Segment> rays{{door.middle + door.outward * (verge_ + 0.1), front + door.outward * far_},
                                  {front - aside * 0.45, front + aside * 0.45}};
        for (const double side : {-0.45, 0.45})
            rays.push_back(
                {front + aside * side, front + (door.outward + aside * (side / 2)) * (choosy_ ? far_ : 0.5)});
        return std::ranges::none_of(rays, [&](const Segment& ray) {
            return std::ranges::any_of(ink_, [&](const Segment& ink) { return ray.crosses(ink); });
        });
    }

    void add_doors_in(int cell, std::span<const Point> run) {
        CutCell& own = cutout_.cells[cell];
        std::array<std::optional<Door>, 4> best;
        for (int first = 0; first == 0 || first + kDoorSteps < std::ssize(run); ++first) {
            const std::optional<Door> door = door_across(run, first, own.centre);
            if (!door) continue;
            const Point way = door->side.outward;
            std::optional<Door>& rival = best.at((way.x > way.y ? 2 : 0) + (way.x > -way.y ? 1 : 0));
            if (!rival || door->fault < rival->fault) rival = door;
        }
        for (std::optional<Door>& door : best) {
            if (!door || own.sides.size() == kMostCutSides) continue;
            CutSide& side = door->side;
            if (!is_reached(cell, side) || is_crowded(cell, side) || !faces_paper(side)) continue;
            side.line = transformed({side.line}, {1, side.outward * verge_})[0];
            side.middle = side.line[1];
            own.sides.push_back(side);
        }
    }

    Cutout& cutout_;
    RegionIndex index_;
    double verge_;
    double spacing_;
    bool choosy_;  // about how a door looks, and not only whether it works
    double far_;
    std::vector<Segment> ink_;
    std::vector<std::pair<int, Box>> near_border_;
};

struct RingPlace {
    double squared_distance = std::numeric_limits<double>::infinity();
    std::size_t ring = 0;
    double along = 0;
};

RingPlace place_nearest(const Region& outline, Point point) {
    RingPlace best;
    for (std::size_t ring = 0; ring < outline.size(); ++ring) {
        double passed = 0;
        for (std::size_t at = 0; at < outline[ring].size(); ++at) {
            const Segment side{outline[ring][at], outline[ring][(at + 1) % outline[ring].size()]};
            const double apart = side.squared_distance(point);
            if (apart < best.squared_distance)
                best = {apart, ring, passed + distance(side.from, side.nearest(point))};
            passed += distance(side.from, side.to);
        }
    }
    return best;
}

}  // namespace

void add_doors(Cutout& cutout, const Region& floor, double verge, double spacing) {
    constexpr int kFewestCellsWithDoors = 3;
    const auto is_door = [](const CutSide& side) { return side.neighbour < 0; };
    const auto has_door = [&](const CutCell& cell) { return std::ranges::any_of(cell.sides, is_door); };
    // A few large cells in a jagged outline may have no good place for a door.
    for (const bool choosy : {true, false}) {
        for (CutCell& cell : cutout.cells) std::erase_if(cell.sides, is_door);
        DoorFinder finder(cutout, floor, verge, spacing, choosy);
        for (const Polyline& ring : floor) finder.follow(ring);
        if (std::ranges::count_if(cutout.cells, has_door) >= kFewestCellsWithDoors) return;
    }
}

std::vector<Polyline> outline_without(const Region& outline, const std::vector<Polyline>& doors,
                                      double extra) {
    // For each ring, how far along it each of its doors begins and ends.
    std::vector<std::vector<std::pair<double, double>>> gaps(outline.size());
    for (const Polyline& door : doors) {
        const RingPlace from = place_nearest(outline, door.front());
        const double to = place_nearest({outline[from.ring]}, door.back()).along;
        gaps[from.ring].emplace_back(from.along,
                                     to < from.along ? to + length_of(closed(outline[from.ring])) : to);
    }
    std::vector<Polyline> lines;
    for (std::size_t ring = 0; ring < outline.size(); ++ring) {
        const Polyline once = closed(outline[ring]);
        if (gaps[ring].empty()) {
            lines.push_back(once);
            continue;
        }
        Polyline twice = outline[ring];
        twice.insert(twice.end(), once.begin(), once.end());
        std::ranges::sort(gaps[ring]);
        gaps[ring].emplace_back(gaps[ring][0].first + length_of(once), 0);
        for (std::size_t gap = 1; gap < gaps[ring].size(); ++gap) {
            const double from = gaps[ring][gap - 1].second + extra;
            const double to = gaps[ring][gap].first - extra;
            if (from < to) lines.push_back(part_of(twice, from, to));
        }
    }
    return lines;
}

}  // namespace mazebook

#include "grid/cutting.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "grid/grids.h"
#include "grid/tilings.h"
#include "outline/clipping.h"
#include "outline/doors.h"
#include "outline/floor.h"
#include "outline/passages.h"
#include "outline/region_index.h"
#include "outline/tiling.h"

namespace mazebook {
namespace {

constexpr double kLeastFloorWidth = 0.72;
// A larger maze has so many cells on its border that one way of cutting it is as good as another.
constexpr int kMostCellsToCompare = 1500;
// A smaller one has cells so large that every sliver shows, so each way is tried.
constexpr int kMostCellsToPerfect = 130;
// Paths over a picture leave no slivers, but the youngest need every cell that it can hold.
constexpr int kMostIllustratedToPerfect = 60;

// From the side's first corner to its last.
void set_side_line(Polyline& line, const Grid& grid, Edge edge) {
    const auto [from, to] = grid.corners_of(edge);
    line = {grid.corner(from), grid.corner(to)};
    const double radius = length(line[0]);
    // Halving gives the same points from either end.
    while (grid.is_arc(edge) && dot(line[0], line[1]) < 0.997 * radius * radius) {
        for (std::size_t at = line.size() - 1; at > 0; --at)
            line.insert(line.begin() + static_cast<std::ptrdiff_t>(at),
                        unit(line[at - 1] + line[at]) * radius);
    }
}

Tiling tiling_of(const Grid& whole, Point shift) {
    Tiling tiling{.face_room = whole.type().inradius};
    tiling.faces.reserve(whole.cell_count());
    Polyline line;
    for (Cell cell = 0; cell < whole.cell_count(); ++cell) {
        Polyline& ring = tiling.faces.emplace_back(Tiling::Face{whole.centre(cell) + shift}).ring;
        ring.reserve(whole.side_count(cell));
        for (int side = 0; side < whole.side_count(cell); ++side) {
            set_side_line(line, whole, {cell, side});
            const Cell other = whole.neighbour(cell, side);
            for (std::size_t at = 1; at < line.size(); ++at) {
                ring.push_back(line[at - 1] + shift);
                if (other > cell) tiling.seams.push_back({{ring.back(), line[at] + shift}, cell, other});
            }
        }
    }
    tiling.face_area = area_of(tiling.faces[1].ring);
    return tiling;
}

// It is least where the outline runs along the grid's lines, and most where it runs through centres.
double misfit(const Grid& whole, Point shift, const RegionIndex& floor) {
    const double room = whole.type().inradius;
    double sum = 0;
    for (Cell cell = 0; cell < whole.cell_count(); ++cell)
        sum +=
            std::max(0.0, 0.9 * room - std::abs(floor.depth(whole.centre(cell) + shift, room) - 0.1 * room));
    return sum;
}

// Where a grid with two spare cells on each side may lie, the best first.
std::vector<Point> shifts_for(const Grid& whole, const Region& floor) {
    if (whole.type().rings) return {{}};
    const GridType& type = whole.type();
    const Point spare = Point{type.extent({2, 2}).width - type.extent({4, 4}).width,
                              type.extent({2, 2}).height - type.extent({4, 4}).height};
    const int steps = whole.cell_count() > kMostCellsToCompare ? 1 : 4;
    const RegionIndex index(floor);
    std::vector<std::pair<double, Point>> shifts;
    for (int down = 0; down < steps; ++down) {
        for (int across = 0; across < steps; ++across) {
            // A hair more, so that no wall lies exactly on the outline.
            const Point shift =
                spare + Point{across + 0.003, down + 0.002} * (std::max(1.0, type.pitch) / steps);
            shifts.emplace_back(misfit(whole, shift, index), shift);
        }
    }
    std::ranges::stable_sort(shifts, {}, [](const auto& shift) { return shift.first; });
    std::vector<Point> ordered;
    ordered.reserve(shifts.size());
    for (const auto& shift : shifts) ordered.push_back(shift.second);
    return ordered;
}

// What no passage reaches, and each hole that no wall touches, since a path could go round that either way.
double waste_of(const Cutout& cutout, const Region& floor) {
    double waste = area_of(cutout.picture.tinted);
    for (const Polyline& ring : floor) {
        if (area_of(ring) > 0) continue;
        const Point within = centroid_of(ring);
        const auto surrounds = [&](const CutCell& cell) {
            const Region whole = bounds_of(cell.pieces).contains(within) ? united(cell.pieces) : Region{};
            return std::ranges::any_of(whole, [&](const Polyline& part) { return area_of(part) < -0.01; });
        };
        if (std::ranges::any_of(cutout.cells, surrounds)) ++waste;
    }
    return waste;
}

// The length of wall that runs close beside the outline, where it leaves a sliver of paper. Every wall that
// meets the outline is near it for a little.
double hugging_length(const Cutout& cutout, const RegionIndex& floor) {
    constexpr double kClose = 0.3;
    constexpr double kStep = 0.05;
    double sum = 0;
    const auto add = [&](const Polyline& wall) {
        if (!floor.meets(bounds_of_line(wall).inset(-kClose - kStep))) return;
        const int steps = 1 + static_cast<int>(length_of(wall) / kStep);
        double close = 0;
        for (const Point point : divided(wall, steps))
            close += floor.depth(point, kClose) < kClose ? kStep : 0;
        for (const Point end : {wall.front(), wall.back()})
            close -= floor.depth(end, kClose) < 0.001 ? 1.5 * kClose : 0;
        sum += std::max(0.0, close);
    };
    for (int cell = 0; cell < std::ssize(cutout.cells); ++cell) {
        for (const CutSide& side : cutout.cells[cell].sides) {
            if (side.neighbour > cell) add(side.line);
        }
    }
    for (const FixedWall& wall : cutout.fixed_walls) add(wall.line);
    return sum;
}

// Slivers, and cells much larger or smaller than the rest.
double untidiness_of(const Cutout& cutout, const RegionIndex& floor, double face_area) {
    double sum = 2 * hugging_length(cutout, floor);
    for (const CutCell& cell : cutout.cells) {
        const double excess = area_of(cell.pieces) / face_area - 1;
        sum += 0.5 * excess * excess;
    }
    return sum;
}

Cutout best_cells(GridKind kind, GridSize size, const Region& floor, const Joining& joining,
                  const Illustration& picture) {
    constexpr int kMostTries = 4;
    constexpr double kHarmlessWaste = 0.01;
    std::optional<Grid> whole;
    std::vector<Point> shifts;
    const int most_perfect = picture.has_artwork() ? kMostIllustratedToPerfect : kMostCellsToPerfect;
    const bool perfect =
        grid_type(kind).hugs_outlines && area_of(floor) <= most_perfect * grid_type(kind).cell_area;
    int tries = area_of(floor) > kMostCellsToCompare ? 1 : kMostTries;
    if (!grid_type(kind).follows_outline) {
        const int spare = grid_type(kind).rings ? 1 : 4;
        whole = grid_type(kind).build({size.columns + spare, size.rows + spare});
        shifts = shifts_for(*whole, floor);
        // Rings are centred on the shape, unless a limit on joining would then shut off a limb.
        if (grid_type(kind).rings && joining.most_area)
            shifts.insert(shifts.end(), {{0.5, 0}, {0, 0.5}, {-0.35, -0.35}});
        if (perfect || picture.is_word || std::cmp_greater(tries, shifts.size()))
            tries = static_cast<int>(shifts.size());
    }
    const RegionIndex index(floor);
    Cutout best;
    double least_fault = 0;
    for (int attempt = 0; attempt < tries && (attempt == 0 || least_fault > kHarmlessWaste); ++attempt) {
        const Tiling tiling =
            whole ? tiling_of(*whole, shifts[attempt])
                  : following_tiling(floor, kOrganicPitch, static_cast<double>(attempt) / kMostTries);
        Cutout cutout = cells_of(tiling, floor, joining);
        // Waste is far worse than any untidiness.
        const double waste = waste_of(cutout, floor);
        if (attempt > 0 && waste >= least_fault) continue;
        const double fault =
            waste +
            (perfect ? untidiness_of(cutout, index, grid_type(kind).cell_area) / 100 + kHarmlessWaste : 0);
        if (attempt > 0 && fault >= least_fault) continue;
        least_fault = fault;
        best = std::move(cutout);
    }
    return best;
}

// The limit on joining is for the grids that need it, since it moves cells that seeds rest on.
Cutout even_cells(GridKind kind, GridSize size, const Region& floor, double spacing,
                  const Illustration& picture) {
    const double usual = grid_type(kind).cell_area;
    Cutout cutout = best_cells(kind, size, floor, {spacing}, picture);
    // Three whole tiles pass, however they were rounded.
    const auto is_huge = [&](const CutCell& cell) { return area_of(cell.pieces) > 3.001 * usual; };
    if (std::ranges::none_of(cutout.cells, is_huge)) return cutout;
    return best_cells(kind, size, floor, {spacing, 2.9 * usual}, picture);
}

}  // namespace

double cut_corridor_width(GridKind kind) {
    return std::min(1.0, grid_type(kind).corridor_share * grid_type(kind).pitch);
}

Grid cut_grid(GridKind kind, GridSize size, const Illustration& picture, bool corridors) {
    constexpr double kLeastGround = 0.1;
    const double spacing = corridors ? cut_corridor_width(kind) + kLeastGround : 0;
    const double verge =
        corridors ? std::max(0.0, cut_corridor_width(kind) / 2 - kLeastClearance) + kLeastGround + 0.03 : 0;
    Illustration walkable = with_walkable_area(picture, kLeastFloorWidth + 2 * verge);
    const Region floor = verge > 0 ? grown(walkable.area, -verge) : walkable.area;
    if (floor.empty()) return {kind, size, Cutout{}};
    Cutout cutout = even_cells(kind, size, floor, spacing, picture);
    if (area_of(cutout.picture.tinted) > 0.01)
        walkable.tinted = united(walkable.tinted, cutout.picture.tinted);
    cutout.picture = std::move(walkable);
    const Box bounds = cutout.bounds();
    cutout.rim = std::min(0.005 * std::max(bounds.width, bounds.height), 0.3);
    add_doors(cutout, floor, verge, spacing);
    return {kind, size, std::move(cutout)};
}

Cell cut_cell_at(const Grid& grid, int number, bool is_shape) {
    const int column = number % grid.size().columns;
    const int row = number / grid.size().columns;
    const Point place = grid.type().follows_outline ? Point{column + 0.5, row + 0.5} * kOrganicPitch
                                                    : grid.type().build(grid.size()).centre(number);
    // The grid may have been shifted, and its cells keep away from the outline.
    Cell nearest = kNoCell;
    double least =
        is_shape ? 0.75 * std::max(1.0, grid.type().pitch) : grid.bounds().width + grid.bounds().height;
    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
        if (encloses(grid.cutout()->cells[cell].pieces, place)) return cell;
        if (distance(grid.centre(cell), place) >= least) continue;
        least = distance(grid.centre(cell), place);
        nearest = cell;
    }
    return nearest;
}

}  // namespace mazebook

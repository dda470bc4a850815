#include "outline/clipping.h"

#include <polyclipping/clipper.hpp>

namespace mazebook {
namespace {

namespace clip = ClipperLib;

constexpr double kClipperParts = 65536;

clip::Paths to_whole(const std::vector<Polyline>& lines) {
    const auto whole = [](double value) {
        return static_cast<clip::cInt>(std::floor(value * kClipperParts + 0.5));
    };
    clip::Paths paths;
    for (const Polyline& line : lines) {
        clip::Path& path = paths.emplace_back();
        path.reserve(line.size());
        for (const Point point : line) path.emplace_back(whole(point.x), whole(point.y));
    }
    return paths;
}

Polyline from_whole(const clip::Path& path) {
    Polyline line;
    line.reserve(path.size());
    for (const clip::IntPoint& point : path)
        line.push_back(Point{static_cast<double>(point.X), static_cast<double>(point.Y)} *
                       (1 / kClipperParts));
    return line;
}

std::vector<Polyline> from_whole(const clip::Paths& paths) {
    std::vector<Polyline> lines;
    for (const clip::Path& path : paths) lines.push_back(from_whole(path));
    return lines;
}

template <class Result>
void combine(Result& result, clip::ClipType operation, const Region& first, const Region& second,
             clip::PolyFillType rule = clip::pftNonZero) {
    clip::Clipper clipper;
    clipper.AddPaths(to_whole(first), clip::ptSubject, true);
    clipper.AddPaths(to_whole(second), clip::ptClip, true);
    clipper.Execute(operation, result, rule, rule);
}

Region combined(clip::ClipType operation, const Region& first, const Region& second,
                clip::PolyFillType rule = clip::pftNonZero) {
    clip::Paths paths;
    combine(paths, operation, first, second, rule);
    return from_whole(paths);
}

std::vector<Region> combined_pieces(clip::ClipType operation, const Region& first, const Region& second) {
    clip::PolyTree tree;
    combine(tree, operation, first, second);
    std::vector<Region> pieces;
    for (const clip::PolyNode* node = tree.GetFirst(); node != nullptr; node = node->GetNext()) {
        if (node->IsHole()) continue;
        Region& piece = pieces.emplace_back(1, from_whole(node->Contour));
        for (const clip::PolyNode* hole : node->Childs) piece.push_back(from_whole(hole->Contour));
    }
    return pieces;
}

// The same between the box's top and bottom, with each stretch above or below made one segment. Clipper
// sweeps by height, so it then meets the same edges there at the same heights, and rounds alike.
Region level_with(const Region& region, const Box& box) {
    const auto side = [&](Point point) { return point.y < box.y ? -1 : point.y > box.bottom() ? 1 : 0; };
    Region near;
    for (const Polyline& ring : region) {
        Polyline kept;
        kept.reserve(ring.size());
        for (std::size_t at = 0, before = ring.size() - 1; at < ring.size(); before = at++) {
            const int own = side(ring[at]);
            if (own == 0 || side(ring[before]) != own || side(ring[at + 1 < ring.size() ? at + 1 : 0]) != own)
                kept.push_back(ring[at]);
        }
        if (!kept.empty()) near.push_back(std::move(kept));
    }
    return near;
}

// The arc between two unit vectors, halved until its steps are short.
void add_round_corner(Polyline& ring, Point corner, Point from, Point to, double radius) {
    constexpr double kStepCosine = 0.97;
    Polyline spokes{from, to};
    if (dot(from, to) < -0.999) spokes = {from, turned(from) * std::copysign(1, radius), to};
    while (dot(spokes[0], spokes[1]) < kStepCosine) {
        for (std::size_t at = spokes.size() - 1; at > 0; --at)
            spokes.insert(spokes.begin() + static_cast<std::ptrdiff_t>(at),
                          unit(spokes[at - 1] + spokes[at]));
    }
    for (const Point spoke : spokes) ring.push_back(corner + spoke * radius);
}

}  // namespace

Region united(const Region& first, const Region& second) { return combined(clip::ctUnion, first, second); }

Region filled(const Region& rings, bool even_odd) {
    return combined(clip::ctUnion, rings, {}, even_odd ? clip::pftEvenOdd : clip::pftNonZero);
}

Region intersection(const Region& first, const Region& second) {
    return combined(clip::ctIntersection, first, second);
}

Region difference(const Region& whole, const Region& taken) {
    return combined(clip::ctDifference, whole, taken);
}

std::vector<Region> pieces_of(const Region& region) { return combined_pieces(clip::ctUnion, region, {}); }

std::vector<Region> pieces_within(const Region& region, const Polyline& ring) {
    return combined_pieces(clip::ctIntersection, level_with(region, bounds_of_line(ring).inset(-0.01)),
                           {ring});
}

std::vector<Polyline> lines_outside(const std::vector<Polyline>& lines, const Region& region) {
    clip::Clipper clipper;
    clipper.AddPaths(to_whole(lines), clip::ptSubject, false);
    clipper.AddPaths(to_whole(region), clip::ptClip, true);
    clip::PolyTree tree;
    clipper.Execute(clip::ctDifference, tree, clip::pftNonZero, clip::pftNonZero);
    clip::Paths paths;
    clip::OpenPathsFromPolyTree(tree, paths);
    return from_whole(paths);
}

// Clipper's own offsets take sines from the maths library, on which no cell may rest. This is the same
// method, Chen and McMains's, with square roots alone: move every segment, and keep what the result winds
// round.
Region grown(const Region& region, double distance) {
    Region moved;
    for (const Polyline& ring : region) {
        Polyline& result = moved.emplace_back();
        for (std::size_t at = 0; at < ring.size(); ++at) {
            const Point corner = ring[at];
            const Point before = turned(unit(ring[(at + ring.size() - 1) % ring.size()] - corner));
            const Point after = turned(unit(corner - ring[(at + 1) % ring.size()]));
            if (cross(before, after) * distance < 0) {
                result.insert(result.end(), {corner + before * distance, corner, corner + after * distance});
            } else if (dot(before, after) > 0.97) {
                result.push_back(corner + (before + after) * (distance / (1 + dot(before, after))));
            } else {
                add_round_corner(result, corner, before, after, distance);
            }
        }
    }
    return combined(clip::ctUnion, moved, {}, clip::pftPositive);
}

}  // namespace mazebook

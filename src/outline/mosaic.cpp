#include "outline/mosaic.h"

#include <map>
#include <numeric>
#include <utility>

#include "outline/clipping.h"
#include "outline/cutout.h"

namespace mazebook {
namespace {

constexpr double kLeastRoom = kLeastClearance + 0.015;

template <class Item>
void move_into(std::vector<Item>& kept, std::vector<Item>& gone) {
    kept.insert(kept.end(), gone.begin(), gone.end());
    gone = {};
}

}  // namespace

Mosaic::Mosaic(const Tiling& tiling, const Region& region, const Joining& joining)
    : index_(region), joining_(joining), most_room_(tiling.face_room) {
    // A face's pieces run from its entry here to the next face's.
    std::vector<int> first_patches;
    for (const Tiling::Face& face : tiling.faces) {
        first_patches.push_back(static_cast<int>(patches_.size()));
        const auto add = [&](Region piece) {
            const double area = area_of(piece);
            patches_.push_back({std::move(piece), area});
            anchors_.push_back(face.centre);
        };
        if (index_.meets(bounds_of_line(face.ring))) {
            for (Region& piece : pieces_within(region, face.ring)) add(std::move(piece));
        } else if (index_.contains(face.ring[0])) {
            add({face.ring});
        }
    }
    const auto count = static_cast<int>(patches_.size());
    first_patches.push_back(count);
    joined_ = DisjointSets(count);
    joint_numbers_.resize(count);
    for (const Tiling::Seam& seam : tiling.seams) add_joints(seam, first_patches);
    for (int patch = 0; patch < count; ++patch) find_centre(patch);
    join_small_patches(tiling.face_area / 2);
}

void Mosaic::add_joints(const Tiling::Seam& seam, const std::vector<int>& first_patches) {
    const auto patch_at = [&](int face, Point point) {
        for (int patch = first_patches[face]; patch < first_patches[face + 1]; ++patch) {
            if (encloses(patches_[patch].rings, point)) return patch;
        }
        return -1;
    };
    const auto is_outside = [&](int face) { return first_patches[face] == first_patches[face + 1]; };
    if (is_outside(seam.first) || is_outside(seam.second)) return;
    const auto [from, to] = seam.line;
    Polyline stops{from, to};
    for (const Segment& edge : index_.near(bounds_of_line(stops).inset(-1e-6))) {
        const Point along = edge.to - edge.from;
        if (edge.crosses(seam.line))
            stops.push_back(between(from, to, cross(edge.from - from, along) / cross(to - from, along)));
    }
    if (stops.size() > 2)
        std::ranges::stable_sort(stops, {},
                                 [&](Point stop) { return dot(stop, seam.line.to - seam.line.from); });
    // Just more than the pieces' corners were rounded by.
    const Point aside = turned(unit(to - from)) * 1e-4;
    for (std::size_t at = 1; at < stops.size(); ++at) {
        const Point middle = between(stops[at - 1], stops[at]);
        const Joint joint{{stops[at - 1], stops[at]},
                          patch_at(seam.first, middle + aside),
                          patch_at(seam.second, middle - aside)};
        if (joint.first < 0 || joint.second < 0 || joint.line.from == joint.line.to) continue;
        for (const int patch : {joint.first, joint.second}) {
            joint_numbers_[patch].reserve(kMostCutSides);
            joint_numbers_[patch].push_back(static_cast<int>(joints_.size()));
        }
        joints_.push_back(joint);
    }
}

std::vector<Mosaic::Joint> Mosaic::joints_of(int patch) {
    std::vector<Joint> own;
    own.reserve(joint_numbers_[patch].size());
    for (const int number : joint_numbers_[patch]) {
        const auto& [line, first, second] = joints_[number];
        const Joint joint{line, joined_.find(first), joined_.find(second)};
        if (joint.first == joint.second) continue;
        own.push_back(joint.first == patch ? joint : Joint{{line.to, line.from}, patch, joint.first});
    }
    return own;
}

// A roomy place near the tile's own centre, so that rows of cells stay in line.
void Mosaic::find_centre(int patch, const Polyline& known) {
    Patch& own = patches_[patch];
    const Box box = bounds_of(own.rings);
    own.outline = index_.near(box.inset(-most_room_));
    std::vector<Segment> walls;
    walls.reserve(own.outline.size() + joint_numbers_[patch].size());
    walls.assign(own.outline.begin(), own.outline.end());
    for (const Joint& joint : joints_of(patch)) walls.push_back(joint.line);

    double best = -1e9;
    own.room = 0;
    const auto consider = [&](Point point) {
        // Most places are ruled out by one wall, which is often the one that ruled out the last.
        const double needed = best + 0.2 * distance(point, anchors_[patch]) - 1e-9;
        if (needed > most_room_) return false;
        if (needed > 0) {
            const auto close = std::ranges::find_if(
                walls, [&](const Segment& wall) { return wall.squared_distance(point) < needed * needed; });
            if (close != walls.end()) {
                std::rotate(walls.begin(), close, close + 1);
                return false;
            }
        }
        const double room = clearance(walls, point, most_room_);
        const double lack = joining_.most_area ? std::max(0.0, kLeastRoom + 0.002 - room) : 0;
        const double score = room - 0.2 * distance(point, anchors_[patch]) - 1000 * lack;
        if (score <= best || !encloses(own.rings, point)) return false;
        best = score;
        own.centre = point;
        own.room = room;
        return true;
    };
    if (consider(anchors_[patch]) && (own.outline.empty() || own.room >= most_room_ - 1e-6)) return;
    if (std::min(box.width, box.height) < 2 * kLeastRoom) return;
    for (const Point place : known) consider(place);
    constexpr int kSamples = 5;
    for (int sample = 0; sample < kSamples * kSamples; ++sample) {
        const int row = sample / kSamples;
        consider({box.x + box.width * (sample % kSamples + 0.5) / kSamples,
                  box.y + box.height * (row + 0.5) / kSamples});
    }
    for (const double step : {0.12, 0.06, 0.03, 0.015}) {
        for (const Point way : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}) {
            while (consider(own.centre + way * step)) {
            }
        }
    }
}

bool Mosaic::may_join(int first, int second) {
    return !joining_.most_area ||
           patches_[joined_.find(first)].area + patches_[joined_.find(second)].area <= *joining_.most_area;
}

void Mosaic::join(int first, int second) {
    first = joined_.find(first);
    second = joined_.find(second);
    if (!joined_.join(first, second)) return;
    const int kept = joined_.find(first);
    const int gone = first + second - kept;
    if (patches_[gone].area > patches_[kept].area) anchors_[kept] = anchors_[gone];
    patches_[kept].area += patches_[gone].area;
    move_into(patches_[kept].rings, patches_[gone].rings);
    move_into(joint_numbers_[kept], joint_numbers_[gone]);
    find_centre(kept,
                joining_.most_area ? Polyline{patches_[kept].centre, patches_[gone].centre} : Polyline{});
}

// The smallest first, each to the neighbour with which it shares most.
void Mosaic::join_small_patches(double least_area) {
    const auto is_small = [&](int patch) {
        const Patch& own = patches_[patch];
        return !own.rings.empty() && (own.area < least_area || own.room < kLeastRoom);
    };
    std::vector<int> small(patches_.size());
    std::iota(small.begin(), small.end(), 0);
    for (bool changed = true; std::exchange(changed, false);) {
        for (int& patch : small) patch = joined_.find(patch);
        std::erase_if(small, [&](int patch) { return !is_small(patch); });
        std::ranges::stable_sort(small, {}, [&](int patch) { return patches_[patch].area; });
        for (const int patch : small) {
            if (!is_small(patch)) continue;
            std::map<int, double> shared;
            for (const Joint& joint : joints_of(patch))
                shared[joint.second] += distance(joint.line.from, joint.line.to);
            if (shared.empty()) continue;
            const auto length = [](const auto& entry) { return entry.second; };
            // Joined along much less than its longest side, it would lie behind a wall, through a squeeze.
            const double least = 0.8 * std::ranges::max_element(shared, {}, length)->second;
            std::erase_if(shared, [&](const auto& entry) {
                return entry.second < least || !may_join(patch, entry.first);
            });
            if (shared.empty()) continue;
            join(patch, std::ranges::max_element(shared, {}, length)->first);
            changed = true;
        }
    }
}

void Mosaic::join_crowded_patches() {
    const double spacing = joining_.spacing;
    for (bool changed = spacing > 0; std::exchange(changed, false);) {
        for (const Joint& joint : joints_) {
            const int first = joined_.find(joint.first);
            const int second = joined_.find(joint.second);
            if (first == second || distance(patches_[first].centre, patches_[second].centre) >= spacing)
                continue;
            if (may_join(first, second)) {
                join(first, second);
                changed = true;
            } else if (std::min(patches_[first].room, patches_[second].room) >= kLeastClearance) {
                patches_[patches_[first].area < patches_[second].area ? first : second].room = 0;
            }
        }
    }
}

std::vector<Mosaic::Wall> Mosaic::walls() {
    std::vector<Wall> all;
    for (int patch = 0; patch < std::ssize(patches_); ++patch) {
        std::vector<Joint> left = joints_of(patch);
        std::erase_if(left, [&](const Joint& joint) { return joint.second < patch; });
        while (!left.empty()) {
            Wall wall{{left.back().line.from, left.back().line.to}, patch, left.back().second};
            left.pop_back();
            const auto extend = [&](const Joint& joint) {
                if (joint.second != wall.second) return false;
                if (joint.line.from == wall.line.back()) {
                    wall.line.push_back(joint.line.to);
                    return true;
                }
                if (joint.line.to != wall.line.front()) return false;
                wall.line.insert(wall.line.begin(), joint.line.from);
                return true;
            };
            for (auto next = std::ranges::find_if(left, extend); next != left.end();
                 next = std::ranges::find_if(left, extend))
                left.erase(next);
            wall.line = simplified(wall.line, 1e-6);
            all.push_back(std::move(wall));
        }
    }
    return all;
}

}  // namespace mazebook

#include "grid/exits.h"

namespace mazebook {
namespace {

// The border's cells in square buckets, so that a ray meets only those near it.
class BorderIndex {
public:
    explicit BorderIndex(const Grid& grid)
        : area_(grid.bounds().inset(-2 * kBucket)),
          columns_(static_cast<int>(area_.width / kBucket) + 1),
          clearance_(grid.type().circumradius + 0.2),
          buckets_(static_cast<std::size_t>(columns_) * (static_cast<int>(area_.height / kBucket) + 1)) {
        for (const Edge edge : grid.outer_edges()) {
            buckets_[bucket_of(grid.centre(edge.cell))].push_back(grid.centre(edge.cell));
        }
    }

    bool is_clear(Point from, Point direction) const {
        const Box inner = area_.inset(kBucket * 1.01);
        for (Point at = from; inner.contains(at); at = at + direction * kBucket) {
            for (const int row : {-columns_, 0, columns_}) {
                for (const int column : {-1, 0, 1}) {
                    for (const Point centre : buckets_[bucket_of(at) + row + column]) {
                        const Point offset = centre - from;
                        if (dot(offset, direction) > 0 && std::abs(cross(offset, direction)) < clearance_) {
                            return false;
                        }
                    }
                }
            }
        }
        return true;
    }

private:
    static constexpr double kBucket = 2;

    int bucket_of(Point point) const {
        return static_cast<int>((point.y - area_.y) / kBucket) * columns_ +
               static_cast<int>((point.x - area_.x) / kBucket);
    }

    Box area_;
    int columns_;
    double clearance_;
    std::vector<std::vector<Point>> buckets_;
};

}  // namespace

std::vector<Edge> find_exits(const Grid& grid) {
    // A cut grid has doors in no other places.
    if (grid.cutout() != nullptr) return grid.outer_edges();
    const BorderIndex border(grid);
    std::vector<Edge> exits;
    for (const Edge edge : grid.outer_edges()) {
        if (border.is_clear(grid.middle(edge), grid.outward(edge))) exits.push_back(edge);
    }
    return exits;
}

}  // namespace mazebook

// Walls that meet at their ends, joined into long lines or flowing curves.
#pragma once

#include <map>
#include <utility>
#include <vector>

#include "base/polygon.h"
#include "frame/path.h"

namespace mazebook {

class WallNet {
public:
    // A curve may stray that far from the line.
    void add(const Polyline& line, double stray);

    Path lines();
    // Without the zigzag that irregular cells have. Loose ends stay where they are.
    Path curves();

private:
    struct Node {
        Point place;
        double stray = 0;
        std::vector<int> neighbours;  // a line runs on through the first two
    };

    int node_at(Point place, double stray);
    void put_straightest_first(Node& node) const;
    // Each is the nodes along a line. It ends where its wall does, or where it meets another from the side.
    std::vector<std::vector<int>> chains();
    Polyline smoothed(Polyline values) const;
    Polyline relaxed_places() const;

    std::map<std::pair<double, double>, int> numbers_;
    std::vector<Node> nodes_;
};

}  // namespace mazebook

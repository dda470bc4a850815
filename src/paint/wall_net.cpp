#include "paint/wall_net.h"

#include <set>

namespace mazebook {

int WallNet::node_at(Point place, double stray) {
    const auto [entry, is_new] = numbers_.try_emplace({place.x, place.y}, static_cast<int>(nodes_.size()));
    if (is_new) nodes_.push_back({place, stray});
    nodes_[entry->second].stray = std::min(nodes_[entry->second].stray, stray);
    return entry->second;
}

void WallNet::add(const Polyline& line, double stray) {
    // A curve is drawn through the middles of the steps, so long ones would let it stray farther.
    constexpr double kLongestCurvedStep = 0.6;
    int last = node_at(line[0], stray);
    for (std::size_t at = 1; at < line.size(); ++at) {
        const int steps =
            stray > 0 ? 1 + static_cast<int>(distance(line[at - 1], line[at]) / kLongestCurvedStep) : 1;
        for (int step = 1; step <= steps; ++step) {
            const int next = node_at(
                step == steps ? line[at] : between(line[at - 1], line[at], 1.0 * step / steps), stray);
            nodes_[last].neighbours.push_back(next);
            nodes_[next].neighbours.push_back(last);
            last = next;
        }
    }
}

void WallNet::put_straightest_first(Node& node) const {
    std::vector<int>& others = node.neighbours;
    const auto bend = [&](const std::vector<int>& order) {
        return dot(unit(nodes_[order[0]].place - node.place), unit(nodes_[order[1]].place - node.place));
    };
    if (others.size() < 3) return;
    std::vector<int> order = others;
    std::ranges::sort(order);
    do {
        if (bend(order) < bend(others)) others = order;
    } while (std::ranges::next_permutation(order).found);
}

std::vector<std::vector<int>> WallNet::chains() {
    for (Node& node : nodes_) put_straightest_first(node);
    const auto onward = [&](int from, int node) {
        const std::vector<int>& others = nodes_[node].neighbours;
        if (others.size() < 2) return -1;
        return others[0] == from ? others[1] : others[1] == from ? others[0] : -1;
    };
    std::set<std::pair<int, int>> drawn;
    std::vector<std::vector<int>> all;
    // Only a ring has no end to begin at.
    for (const bool anywhere : {false, true}) {
        for (int first = 0; first < std::ssize(nodes_); ++first) {
            for (int next : nodes_[first].neighbours) {
                if (!anywhere && onward(next, first) >= 0) continue;
                std::vector<int> chain{first};
                while (next >= 0 && drawn.insert(std::minmax(chain.back(), next)).second) {
                    chain.push_back(next);
                    next = onward(chain[chain.size() - 2], next);
                }
                if (chain.size() > 1) all.push_back(std::move(chain));
            }
        }
    }
    return all;
}

Path WallNet::lines() {
    Path path;
    for (const std::vector<int>& chain : chains()) {
        Polyline line;
        for (const int node : chain) line.push_back(nodes_[node].place);
        path.add_polyline(simplified(line, 1e-6));
    }
    return path;
}

// Each node's value is drawn toward the mean of its two neighbours'.
Polyline WallNet::smoothed(Polyline values) const {
    constexpr int kRounds = 7;
    for (int round = 0; round < kRounds; ++round) {
        for (std::size_t at = 0; at < nodes_.size(); ++at) {
            const std::vector<int>& others = nodes_[at].neighbours;
            if (others.size() >= 2)
                values[at] = between(values[at], between(values[others[0]], values[others[1]]));
        }
    }
    return values;
}

// Smoothing alone pulls a line taut. Giving back the smooth part of what it took, which is Tukey's twicing,
// leaves the bends round.
Polyline WallNet::relaxed_places() const {
    Polyline places;
    for (const Node& node : nodes_) places.push_back(node.place);
    places = smoothed(std::move(places));
    Polyline taken;
    for (std::size_t at = 0; at < nodes_.size(); ++at) taken.push_back(nodes_[at].place - places[at]);
    const Polyline given_back = smoothed(taken);
    for (std::size_t at = 0; at < nodes_.size(); ++at) {
        const Point pull = given_back[at] - taken[at];
        places[at] = nodes_[at].place + unit(pull) * std::min(length(pull), nodes_[at].stray);
    }
    return places;
}

Path WallNet::curves() {
    const std::vector<std::vector<int>> all = chains();
    const Polyline places = relaxed_places();
    // A line that ends on another ends where that one's curve passes.
    const auto end_at = [&](int node) {
        const std::vector<int>& others = nodes_[node].neighbours;
        return others.size() < 2 ? places[node]
                                 : between(places[node], between(places[others[0]], places[others[1]]), 0.25);
    };
    Path path;
    for (const std::vector<int>& chain : all) {
        path.move_to(end_at(chain.front()));
        for (std::size_t at = 1; at + 1 < chain.size(); ++at) {
            if (at == 1) path.line_to(between(places[chain[0]], places[chain[1]]));
            path.round_corner(places[chain[at]], between(places[chain[at]], places[chain[at + 1]]));
        }
        path.line_to(end_at(chain.back()));
    }
    return path;
}

}  // namespace mazebook

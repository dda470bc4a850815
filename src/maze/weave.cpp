#include "maze/weave.h"

#include <algorithm>

#include "base/disjoint_sets.h"
#include "maze/carving.h"

namespace mazebook {
namespace {

// Each is a straight cell with four neighbours, and a side across its corridor.
std::vector<Edge> tunnel_sites(const Maze& maze, std::span<const Cell> reserved) {
    constexpr SideSet kUpright = side_bit(kUp) | side_bit(kDown);
    constexpr SideSet kLevel = side_bit(kLeft) | side_bit(kRight);
    std::vector<Edge> sites;
    for (Cell cell = 0; cell < maze.grid().cell_count(); ++cell) {
        if (maze.grid().inner_sides()[cell] != (kUpright | kLevel)) continue;
        if (std::ranges::find(reserved, cell) != reserved.end()) continue;
        if (maze.passages(cell) == kUpright) sites.push_back({cell, kRight});
        if (maze.passages(cell) == kLevel) sites.push_back({cell, kUp});
    }
    return sites;
}

}  // namespace

void add_weave(Maze& maze, double share, std::span<const Cell> reserved, Random& random) {
    const Grid& grid = maze.grid();
    Maze woven(grid);
    DisjointSets connected(grid.cell_count());

    std::vector<Edge> sites = tunnel_sites(maze, reserved);
    random.shuffle(sites);
    for (const Edge site : sites) {
        const auto beside = [&](int turn) { return grid.neighbour(site.cell, (site.side + turn) % 4); };
        if (!random.chance(share)) continue;
        if (sides_toward(grid, site.cell, [&](Cell other) { return woven.is_crossing(other); }) != 0)
            continue;
        // Neither the tunnel nor the bridge may close a loop with the crossings so far, or with each other.
        const auto tunnel = std::minmax({connected.find(beside(0)), connected.find(beside(2))});
        const auto bridge = std::minmax({connected.find(beside(1)), connected.find(beside(3))});
        if (tunnel.first == tunnel.second || bridge.first == bridge.second || tunnel == bridge) continue;
        woven.dig_tunnel(site);
        connected.join(beside(0), beside(2));
        for (const int turn : {1, 3}) {
            woven.open({site.cell, (site.side + turn) % 4});
            connected.join(site.cell, beside(turn));
        }
    }

    // The old passages go back unless they close a loop. Those at junctions go last, since dropping one of
    // them makes no new dead end, and so keeps the algorithm's texture.
    std::vector<Edge> passages = grid.inner_edges();
    std::erase_if(passages, [&](Edge edge) { return !maze.is_open(edge); });
    random.shuffle(passages);
    const auto junction = [&](Cell cell) {
        return std::popcount<SideSet>(maze.passages(cell) | woven.passages(cell)) > 2 ? 1 : 0;
    };
    std::ranges::stable_sort(passages, {}, [&](Edge edge) {
        return junction(edge.cell) + junction(grid.neighbour(edge.cell, edge.side));
    });
    for (const Edge edge : passages) {
        if (connected.join(edge.cell, grid.neighbour(edge.cell, edge.side))) woven.open(edge);
    }
    maze = std::move(woven);
}

}  // namespace mazebook

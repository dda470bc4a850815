#include "grid/connectors.h"

#include <algorithm>

#include "base/disjoint_sets.h"

namespace mazebook {
namespace {

// A cell's shortest way back to the shape.
struct Shore {
    Cell landing = kNoCell;
    Cell toward = kNoCell;
    int steps = 0;
};

std::vector<Shore> nearest_shores(const Grid& whole, const std::vector<bool>& keep) {
    std::vector<Shore> shores(whole.cell_count());
    std::vector<Cell> queue;
    for (Cell cell = 0; cell < whole.cell_count(); ++cell) {
        if (!keep[cell]) continue;
        shores[cell].landing = cell;
        queue.push_back(cell);
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Cell cell = queue[next];
        for (SideSet sides = whole.inner_sides()[cell]; sides != 0; sides = without_first(sides)) {
            const Cell other = whole.neighbour(cell, first_side(sides));
            if (shores[other].landing != kNoCell) continue;
            shores[other] = {shores[cell].landing, cell, shores[cell].steps + 1};
            queue.push_back(other);
        }
    }
    return shores;
}

}  // namespace

void add_connectors(const Grid& whole, std::vector<bool>& keep) {
    if (std::find(keep.begin(), keep.end(), true) == keep.end()) return;
    std::vector<Edge> edges = whole.inner_edges();
    const auto across = [&](Edge edge) { return whole.neighbour(edge.cell, edge.side); };
    DisjointSets pieces(whole.cell_count());
    for (const Edge edge : edges) {
        if (keep[edge.cell] && keep[across(edge)]) pieces.join(edge.cell, across(edge));
    }

    // Where the waters of two pieces meet, a connector could cross. Kruskal's method takes the shortest.
    const std::vector<Shore> shores = nearest_shores(whole, keep);
    std::erase_if(edges, [&](Edge edge) {
        return pieces.find(shores[edge.cell].landing) == pieces.find(shores[across(edge)].landing);
    });
    // Lowest first among equals, so that letters are joined along their feet.
    std::ranges::reverse(edges);
    std::ranges::stable_sort(edges, {},
                             [&](Edge edge) { return shores[edge.cell].steps + shores[across(edge)].steps; });
    for (const Edge edge : edges) {
        if (!pieces.join(shores[edge.cell].landing, shores[across(edge)].landing)) continue;
        for (const Cell end : {edge.cell, across(edge)}) {
            for (Cell cell = end; cell != kNoCell; cell = shores[cell].toward) keep[cell] = true;
        }
    }
}

}  // namespace mazebook

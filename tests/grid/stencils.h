// Shapes drawn by formula, so that tests of grids and puzzles need no fonts or image libraries.
#pragma once

#include <memory>

#include "grid/silhouette.h"

namespace mazebook {

// `inside` takes a point of the square from -1 to 1.
template <class Inside>
std::shared_ptr<const Silhouette> silhouette_of(const std::string& name, Inside inside) {
    constexpr int kSide = 120;
    Stencil stencil{kSide, kSide};
    for (int y = 0; y < kSide; ++y) {
        for (int x = 0; x < kSide; ++x) {
            stencil.pixels.push_back(inside(Point{x + 0.5, y + 0.5} * (2.0 / kSide) - Point{1, 1}) ? 1 : 0);
        }
    }
    return std::make_shared<Silhouette>(name, std::move(stencil));
}

inline std::shared_ptr<const Silhouette> ring_shape() {
    return silhouette_of("ring", [](Point at) { return length(at) < 1 && length(at) > 0.45; });
}

// Two discs that do not touch.
inline std::shared_ptr<const Silhouette> islands_shape() {
    return silhouette_of("islands", [](Point at) {
        return distance(at, {-0.5, -0.5}) < 0.5 || distance(at, {0.5, 0.5}) < 0.5;
    });
}

inline std::shared_ptr<const Silhouette> cross_shape() {
    return silhouette_of("cross", [](Point at) { return std::min(std::abs(at.x), std::abs(at.y)) < 0.35; });
}

}  // namespace mazebook

// A bitmap that says what is inside a shape.
#pragma once

#include <cstdint>
#include <vector>

namespace mazebook {

struct Stencil {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;  // row by row; 1 is inside

    // Beyond the bitmap is outside.
    bool inside(int x, int y) const {
        return x >= 0 && y >= 0 && x < width && y < height &&
               pixels[static_cast<std::size_t>(y) * width + x] != 0;
    }
};

}  // namespace mazebook

// Draws candidates until one meets its blueprint. No maze is edited toward its level: that spoils the
// texture.
#pragma once

#include <cstdint>
#include <optional>
#include <unordered_set>

#include "base/random.h"
#include "puzzle/blueprint.h"

namespace mazebook {

constexpr int kMostAttempts = 5'000;

// Enough to make the puzzle again, so that a book's mazes need not be held in memory.
struct SearchResult {
    int attempt = 0;
    std::uint64_t digest = 0;
    std::optional<double> effort;
    bool missed = false;  // no candidate landed on the target, and this is the nearest
    bool dull = false;    // none met `route`, and this is the best
};

using Digests = std::unordered_set<std::uint64_t>;

// Gives one of the mazes that are `taken` only if no other will do.
SearchResult find_puzzle(const Blueprint& blueprint, const Random& stream, const Digests& taken = {},
                         StopToken stop = {});

}  // namespace mazebook

// Random streams that are the same on every machine: SplitMix64 (Steele, Lea and Flood, 2014).
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace mazebook {

// Spreads every bit of the value over all 64.
constexpr std::uint64_t scrambled(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31U);
}

// The standard's distributions and std::shuffle differ between libraries, so they are not used with it.
class Random {
public:
    constexpr Random() = default;
    constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

    // A stream of its own for a part of the work. This one does not advance.
    constexpr Random derive(std::uint64_t part) const {
        return Random(scrambled(scrambled(state_ + kGamma) + (part + 1) * kGamma));
    }
    constexpr Random derive(std::string_view part) const {
        Random stream = derive(part.size());
        for (const char byte : part) stream = stream.derive(static_cast<unsigned char>(byte));
        return stream;
    }

    constexpr std::uint64_t next() { return scrambled(state_ += kGamma); }
    // From 0 to bound - 1. The bias is under bound / 2^32.
    constexpr int below(int bound) {
        return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
    }
    constexpr bool chance(double share) { return static_cast<double>(next() >> 11U) * 0x1p-53 < share; }

    template <class T>
    const T& pick(const std::vector<T>& items) {
        return items[below(static_cast<int>(items.size()))];
    }
    template <class T>
    void shuffle(std::vector<T>& items) {
        for (int left = static_cast<int>(items.size()); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    static constexpr std::uint64_t kGamma = 0x9e3779b97f4a7c15U;
    std::uint64_t state_ = 0;
};

}  // namespace mazebook

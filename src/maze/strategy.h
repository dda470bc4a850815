// How Growing Tree picks the next cell from its list: one rule, or a weighted mix.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

namespace mazebook {

enum class Rule : std::uint8_t { newest, random, oldest, middle };

struct RuleType {
    Rule rule;
    std::string_view name;
    std::string_view help;
};

inline constexpr std::array kRules{
    RuleType{Rule::newest, "newest", "Long winding corridors with few dead ends"},
    RuleType{Rule::random, "random", "Many short branches"},
    RuleType{Rule::oldest, "oldest", "A fan of straight corridors; very easy"},
    RuleType{Rule::middle, "middle", "Long straight runs in blocks; easy"},
};

class Strategy {
public:
    using Weights = std::array<double, kRules.size()>;  // in the order of Rule

    // 90% newest, 10% random.
    Strategy();
    explicit Strategy(Rule only);
    // Weights are finite, none is negative and one is positive. Only their proportions count.
    explicit Strategy(const Weights& weights);

    double share(Rule rule) const;
    // "newest", or "90% newest, 10% random".
    std::string caption() const;
    auto operator<=>(const Strategy&) const = default;

private:
    // Whole millionths, so that 0.9 and 90% are the very same mix.
    std::array<int, kRules.size()> millionths_{};
};

}  // namespace mazebook

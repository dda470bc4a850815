#include "maze/strategy.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "base/text.h"

namespace mazebook {
namespace {

constexpr int kMillion = 1'000'000;

}  // namespace

Strategy::Strategy() : Strategy(Weights{90, 10, 0, 0}) {}

Strategy::Strategy(Rule only) { millionths_.at(static_cast<std::size_t>(only)) = kMillion; }

Strategy::Strategy(const Weights& weights) {
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    std::ranges::transform(weights, millionths_.begin(), [total](double weight) {
        return static_cast<int>(std::lround(weight / total * kMillion));
    });
}

double Strategy::share(Rule rule) const {
    return millionths_.at(static_cast<std::size_t>(rule)) / static_cast<double>(kMillion);
}

std::string Strategy::caption() const {
    auto rules = kRules;
    std::ranges::stable_sort(rules, std::greater{},
                             [this](const RuleType& type) { return share(type.rule); });
    if (share(rules[1].rule) == 0) return std::string(rules[0].name);
    std::vector<std::string> parts;
    for (const RuleType& type : rules) {
        if (share(type.rule) > 0)
            parts.push_back(fmt::format("{:.3g}% {}", 100 * share(type.rule), type.name));
    }
    return joined(parts, ", ");
}

}  // namespace mazebook

#include "keys/values/methods.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/scalars.h"
#include "base/spelling.h"
#include "keys/values/plain.h"

namespace mazebook {
namespace {

std::size_t rule_named(const std::string& name, const Place& place) {
    const bool is_algorithm = std::ranges::any_of(
        algorithms(), [&](const Algorithm& algorithm) { return squashed(algorithm.name) == squashed(name); });
    return choose(name, place, {"strategy", "strategies"}, names_in(kRules),
                  is_algorithm ? fmt::format("For that algorithm, write \"algorithm: {}\".", name) : "");
}

struct PlacedPart {
    MixPart part;
    Place place;
};

// In a map, "{newest:90,random:10}" is two keys that have no values.
std::vector<PlacedPart> parts_of_map(const Node& map) {
    std::vector<PlacedPart> parts;
    for (const Node& child : map.children) {
        if (const auto mix = child.is_empty() ? parse_mix(child.key) : std::nullopt) {
            for (const MixPart& part : *mix) parts.push_back({part, child.key_place});
            continue;
        }
        rule_named(child.key, child.key_place);
        const auto weight = parse_weight(child.text);
        if (!weight) {
            throw wrong_value(child, {.wording = "a weight such as 90 or 90%"},
                              "Write a mix like this: {newest: 90, random: 10}");
        }
        parts.push_back({{child.key, *weight}, child.key_place});
    }
    return parts;
}

Strategy mixed(const std::vector<PlacedPart>& parts, const Place& place, Faults& faults) {
    Strategy::Weights weights{};
    std::set<std::size_t> seen;
    const auto percentages =
        std::ranges::count_if(parts, [](const PlacedPart& p) { return p.part.weight.percent; });
    for (const auto& [part, at] : parts) {
        const std::size_t rule = rule_named(part.name, at);
        if (!seen.insert(rule).second) {
            throw Refusal(at, fmt::format("{} is in this mix twice", in_quotes(part.name)),
                          "Give it one weight.");
        }
        if (part.weight.amount < 0) throw Refusal(at, "a weight cannot be negative", "Use 0 or more.");
        // Beside 90%, 0.1 could be 10% or 0.1%.
        if (percentages > 0 && !part.weight.percent && part.weight.amount > 0 && part.weight.amount <= 1) {
            throw Refusal(at, "this mix has both percentages and fractions",
                          "Give every weight a percent sign.");
        }
        weights.at(rule) = part.weight.amount;
    }
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    if (total == 0) {
        throw Refusal(place, "the weights of this mix are all zero",
                      "Give at least one a weight above 0, as in {newest: 90, random: 10}.");
    }
    const Strategy strategy(weights);
    if (percentages == std::ssize(parts) && std::abs(total - 100) > 1) {
        faults.warn(place, fmt::format("these percentages add up to {:g}%, not 100%", total),
                    fmt::format("They are taken as proportions: {}.", strategy.caption()));
    }
    return strategy;
}

// One rule with a weight, as each entry of [newest: 90, random: 10] is.
bool is_part_of_a_mix(const Node& entry) {
    std::optional<Weight> weight;
    if (entry.is_map() && entry.children.size() == 1) weight = parse_weight(entry.children.front().text);
    if (const auto parts = parse_mix(entry.text); parts && parts->size() == 1) weight = parts->front().weight;
    return weight && weight->amount != 100 && weight->amount != 1;
}

Reader<Strategy> strategy_value() {
    const Form weight =
        either_form({{.kind = Form::Kind::number, .most = 1e9}, pattern_form("^[0-9.,]+ *%$", "")}, "");
    Form mix{.kind = Form::Kind::group};
    for (const RuleType& rule : kRules) {
        mix.keys.push_back({.name = std::string(rule.name), .help = std::string(rule.help), .form = weight});
    }
    const Form rule = choice_form(names_in(kRules));
    const Form form = either_form({rule, mix, pattern_form("[0-9]", "")},
                                  rule.wording + "; or a mix such as `{newest: 50, oldest: 50}`");
    return {form, [form](const Node& node, Reading& reading) {
                if (node.is_map()) return mixed(parts_of_map(node), node.place, reading.faults);
                if (!node.is_scalar()) throw wrong_value(node, form);
                if (const auto typed = parse_mix(node.text)) {
                    std::vector<PlacedPart> parts;
                    for (const MixPart& part : *typed) parts.push_back({part, node.place});
                    return mixed(parts, node.place, reading.faults);
                }
                if (node.text.find_first_of("0123456789,") != std::string::npos) {
                    throw wrong_value(node, form,
                                      "A list needs brackets, [newest, random], and a mix needs weights.");
                }
                return Strategy(kRules.at(rule_named(node.text, node.place)).rule);
            }};
}

}  // namespace

Reader<std::vector<const Algorithm*>> algorithms_value() {
    std::vector<std::pair<std::string, const Algorithm*>> choices;
    for (const Algorithm& algorithm : algorithms()) choices.emplace_back(algorithm.name, &algorithm);
    const auto one = choice_value<const Algorithm*>({"algorithm", "algorithms"}, choices);
    return one_or_more(one, one.form.wording + "; or a list of them");
}

Reader<std::vector<Strategy>> strategies_value() {
    const Reader<Strategy> one = strategy_value();
    const auto many = one_or_more(one, one.form.wording + "; or a list of them");
    return {
        many.form, [many](const Node& node, Reading& reading) {
            if (node.is_list() && std::ranges::count_if(node.children, is_part_of_a_mix) > 1) {
                throw Refusal(
                    node.place, "this is a list of strategies, but its weights suggest one mix",
                    "A mix goes in curly brackets: {newest: 90, random: 10}. A list, which makes mazes of "
                    "each kind, has no weights: [newest, random].");
            }
            return many.read(node, reading);
        }};
}

}  // namespace mazebook

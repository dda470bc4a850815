#include "puzzle/recipe.h"

#include <algorithm>

#include "puzzle/kind.h"

namespace mazebook {

std::vector<const Kind*> Recipe::kinds() const {
    std::vector<const Kind*> all;
    if (replacement) all.push_back(replacement.get());
    for (const std::shared_ptr<const Kind>& addition : additions) all.push_back(addition.get());
    return all;
}

bool Recipe::is_graded() const { return !replacement || replacement->is_graded(); }

Copies Recipe::copies() const {
    for (const std::shared_ptr<const Kind>& addition : additions) {
        if (addition->copies().count > 1) return addition->copies();
    }
    return {};
}

const BoardMaker* Recipe::board_maker() const { return replacement ? replacement->board_maker() : nullptr; }

bool Recipe::is_altered() const { return std::ranges::any_of(kinds(), &Kind::alters); }

int Recipe::route_shortfall(const Choices& choices, double effort) const {
    // A ramp's level may fall a hair short of a whole number.
    const int whole_level = level ? static_cast<int>(*level + 1e-9) : whole_level_of(effort);
    return choices.shortfall(whole_level) + (options.route == RouteRule::winding && !choices.winds ? 1 : 0);
}

int Recipe::route_labels() const {
    int labels = 0;
    for (const Kind* kind : kinds()) labels += kind->route_labels();
    return labels;
}

}  // namespace mazebook

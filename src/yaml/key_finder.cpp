#include "yaml/key_finder.h"

#include "base/text.h"
#include "yaml/parse.h"

namespace mazebook {
namespace {

bool is_same_spot(const Place& a, const Place& b) {
    return a.line == b.line && a.column == b.column && a.length == b.length;
}

bool is_within(const Place& inner, const Node& node) {
    const Place& outer = node.place;
    return is_same_spot(inner, outer) ||
           (node.is_scalar() && inner.line == outer.line && inner.column >= outer.column &&
            inner.column < outer.column + outer.length);
}

// The deepest match, since a map may begin where its first key does.
std::string path_below(const Node& parent, const Place& place) {
    for (const Node& child : parent.children) {
        const std::string deeper = path_below(child, place);
        if (deeper.empty() && !is_within(place, child) &&
            !(parent.is_map() && is_same_spot(place, child.key_place)))
            continue;
        return joined(
            {parent.is_map() ? child.key : std::to_string(&child - parent.children.data() + 1), deeper}, ".");
    }
    return {};
}

}  // namespace

std::string KeyFinder::key_at(const Place& place) {
    if (!place.source || place.line == 0) return {};
    const auto [known, fresh] = trees_.try_emplace(place.source);
    Faults ignored;
    if (fresh) known->second = parse_yaml(place.source->name, place.source->text, {}, ignored);
    return known->second ? path_below(*known->second, place) : "";
}

}  // namespace mazebook

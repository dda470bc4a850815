#include "config/unknown_key.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/suggest.h"
#include "base/text.h"
#include "config/book_keys.h"
#include "config/class_set.h"
#include "config/section.h"
#include "config/slips.h"
#include "config/spelling.h"
#include "config/style_keys.h"

namespace mazebook {
namespace {

// Other words for a key, which no spelling check would find.
constexpr std::array<std::pair<std::string_view, std::string_view>, 18> kSynonyms{{
    {"difficulty", "level"}, {"width", "size"}, {"height", "size"}, {"rows", "size"}, {"columns", "size"},
    {"mazes", "count"}, {"number", "count"}, {"mazes", "sections"}, {"students", "pupils"}, {"names", "pupils"},
    {"solutions", "answers"}, {"answerkey", "answers"}, {"pagesize", "paper"}, {"papersize", "paper"},
    {"theme", "template"}, {"name", "title"}, {"end", "finish"}, {"cellsize", "path_width"},
}};

bool has_key(const Form& group, const std::string& word) {
    return std::ranges::any_of(group.keys, [&](const KeyInfo& key) { return squashed(key.name) == word; });
}

std::string home_of(const std::string& word) {
    if (has_key(section_form(), word)) {
        return "It belongs in a section under \"sections\", lined up with the section's other keys; or under "
               "\"defaults\", to hold for every section.";
    }
    if (has_key(config_form(), word)) return "It belongs at the top level of the config, with no indent.";
    if (has_key(class_form(), word)) return "It belongs under \"class\", indented.";
    if (has_key(style_form(), word)) return "It belongs under \"style\", indented.";
    if (has_key(template_form(), word)) return "It belongs in a template file. A config names one with \"template\".";
    return {};
}

}  // namespace

void report_unknown_key(const Node& node, const Form& group, Faults& faults) {
    if (const auto slip = missing_space(node.key, node.key_place)) {
        faults.add(*slip);
        return;
    }
    const std::string word = squashed(node.key);
    if (const std::string home = home_of(word); !home.empty()) {
        faults.error(node.key_place, fmt::format("{} does not belong here", in_quotes(node.key)), home);
        return;
    }
    std::vector<std::string> names;
    names.reserve(group.keys.size());
    for (const KeyInfo& key : group.keys) names.push_back(key.name);
    std::string suggestion = did_you_mean(node.key, names);
    for (const auto& [synonym, name] : kSynonyms) {
        if (word == synonym && has_key(group, squashed(name))) suggestion = fmt::format("Did you mean \"{}\"? ", name);
    }
    if (node.aliased && !nearest_choice(node.key, names)) return;
    faults.error(node.key_place, fmt::format("there is no key {}", in_quotes(node.key)),
                 fmt::format("{}The keys here are {}.", suggestion, listed(names)));
}

}  // namespace mazebook

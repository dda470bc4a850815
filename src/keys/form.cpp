#include "keys/form.h"

#include <algorithm>

#include "base/spelling.h"
#include "base/text.h"

namespace mazebook {

const KeyInfo* key_named(const Form& group, std::string_view name) {
    auto found = std::ranges::find(group.keys, name, &KeyInfo::name);
    if (found == group.keys.end()) {
        found = std::ranges::find(group.keys, squashed(name),
                                  [](const KeyInfo& key) { return squashed(key.name); });
    }
    return found == group.keys.end() ? nullptr : &*found;
}

Form choice_form(std::vector<std::string> choices) {
    std::vector<std::string> typed;
    typed.reserve(choices.size());
    for (const std::string& choice : choices) typed.push_back('`' + choice + '`');
    return {.kind = Form::Kind::choice, .wording = listed(typed, "or"), .choices = std::move(choices)};
}

Form pattern_form(std::string pattern, std::string wording) {
    return {.kind = Form::Kind::pattern, .wording = std::move(wording), .pattern = std::move(pattern)};
}

Form file_name_form() {
    return {.kind = Form::Kind::pattern, .pattern = "[./]", .meaning = Form::Meaning::file};
}

Form list_form(Form item, std::string wording, int exact_length) {
    return {.kind = Form::Kind::list,
            .wording = std::move(wording),
            .most = static_cast<double>(exact_length),
            .parts = {std::move(item)}};
}

Form either_form(std::vector<Form> parts, std::string wording) {
    return {.kind = Form::Kind::either, .wording = std::move(wording), .parts = std::move(parts)};
}

}  // namespace mazebook

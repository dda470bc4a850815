#include "config/form.h"

#include "base/text.h"

namespace mazebook {

Form choice_form(std::vector<std::string> choices) {
    std::vector<std::string> typed;
    typed.reserve(choices.size());
    for (const std::string& choice : choices) typed.push_back('`' + choice + '`');
    return {.kind = Form::Kind::choice, .wording = listed(typed, "or"), .choices = std::move(choices)};
}

Form pattern_form(std::string pattern, std::string wording) {
    return {.kind = Form::Kind::pattern, .wording = std::move(wording), .pattern = std::move(pattern)};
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

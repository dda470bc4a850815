// Works out a quiz's question from its text alone, as a pupil must.
#pragma once

#include <cctype>
#include <optional>
#include <string>
#include "base/pattern.h"

namespace mazebook {

// "3x+4" or "12÷3", with no spaces. A fraction has no value.
inline std::optional<int> value_of_sum(std::string_view text, int x) {
    static const Pattern parts(R"(^([0-9]*)(x?)(?:(\+|−|×|÷)([0-9]+))?$)");
    const auto found = parts.groups(text);
    if (found.empty()) return {};
    const int left = (found[1].empty() ? 1 : std::stoi(std::string(found[1]))) * (found[2].empty() ? 1 : x);
    if (found.size() < 5 || found[3].empty()) return left;
    const int right = std::stoi(std::string(found[4]));
    if (found[3] == "÷") return left % right == 0 ? std::optional(left / right) : std::nullopt;
    return found[3] == "+" ? left + right : found[3] == "×" ? left * right : left - right;
}

inline bool answers_sum(std::string question, int answer) {
    std::erase(question, ' ');
    const std::size_t equals = question.find('=');
    if (equals == std::string::npos) return value_of_sum(question, 0) == answer;
    const std::optional<int> left = value_of_sum(question.substr(0, equals), answer);
    return left && left == value_of_sum(question.substr(equals + 1), answer);
}

}  // namespace mazebook

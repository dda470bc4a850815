#include "roster/pupil_names.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/limits.h"
#include "base/pattern.h"
#include "base/spelling.h"
#include "base/text.h"

namespace mazebook {

Pupil pupil_called(std::string_view name) {
    std::vector<std::string> parts;
    std::vector<std::string> suffixes;
    for (const std::string_view part : split(name, ',')) {
        if (trimmed(part).empty()) continue;
        (!parts.empty() && is_name_suffix(part) ? suffixes : parts).push_back(nfc(single_spaced(part)));
    }
    if (parts.size() == 2) {
        suffixes.insert(suffixes.begin(), parts[0]);
        return pupil_called(parts[1], joined(suffixes, ", "));
    }
    const std::string whole = nfc(single_spaced(name));
    if (parts.empty()) return {whole, whole};
    return {parts.size() == 1 && suffixes.empty() ? parts[0] : whole, parts[0].substr(0, parts[0].find(' '))};
}

Pupil pupil_called(std::string_view given, std::string_view family) {
    const std::string first = nfc(single_spaced(given));
    const std::string last = nfc(single_spaced(family));
    static const Pattern middle_initials(R"((?<=\pL\pL)(?: [A-Z]\.)+$)");
    return {joined({first, last}, " "), first.empty() ? last : middle_initials.replaced(first, "")};
}

bool is_name_like(std::string_view text) {
    static const Pattern letter(R"(\pL)");
    static const Pattern not_in_names(R"([\pN@])");
    return letter.found_in(text) && !not_in_names.found_in(text);
}

bool is_name_suffix(std::string_view text) {
    static const Pattern suffix(R"(^(?:[js]n?r|II|III|IV)\.?$)");
    return suffix.found_in(trimmed(text));
}

std::string without_list_mark(std::string_view text) {
    static const Pattern mark(R"(^(?:\(?[0-9]{1,4}(?: ?[-.):]\s*+|\s++)|[-–•*·]\s*+)(?=\pL))");
    return mark.replaced(trimmed(text), "");
}

bool is_gradebook_row(std::string_view name) {
    static const Pattern row(
        R"(^(?:[-=_:+ ]+|points(?: possible)?|max(?:imum)? (?:points|marks?|score)|test student|student,? test|manual posting|muted|)"
        R"((?:class |overall |grand |group )?(?:sub)?(?:totals?|averages?|mean|median))(?: ?[:(].*| [0-9].*)?$)");
    return row.found_in(name);
}

bool is_note(std::string_view text) {
    static const Pattern letter(R"(\pL)");
    static const Pattern note(
        R"(@|:(?: |$)|^#|^//|[0-9]{4}|[0-9]{1,2}[:/][0-9]|^[0-9]+ (?:pupils|students|children|rows|records)\b|)"
        R"(^\(?[0-9]+ rows|^page [0-9]|^(?:generated|exported|printed|created|downloaded|updated|end of|total)\s)");
    return !letter.found_in(text) || note.found_in(text);
}

bool is_subheading(std::string_view text) {
    static const Pattern heading(
        R"(^(?:boys|girls|n/a|(?:group|table|team|set|year|grade|class|period) (?:[0-9]+\pL?|\pL)|\pL+ (?:group|table|team))$)");
    return heading.found_in(text);
}

bool is_list_title(std::string_view text) {
    static const Pattern title(
        R"(\b(?:class(?:es|e)?|klasse?|clase|roster|register|school|term|group|pupils|students|names|report|export)\b|)"
        R"(^(?:[0-9]{1,2} ?\pL{1,2}|child|kids?|kind|people|participants?)$|)"
        R"(\b(?:year|grade|form|room|period|primary) ?[0-9K]\b|\b(?:year|grade) [0-9]|[0-9](?:st|nd|rd|th) grade)");
    return is_note(text) || title.found_in(text);
}

void require_one_name(std::string_view name, const Place& place) {
    constexpr std::size_t kLongestName = 200;
    if (code_points(name).size() > kLongestName) {
        throw Refusal(place,
                      fmt::format("this is over {} letters long, which is too long for a name", kLongestName),
                      "Give each pupil a line of their own, with only their name.");
    }
    const auto is_name = [](std::string_view part) {
        return !trimmed(part).empty() && !is_name_suffix(part);
    };
    if (std::ranges::count_if(split(name, ','), is_name) > 2) {
        throw Refusal(place, "these seem to be several names", "Give each pupil a line of their own.");
    }
}

Refusal too_many_pupils(const Place& place) {
    return {place, fmt::format("this class is over the limit of {} pupils", with_commas(limits::kPupils)),
            "Split it into several lists, with an entry of \"books\" for each."};
}

}  // namespace mazebook

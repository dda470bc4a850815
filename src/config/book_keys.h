// The keys at the top level of a config.
#pragma once

#include <optional>
#include <string>

#include "config/templates.h"
#include "keys/cover.h"
#include "keys/reader.h"
#include "keys/values/paper.h"
#include "plan/spec.h"

namespace mazebook {

struct AnswersChoice {
    std::optional<AnswersPlace> place;
    std::optional<int> per_page;
};

// What they say, before the defaults that depend on other keys are settled.
struct BookKeys {
    BookSpec book;
    PaperChoice paper = default_paper();
    std::optional<Orientation> orientation;
    std::optional<double> margin;
    std::optional<CoverChoice> cover;
    std::optional<bool> black_ink;
    std::optional<bool> contents;
    GridSize sheets{2, 2};
    Locale locale;
    Digits digits = Digits::latin;
    AnswersChoice answers;
};

// Leaves `template`, `style`, `class`, `defaults`, `sections` and `books` on the tree.
const Group<BookKeys>& config_keys();
// An entry of `books`: its `name`, and the same keys without `books`.
const Group<BookKeys>& series_entry_keys();
// Writes "answers: back" out as "answers: {place: back}", so that a key can be added. Other nodes are left.
void expand_short_answers(Node& node);
// "007" is the seed 7, as it is that number everywhere else in a config.
std::string plain_seed(std::string seed);

// For Reading::home_of.
std::string home_of(const Node& node);

}  // namespace mazebook

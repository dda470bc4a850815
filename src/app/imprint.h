// What a PDF says of how it was made, so that a later run does not lose it. It is a comment after the file's
// header, since KDP wants no metadata.
#pragma once

#include <string>
#include <string_view>

#include "plan/plan.h"

namespace mazebook {

struct Imprint {
    std::string config;  // in a series: a digest of the config's name, which itself may name a pupil's group
    std::string pupils;  // in a series: short digests of a few of its own pupils' names
    std::string seed;    // in a paperback, which prints none
};

Imprint imprint_of(const Plan& plan);
// Whether it names pupils, of whom none is in this plan, which has named pupils too.
bool is_of_other_class(const Imprint& imprint, const Plan& plan);
// Empty where there is nothing to say.
std::string imprint_comment(const Imprint& imprint);
// From the first bytes of any file.
Imprint imprint_in(std::string_view opening);

}  // namespace mazebook

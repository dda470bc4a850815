// Turns a recipe into a blueprint, or says why no maze can meet it.
#pragma once

#include "puzzle/sizing.h"

namespace mazebook {

// Throws a Refusal, often an AdvisedRefusal, at one of the section's `places`. The result does not depend on
// the book's seed.
Blueprint resolve(const Recipe& recipe, const Allowance& allowance, const Places& places, SizeCache& sizes);

}  // namespace mazebook

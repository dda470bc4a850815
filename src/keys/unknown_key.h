// Says what a key that does not belong was probably meant to be, or where it should go.
#pragma once

#include "base/fault.h"
#include "keys/form.h"
#include "yaml/node.h"

namespace mazebook {

// A key that only holds an anchor for use further down is no fault.
void report_unknown_key(const Node& node, const Form& group, Faults& faults);

}  // namespace mazebook

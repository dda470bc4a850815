// A book as text, so that two can be compared and a difference read.
#pragma once

#include <string>

#include "plan/spec.h"

namespace mazebook {

// Everything but the places, the config's name and the folders of files.
std::string written_out(const BookSpec& book);

// Null if the section is not of that kind.
template <class Spec>
const Spec* kind_in(const SectionSpec& section) {
    for (const SectionKind& kind : section.kinds) {
        if (const auto* spec = dynamic_cast<const Spec*>(kind.spec.get())) return spec;
    }
    return nullptr;
}

}  // namespace mazebook

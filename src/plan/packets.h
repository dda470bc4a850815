// Whose packets a book holds.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "plan/plan.h"

namespace mazebook {

// All of them, or those of the one pupil that `--pupil` names. Throws a Refusal if there is no such pupil.
std::vector<Packet> make_packets(const BookSpec& spec, const std::optional<std::string>& only,
                                 const Typesetter& typesetter);

// Those that the packet holds, in order. Null stands for a book with no class.
std::vector<const SectionSpec*> sections_of(const BookSpec& spec, const Packet* packet);

}  // namespace mazebook

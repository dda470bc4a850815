// Readers for the keys that lay a maze out: its grid, size and ends, and the ramps.
#pragma once

#include "keys/reader.h"
#include "plan/spec.h"

namespace mazebook {

Reader<GridKind> grid_value();
Reader<Look> look_value();
Reader<GridSize> size_value();
Reader<EndsChoice> ends_value();
// One value, or `{from: ..., to: ...}`.
Reader<Ramp> ramp_value(const Reader<double>& value, const std::string& from, const std::string& to);

// Throws a Refusal if the grid cannot have the size that `node` gave.
void require_size_suits_grid(const MazeOptions& options, const Node& node);
// Reports each given end that lies outside the given size. `node` is the value of `ends`.
void check_ends_inside(const MazeOptions& options, const Node& node, Faults& faults);

}  // namespace mazebook

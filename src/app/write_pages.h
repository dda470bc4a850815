// Draws a book's pages and streams them into its files.
#pragma once

#include "app/edition.h"
#include "app/run_control.h"
#include "base/sink.h"

namespace mazebook {

using AppendBytes = std::function<void(const std::filesystem::path&, std::string_view)>;

void write_pages(const Edition& edition, const AppendBytes& append, RunControl& control);

// One thread writes each file, so the short books of a series are quicker with a thread each. Their files
// wait in memory.
bool is_short(const Edition& edition);
void write_side_by_side(const std::vector<Edition*>& editions, const AppendBytes& append,
                        RunControl& control);
// How many results to let wait for the writer: fewer where the mazes are large.
int window_for(const Plan& plan, const RunControl& control);

}  // namespace mazebook

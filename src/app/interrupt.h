// Turns Ctrl-C into an exception, so that a run unwinds and leaves no half-written file.
#pragma once

#include <exception>

namespace mazebook {

struct Interrupted : std::exception {
    const char* what() const noexcept override { return "interrupted"; }
};

// From now on SIGINT, SIGTERM and SIGHUP only ask the run to stop, and a file that outgrows its quota is an
// ordinary failure to write.
void handle_interrupts();

// Cheap enough for a loop, and safe on any thread.
void throw_if_interrupted();

}  // namespace mazebook

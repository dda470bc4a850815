// Draws a book's pages and streams them into its files.
#pragma once

#include "app/crew.h"
#include "app/edition.h"
#include "app/staging.h"

namespace mazebook {

void publish(const Edition& edition, Staging& staging, Crew& crew);
// How many results to let wait for the writer: fewer where the mazes are large.
int window_for(const Plan& plan, const Crew& crew);

}  // namespace mazebook

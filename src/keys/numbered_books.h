// The short form of `books`: a count, and a name with a number in it.
#pragma once

#include "keys/reader.h"

namespace mazebook {

const Form& numbered_books_form();
// The list of books that the map stands for.
Node numbered_books(const Node& map, Reading& reading);

}  // namespace mazebook

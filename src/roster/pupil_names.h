// Pupils' names as lists write them, and the lines of a list that name nobody.
#pragma once

#include <string>
#include <string_view>

#include "base/fault.h"
#include "roster/pupil.h"

namespace mazebook {

// From "Amina Odhiambo" or "Odhiambo, Amina".
Pupil pupil_called(std::string_view name);
// Either may be empty.
Pupil pupil_called(std::string_view given, std::string_view family);

// Has letters, and neither digits nor an @.
bool is_name_like(std::string_view text);
// "Jr.", "III".
bool is_name_suffix(std::string_view text);
// Without the "1." or the bullet that a typed list puts in front.
std::string without_list_mark(std::string_view text);
// A row that a gradebook adds among its pupils: "Points Possible", "Test Student", "Class average", a rule.
bool is_gradebook_row(std::string_view name);
// Text that is no name wherever it stands: a date, an address, "Printed by the office".
bool is_note(std::string_view text);
// What a list is divided by: "Girls", "Table 2".
bool is_subheading(std::string_view text);
// Text that is no name when it stands at the top of a list: "Year 4", "Oak Class".
bool is_list_title(std::string_view text);

// Throws a Refusal for text that is far too long, or is several names with commas between them.
void require_one_name(std::string_view name, const Place& place);
Refusal too_many_pupils(const Place& place);

}  // namespace mazebook

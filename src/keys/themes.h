// Reads a theme: one of templates/themes, or a file of the user's.
#pragma once

#include <vector>

#include "keys/reader.h"
#include "plan/scene.h"

namespace mazebook {

Reader<std::vector<Scene>> theme_value();
const Form& scene_form();

}  // namespace mazebook

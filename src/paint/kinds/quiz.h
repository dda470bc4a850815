// A quiz's boxes and links.
#pragma once

#include <memory>
#include <vector>
#include "paint/kind_painter.h"
#include "puzzle/kinds/question.h"

namespace mazebook {

// The boxes and links share out their room to suit these questions.
std::shared_ptr<const KindPainter> quiz_painter(const std::vector<Question>& repertoire,
                                                const Lettering& lettering);

}  // namespace mazebook

#include "kinds/table.h"

#include "kinds/floors/floors.h"
#include "kinds/follow/follow.h"
#include "kinds/hazards/hazards.h"
#include "kinds/jump/jump.h"
#include "kinds/locks/locks.h"
#include "kinds/quiz/quiz.h"
#include "kinds/reveal/reveal.h"
#include "kinds/stages/stages.h"
#include "kinds/starts/starts.h"
#include "kinds/stroke/stroke.h"
#include "kinds/trail/trail.h"

namespace mazebook {

const std::vector<KindRow>& kind_table() {
    static const std::vector<KindRow> rows{
        trail_row(), reveal_row(), quiz_row(),   follow_row(), starts_row(), hazards_row(),
        locks_row(), stages_row(), floors_row(), jump_row(),   stroke_row(),
    };
    return rows;
}

}  // namespace mazebook

// The config's `version`: a row of defaults. No other code asks which version a book is.
#pragma once

#include <span>

#include "plan/room.h"
#include "puzzle/recipe.h"
#include "roster/pupil.h"

namespace mazebook {

struct Version {
    int number = 0;
    NameOrder name_order = NameOrder::most_lines;
    RoomRules room;
    EndsRule ends = EndsRule::corners;           // except on a circle
    ShapeOutline outline = ShapeOutline::cells;  // except with a weave
    Inside inside = Inside::dark;
    RouteRule route = RouteRule::any;  // of a section with a level
    bool fair = false;                 // from level 3
    bool centre_room = false;
    PictureStyle pictures = PictureStyle::lines;  // except in black ink
    Show show = Show::outline;
    bool continues_scenes = false;
    bool scenery = false;  // with a theme, at one maze a page
    int story_cells =
        0;  // of a maze with a scene's pictures, and no level or size; 0 for the template's `cells`
    bool fits_words = false;        // a word as a shape is fattened, stretched and wrapped to fill its place
    bool type_grows = false;        // on paper larger than A4 or Letter
    bool black_paperbacks = false;  // unless the stock is a colour one
    bool sets_maths = false;        // in the user's own questions
    bool codes = false;             // in a class's puzzles of boxes
    bool marking = false;           // for a class that has something to mark
    bool fits_quizzes = false;      // one with no size has fewer boxes where its type needs the room
    bool young_counts = false;  // a count in ones to ten has decoys and an instruction for a four-year-old
};

// The first is that of a config that names none, and the last is the newest.
std::span<const Version> versions();

}  // namespace mazebook

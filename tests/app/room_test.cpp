// Automatic sizes assume the room of plan/room.h, and a maze with an exact path_width cannot shrink. So the
// real page must always offer that much.
#include <fmt/format.h>

#include <sstream>

#include "app/planned.h"
#include "pages/layout.h"
#include "plan/allowance.h"
#include "support/catch.h"

namespace mazebook {
namespace {

// To this, any text is one line that fits. Text that does not is the user's to shorten, and gets a message.
class ShortText final : public Typesetter {
public:
    TextExtent measure(const std::string& /*text*/, const Font& /*font*/) const override { return {}; }
    std::vector<std::string> wrap(const std::string& text, const Font& /*font*/,
                                  double /*width*/) const override {
        return {text};
    }
    std::vector<std::string> graphemes(const std::string& text) const override { return {text}; }
    std::u32string missing(const std::string& /*text*/, const Font& /*font*/) const override { return {}; }
    bool has_family(const std::string& /*family*/) const override { return true; }
};

void check_room(const Plan& plan) {
    const ShortText typesetter;
    const Lettering lettering(plan.spec->style, typesetter);
    for (const Page& page : plan.documents.front().pages) {
        if (page.kind != PageKind::puzzles) continue;
        Frame scratch;
        for (const MazePlace& place : lay_out_page(scratch, plan, plan.documents.front(), page, lettering)) {
            const Entry& entry = plan.entries[place.entry];
            const Room room = room_for(*plan.spec, entry);
            const Extent promised{
                (entry.blueprint.footprint.side_marks ? room.width_between_marks : room.extent.width) +
                    room.wall,
                room.extent.height + room.wall};
            INFO(fmt::format(
                "The page leaves the maze {:.1f} by {:.1f} pt, but automatic sizes assume {:.1f} by {:.1f}. "
                "Seeds rest on "
                "that room, so make the page's bands or marks smaller; do not change plan/room.cpp.",
                place.room.width, place.room.height, promised.width, promised.height));
            REQUIRE(place.room.width >= promised.width);
            REQUIRE(place.room.height >= promised.height);
        }
    }
}

}  // namespace

TEST_CASE("a page never has less room than automatic sizes assume") {
    std::istringstream lines(bytes_of(MAZEBOOK_SOURCE_DIR "/tests/app/released/version-1.txt"));
    int books = 0;
    for (std::string line; std::getline(lines, line);) {
        // These take longest to size, and their pages are like any other's.
        if (line.starts_with('#') || line.find(" level:") != std::string::npos) continue;
        for (const Version& version : versions()) {
            const std::string config =
                fmt::format("{{version: {}, {}", version.number, line.substr(line.find('{') + 1));
            const Planned book(config);
            CAPTURE(config);
            if (book.faults.failed()) continue;
            check_room(book.plan);
            ++books;
        }
    }
    CHECK(books > 400);
}

}  // namespace mazebook

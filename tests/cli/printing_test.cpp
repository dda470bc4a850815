#include <sstream>

#include "app/report/summary.h"
#include "base/units.h"
#include "cli/progress.h"
#include "shell/checks.h"

namespace mazebook {

TEST_CASE("the summary says what was made", "[short]") {
    const BookSummary book{.documents = {{{"a.pdf"}, 56}, {{"a-answers.pdf"}, 1}},
                           .paper_name = "letter",
                           .mazes = 1200,
                           .levels = Span{2, 7.04},
                           .path_widths = {8.5 * kMillimetre, 12.5 * kMillimetre},
                           .seed = "week 12",
                           .pupils = {"Amina", "Łukasz", "Mai"}};
    CHECK(summarise({.manifest = "a.json"}, {book}) ==
          "Wrote a.pdf (56 pages) and a-answers.pdf (1 page)\n"
          "  Paper   letter\n"
          "  Mazes   1,200 mazes, levels 2.0 to 7.0, paths 8.5 mm to 12.5 mm wide\n"
          "  Class   3 pupils, from Amina to Mai\n"
          "  Seed    week 12\n"
          "Wrote the manifest a.json\n");
}

TEST_CASE("the summary names the printer setting where it matters", "[short]") {
    CHECK_HOLDS(summarise({}, {{.print = PrintMode::two_sided}}), "long edge");
    CHECK_HOLDS(summarise({}, {{.print = PrintMode::two_sided, .landscape = true}}), "short edge");
    CHECK_HOLDS(summarise({}, {{.print = PrintMode::booklet}}), "short edge");
    CHECK_HOLDS(summarise({}, {{.print = PrintMode::kdp}}), "no bleed");
    CHECK_HOLDS(summarise({}, {{.blank_backs = true}}), "two-sided");
    CHECK_HOLDS(summarise({}, {{.exact_paths = true}}), "actual size");
}

TEST_CASE("progress shows after a second, is not redrawn at once, and is wiped", "[short]") {
    using std::chrono::milliseconds;
    const ProgressLine::Clock::time_point start;
    std::ostringstream terminal;
    {
        ProgressLine quick(terminal, start);
        quick.update("Making mazes", 9, 10, start + milliseconds(999));
    }
    CHECK(terminal.str().empty());
    {
        ProgressLine slow(terminal, start);
        slow.update("Drawing pages", 500, 2000, start + milliseconds(1000));
        slow.update("Drawing pages", 501, 2000, start + milliseconds(1001));
    }
    CHECK(terminal.str() == "\r\033[KDrawing pages: 500 of 2,000 (25%)\r\033[K");
}

}  // namespace mazebook

// Posters, trimmed and laid together as their marks say.
#include <fmt/format.h>

#include "app/report/report.h"
#include "base/units.h"
#include "paper/inspection.h"
#include "support/checks.h"

namespace mazebook::paper {
namespace {

// As docs/printing.md gives them.
constexpr double kSheetBorder = 13 * kMillimetre;
constexpr double kSheetOverlap = 10 * kMillimetre;
constexpr Extent kShown{184 * kMillimetre, 271 * kMillimetre};

// Of the samples in a sheet's picture, the share whose ink is nowhere near that place on the large page.
double share_astray(const Raster& sheet, const Raster& whole, Point corner) {
    int samples = 0;
    int astray = 0;
    for (int down = 2; down < kShown.height - 2; down += 2) {
        for (int across = 2; across < kShown.width - 2; across += 2) {
            const Point at{1.0 * across, 1.0 * down};
            const Ink ink = sheet.at(at + Point{kSheetBorder, kSheetBorder});
            ++samples;
            astray += whole.near(ink, corner + at, 0.8) ? 0 : 1;
        }
    }
    return 1.0 * astray / samples;
}

}  // namespace

TEST_CASE("a poster's sheets are the same picture as the maze on one large page") {
    const std::string section = GENERATE("level: 8", "theme: dinosaurs, level: 6", "quiz: {times: 7}");
    CAPTURE(section);
    const std::string rest = fmt::format("version: 3\ntitle: Wall\nsections: [{{{}}}]\n", section);
    const Printed poster("print: poster\nsheets: 3x2\n" + rest);
    const Printed large("paper: 532x532mm\n" + rest);
    check_files(poster);
    REQUIRE(poster.pdf().pages() == 6 + 1);
    CHECK(poster.mazes.at(0).fingerprint == large.mazes.at(0).fingerprint);
    CHECK(poster.mazes.at(0).answer.value().page == 7);
    CHECK(poster.pdf().page_box(7).width == Approx(210 * kMillimetre).margin(0.1));
    const Raster whole = large.pdf().raster(1, 2);
    for (int row = 0; row < 2; ++row) {
        for (int column = 0; column < 3; ++column) {
            CAPTURE(row, column);
            const int page = 1 + 3 * row + column;
            const Raster sheet = poster.pdf().raster(page, 2);
            const Point corner{column * (kShown.width - kSheetOverlap),
                               row * (kShown.height - kSheetOverlap)};
            CHECK(share_astray(sheet, whole, corner) < 0.001);
            CHECK(share_astray(sheet, whole, corner + Point{4, 4}) > 0.001);
            const Box reach = poster.pdf().page_box(page).inset(7 * kMillimetre - 0.5);
            const Box ink = sheet.bounds().value();
            CHECK((reach.contains(ink.corner()) && reach.contains({ink.right(), ink.bottom()})));
            CHECK_HOLDS(poster.pdf().text(page), fmt::format("Row {}, column {}", row + 1, column + 1));
        }
    }
}

TEST_CASE("one sheet of a poster is printed again as it was") {
    const Printed book("version: 3\nseed: 7\nprint: poster\nsections: [{level: 6}]");
    const BuildRequest request{.configs = {book.folder.path("book.yaml")},
                               .output = book.folder.path("sheet.pdf"),
                               .pages = PageSelection("3")};
    const BuildResult again = build_on_disk(request);
    CHECK(Pdf(book.folder.path("sheet.pdf")).raster(1).sample(Ink::black, 9) ==
          book.pdf().raster(3).sample(Ink::black, 9));
    CHECK_HOLDS(report_json(request, again), R"("print":"poster")");
}

TEST_CASE("each pupil's poster bears their name on every sheet") {
    const Printed book(
        "version: 3\nprint: poster\nsheets: 2x1\nclass: {pupils: [Amina, Ben]}\nsections: [{level: 4}]");
    REQUIRE(book.pdf().pages() == 4);
    for (int page = 1; page <= 4; ++page) CHECK_HOLDS(book.pdf().text(page), page <= 2 ? "Amina" : "Ben");
    CHECK(book.mazes.at(1).puzzle.page == 3);
    CHECK(book.pdf(1).pages() == 1);
}

TEST_CASE("a poster that cannot be printed is refused with the reason") {
    for (const auto& [keys, reason] : std::vector<std::pair<std::string, std::string>>{
             {"sheets: 2x2", "print: poster"},
             {"print: poster, sheets: 1x1", "two sheets"},
             {"print: poster, sheets: 40x2", "12x12"},
             {"print: poster, blank_backs: true", "one side"},
             {"print: poster, paper: a0, sheets: 9x9", "200 in"}}) {
        const Printed book(fmt::format("{{{}, sections: [{{level: 4}}]}}", keys), {.may_refuse = true});
        CHECK(book.refused());
        CHECK_HOLDS(book.messages(), reason);
    }
}

TEST_CASE("the large papers have their sizes") {
    for (const auto& [paper, width] : {std::pair{"a0", 841}, std::pair{"A1", 594}, std::pair{"a2", 420}}) {
        const Printed book(fmt::format("{{version: 3, paper: {}, sections: [{{level: 7}}]}}", paper));
        CHECK(book.pdf().page_box(1).width == Approx(width * kMillimetre).margin(0.1));
        check_page(book.pdf(), 1, 6 * kMillimetre);
    }
}

}  // namespace mazebook::paper

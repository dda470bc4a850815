// Each row of the table in docs/seeds.md, over random configs in each version.
#include <fmt/format.h>

#include <map>

#include "app/planned.h"
#include "base/text.h"
#include "support/catch.h"

namespace mazebook {
namespace {

using Texts = std::vector<std::string>;
// By pupil and section, in order.
using Mazes = std::map<std::pair<std::string, int>, Texts>;

std::string random_section(Random& random, bool sized) {
    const Texts kinds{"",
                      "",
                      "grid: hex",
                      "grid: triangle",
                      "loops: 30%",
                      "weave: 50%",
                      "ends: farthest",
                      "ends: random",
                      "level: 3",
                      "level: 4",
                      "strategy: [newest, random]",
                      "trail: {spell: [owl, bee]}",
                      "trail: {count_by: 3, steps: 5}",
                      "icons: [bee, flower]"};
    const Texts automatic{"", "", "path_width: 7mm", "path_width: 9mm, look: tubes"};
    const Texts alone{"grid: circle", "shape: heart", "reveal: diamond",
                      "path_width: 8mm, shape: [star, house]"};
    const std::string keys = sized ? joined({random.pick(kinds), "size: 8x7"}, ", ")
                             : random.chance(0.2)
                                 ? random.pick(alone)
                                 : joined({random.pick(kinds), random.pick(automatic)}, ", ");
    return "{" + joined({"count: 2", keys, random.pick(Texts{"", "per_page: 2"})}, ", ") + "}";
}

struct RandomBook {
    RandomBook(int number, bool sized) : random(Random().derive(number)) {
        top = fmt::format("version: {}\n{}\n{}\n", versions()[number % versions().size()].number,
                          random.pick(Texts{"", "paper: letter", "paper: a3", "orientation: landscape",
                                            "paper: a3\nprint: booklet"}),
                          random.pick(Texts{"", "template: book", "template: minimal"}));
        // The tiny mazes repeat, so that settling repeats is part of every row.
        sections = {random_section(random, sized), "{count: 3, size: 2x3, algorithm: wilson}",
                    random_section(random, sized)};
    }

    // Nothing if the book is refused.
    Mazes mazes(const Texts& settings = {}, const std::optional<std::string>& pupil = {}) const {
        const Planned book(config(), "7", settings, pupil);
        Mazes all;
        if (book.faults.failed()) return all;
        for (const Entry& entry : book.plan.entries) {
            const Puzzle puzzle = make_puzzle(entry.blueprint, entry.stream, entry.chosen.attempt);
            std::string maze = fmt::format("{:x} {} {}", puzzle.maze.digest(), puzzle.ends->start.cell,
                                           puzzle.ends->finish.cell);
            for (const Label& label : puzzle.labels)
                maze += label.on_route ? fmt::format(" {}@{}", label.text, label.cell) : "";
            all[{book.plan.packets[entry.packet].pupil != nullptr
                     ? book.plan.packets[entry.packet].pupil->name
                     : "",
                 entry.section->position}]
                .push_back(maze);
        }
        return all;
    }

    std::string config() const { return top + "sections: [" + joined(sections, ", ") + "]\n"; }

    Random random;
    std::string top;
    Texts sections;
};

// Calls `check` with books that are accepted, and their mazes.
template <class Check>
void for_random_books(int count, bool sized, Check check) {
    int accepted = 0;
    for (int number = 0; number < count; ++number) {
        RandomBook book(number, sized);
        const Mazes mazes = book.mazes();
        CAPTURE(book.config());
        if (mazes.empty()) continue;
        check(book, mazes);
        ++accepted;
    }
    CHECK(accepted >= count / 2);
}

// A change may make a book impossible, as a long title does where path_width is exact; but seldom.
void check_changes_nothing(int books, bool sized, const Texts& changes) {
    std::map<std::string, int> tried;
    for_random_books(books, sized, [&](const RandomBook& book, const Mazes& mazes) {
        for (const std::string& change : changes) {
            const Mazes after = book.mazes({change});
            CAPTURE(change);
            if (!after.empty()) CHECK(after == mazes);
            tried[change] += after.empty() ? 0 : 1;
        }
    });
    for (const auto& [change, times] : tried) {
        CAPTURE(change);
        CHECK(times >= books / 4);
    }
}

void check_promise(int books) {
    SECTION("text, looks and the pages around the mazes change no maze") {
        check_changes_nothing(
            books, false,
            {"title=The very long and winding book of mazes for every rainy afternoon of the school year",
             "title=", "subtitle=Autumn", "author=Oak Class", "sections.1.title=Warm-up", "language=fr",
             "language=th", "style.font=Noto Serif", "style.wall_colour=navy", "answers=none",
             "answers={place: separate, per_page: 9}", "blank_backs=true", "cover=true", "contents=false",
             "front_pages=[belongs-to]"});
    }
    SECTION("a right-to-left language changes only mazes with ends: reading") {
        for_random_books(books, false, [](const RandomBook& book, const Mazes& /*mazes*/) {
            const Mazes arabic = book.mazes({"defaults.ends=corners", "language=ar"});
            if (!arabic.empty()) CHECK(arabic == book.mazes({"defaults.ends=corners"}));
        });
    }
    SECTION("with a size, no change to the page changes a maze") {
        check_changes_nothing(
            books, true,
            {"paper=legal", "orientation=landscape", "margin=8mm", "template=book", "defaults.per_page=4",
             "print=booklet", "style.text_size=14pt", "style.wall_width=2pt", "defaults.path_width=6mm"});
    }
    SECTION("a pupil's mazes do not depend on the others") {
        for_random_books(books, false, [](const RandomBook& book, const Mazes& without_class) {
            const Mazes three = book.mazes({"class.pupils=[Amina, Ben, Mai]"});
            if (three.empty()) return;
            CHECK(three.at({"Ben", 0}) != without_class.at({"", 0}));
            for (const Mazes& other : {book.mazes({"class.pupils=[Mai, Zoë, Ben]"}),
                                       book.mazes({"class.pupils=[Amina, Ben, Mai]", "seed=7"}, "Ben")}) {
                for (int section = 0; section < 3; ++section)
                    CHECK(other.at({"Ben", section}) == three.at({"Ben", section}));
            }
        });
    }
    SECTION("a higher count or a new section changes no earlier maze") {
        for_random_books(books, false, [](RandomBook& book, const Mazes& mazes) {
            const Mazes more = book.mazes({"sections.3.count=3"});
            CHECK(std::ranges::equal(std::span(more.at({"", 2})).first(2),
                                     std::span(mazes.at({"", 2})).first(2)));
            CHECK(more.at({"", 1}) == mazes.at({"", 1}));

            book.sections.emplace_back("{count: 4, size: 2x3, algorithm: wilson}");
            Mazes longer = book.mazes();
            longer.erase({"", 3});
            CHECK(longer == mazes);

            book.sections.insert(book.sections.begin() + 1, "{size: 4}");
            const Mazes moved = book.mazes();
            CHECK(moved.at({"", 0}) == mazes.at({"", 0}));
            CHECK(moved.at({"", 3}) != mazes.at({"", 2}));
        });
    }
}

}  // namespace

TEST_CASE("a change leaves the mazes that the manual says it leaves") { check_promise(10); }

TEST_CASE("a change leaves the mazes that the manual says it leaves, over many books", "[.full]") {
    check_promise(120);
}

TEST_CASE("what the manual says may change an automatic size does change one") {
    const std::string config = with_section("path_width: 3mm");
    const auto size_after = [&](const Texts& settings) {
        return Planned(config, "7", settings).plan.entries.at(0).blueprint.lazy_board->size();
    };
    for (const char* change :
         {"paper=letter", "orientation=landscape", "margin=8mm", "template=minimal", "defaults.per_page=2",
          "print=booklet", "style.text_size=14pt", "style.wall_width=2pt", "style.heading=none",
          "style.header=\"\"", "style.gutter=1cm", "defaults.icons=[bee, flower]"}) {
        CAPTURE(change);
        CHECK(size_after({change}) != size_after({}));
    }
}

TEST_CASE("pupils who share a name have their mazes by their order among themselves") {
    const auto digests = [](const std::string& pupils) {
        const Planned book(with_section("size: 9", "class: {pupils: " + pupils + "}"));
        return std::pair(book.plan.entries.front().chosen.digest, book.plan.entries.back().chosen.digest);
    };
    CHECK(digests("[Ben, Mai, Ben]") == digests("[Ben, Ben]"));
    CHECK(digests("[Ben]").first == digests("[Ben, Ben]").first);
}

}  // namespace mazebook

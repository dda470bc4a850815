// A book as its config describes it, with every default filled in. Lengths are points.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/fault.h"
#include "base/geometry.h"
#include "paint/style.h"
#include "plan/kind_spec.h"
#include "plan/scene.h"
#include "plan/version.h"
#include "puzzle/recipe.h"
#include "roster/class_list.h"

namespace mazebook {

// A value that moves evenly over a section's `count`. A fixed value has the same at both ends.
struct Ramp {
    double from = 0;
    double to = 0;
};

enum class Shade : std::uint8_t { distance, order };

// One maze of a section that is drawn afresh.
struct Redraw {
    int turn = 0;              // among the section's mazes, from 0
    std::vector<bool> pupils;  // by place in the class; empty for everyone
    bool is_single = false;    // it names one pupil, who then no longer shares their group's mazes
};

struct SectionSpec {
    int position = 0;      // in `sections`, from 0
    std::uint64_t id = 1;  // of its random stream
    std::string title;
    int count = 1;                          // for each method
    std::vector<Method> methods{Method{}};  // the entries of a list of algorithms or strategies
    bool captioned = false;                 // `algorithm` or `strategy` was a list
    MazeOptions options;
    std::optional<Ramp> level;
    std::optional<Ramp> path_width;
    std::vector<ShapeSource> shapes;        // used in turn
    std::vector<SectionKind> kinds;         // in the order of their table
    std::vector<IconPair> icons;            // used in turn
    std::vector<std::string> instructions;  // used in turn
    bool has_own_instruction = false;       // and not one from `defaults`, which cannot be about its puzzle
    std::vector<Scene> scenes;              // used in turn; each is fitted to this section
    std::vector<MazeOptions> grids;         // used in turn in place of `options`, where `grid` is a list
    std::optional<Shade> shade;
    bool guide = false;
    bool has_scenery = false;
    std::vector<ImageSource> scenery;  // in place of the scenes'
    std::optional<bool> fair;          // none leaves it to the version and the level
    std::optional<bool> code;          // none leaves it to the kind
    int per_page = 1;
    std::vector<Redraw> redraws;
    Places places;  // by section key, those from `defaults` too
    // By place in the class; both are empty for a section that everyone gets. One whose words or questions
    // differ between groups is a SectionSpec for each, all with one `position`.
    std::vector<bool> audience;
    std::vector<bool> named_singly;  // in `for`

    const MazeOptions& options_at(int turn) const {
        return grids.empty() ? options : grids[turn % grids.size()];
    }
    bool is_for(std::size_t pupil) const { return audience.empty() || audience[pupil]; }
};

// For each pupil.
inline std::int64_t mazes_in(const SectionSpec& section) {
    return section.count * std::ssize(section.methods);
}

// Null for a plain maze, with or without additions.
inline const KindType* replacing_kind(const SectionSpec& section) {
    for (const SectionKind& kind : section.kinds) {
        if (kind.type->role == KindType::Role::replaces_maze) return kind.type;
    }
    return nullptr;
}

inline bool has_rows(const SectionSpec& section) {
    const KindType* const kind = replacing_kind(section);
    return kind != nullptr && kind->is_row;
}

inline bool has_answer(const SectionSpec& section) {
    return section.options.ends != EndsChoice(EndsRule::none) && !has_rows(section);
}

struct ClassSpec {
    std::vector<Pupil> pupils;              // never empty
    std::vector<std::string> groups;        // in the order of their first pupils
    std::vector<std::string> other_groups;  // with `changes`, those of any book
    std::shared_ptr<const ClassList> list;  // every row; those not left out are `pupils`, as they were read
    bool same_mazes = false;
    Places places;  // by `class` key
};

// An entry of `front_pages` or `back_pages`.
struct ExtraPage {
    enum class Kind : std::uint8_t { text, belongs_to, blank, certificate };
    Kind kind = Kind::text;
    std::string title;
    std::string text;  // may hold line breaks
    std::optional<ImageSource> image;
    Place place;
};

enum class AnswersPlace : std::uint8_t { back, separate, none };
enum class PrintMode : std::uint8_t { one_sided, two_sided, booklet, kdp, poster };

// As a config writes them, in that order.
constexpr std::array<std::string_view, 5> kPrintModeNames{"one-sided", "two-sided", "booklet", "kdp",
                                                          "poster"};
enum class Stock : std::uint8_t { white, cream, premium_colour, standard_colour };

constexpr bool is_for_colour(Stock stock) { return stock != Stock::white && stock != Stock::cream; }

// `cover` as a map.
struct CoverSpec {
    std::optional<ImageSource> image;
    std::string blurb;  // may hold line breaks
    std::optional<Colour> colour;
    bool lettering = true;
    Places places;
};

// Pages of puzzles are laid out as on one large sheet, and printed in parts. Other pages take a sheet each.
struct PosterSpec {
    GridSize sheets;
    Style style;  // the book's, with type that suits that size
};

struct BookSpec {
    const Version* version = versions().data();
    std::string config_name;   // the config's file name, without folder or ending
    std::string series_name;   // the `books` entry's name, or empty
    std::string series_label;  // that name as it is printed
    std::string title;
    std::string subtitle;
    std::string author;
    std::string seed;
    std::string language = "en";  // the name of its file
    std::string region;
    std::string currency;    // its code, where the config gives one
    std::string paper_name;  // for the summary: "a4", "6x9in"
    Extent paper;            // with `orientation` applied
    double growth = 1;       // of a puzzle's type and marks, on large paper
    Style style;
    std::vector<ExtraPage> front_pages;
    std::vector<ExtraPage> back_pages;
    bool blank_backs = false;
    AnswersPlace answers = AnswersPlace::back;
    std::optional<int> answers_per_page;  // only where the config's `answers` gives it
    bool marking = false;                 // if there is anything to mark
    PrintMode print = PrintMode::one_sided;
    std::optional<PosterSpec> poster;
    Stock stock = Stock::white;
    bool black_ink = false;
    std::optional<CoverSpec> cover;
    std::optional<ClassSpec> class_set;
    std::vector<SectionSpec> sections;
    Places places;  // by top-level key

    // Of each page of puzzles.
    int puzzle_sheets() const { return poster ? poster->sheets.columns * poster->sheets.rows : 1; }
    const Style& puzzle_style() const { return poster ? poster->style : style; }
    // As a file of its own.
    bool has_wraparound() const { return cover && print == PrintMode::kdp; }
};

}  // namespace mazebook

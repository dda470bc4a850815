// How pages look: a template with the config's `style` laid over it, and the printed words.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "base/colour.h"
#include "base/fault.h"
#include "base/image_source.h"
#include "base/numerals.h"

namespace mazebook {

// A language's file, with the `words` of the template and the style laid over it.
struct Words {
    std::string start;
    std::string finish;
    std::string name;
    std::string date;
    std::string maze;    // $number
    std::string page;    // $number
    std::string packet;  // $number
    std::string seed;    // $seed
    std::string level;
    std::string answers;
    std::string everyone;
    std::string contents;
    std::string belongs_to;
    std::string certificate;
    std::string awarded;
    std::string solved;
    std::string signature;
    std::string solve;
    std::string trace;
    std::string code;
    std::string code_letters;
    std::string marking;
    std::string sheet;  // $row, $column
    std::string assemble;
    std::string order;
    std::string dead_ends;     // $number
    std::string route_length;  // $number
    std::string effort;        // $number
    // In place of the language's own.
    std::optional<std::string> times_sign;
    std::optional<std::string> divide_sign;
    std::optional<std::string> decimal_mark;
    std::map<std::string, std::string> of_kinds;  // those that each kind of puzzle lists in its row

    const std::string& of(const std::string& key) const { return of_kinds.at(key); }
};

struct FontChoice {
    std::string family;          // or
    std::filesystem::path file;  // a .ttf, .otf or .ttc file, as it opens from the current folder
};

enum class Heading : std::uint8_t {
    banner,   // a worksheet's: the header large, and the section's title beneath
    running,  // a book's: one small line
    none,
};

// Each field is the template key of the same name. Lengths are points.
struct Style {
    FontChoice font;
    FontChoice heading_font;
    double text_size = 0;      // the base of the scale of type and spacing
    double min_text_size = 0;  // long text shrinks to this, and then wraps

    Colour text_colour;
    Colour accent_colour;  // headings, rules, arrows and level marks
    Colour wall_colour;
    Colour ground_colour;
    Colour solution_colour;
    std::optional<PictureStyle> pictures;  // `auto` is none, until the book settles it

    double margin = 0;  // the config's own `margin` overrides it
    double gutter = 0;  // added on the bound side, so left and right pages mirror each other

    std::optional<double> wall_width;  // `auto` is none: it follows the cell
    double wall_weight = 0;            // an automatic wall's share of the cell, written as a percentage
    double min_path_width = 0;
    int cells = 0;  // of a maze with no size and no level

    Heading heading = Heading::banner;
    // These may hold $title, $subtitle, $author, $section, $page, $seed, $pupil, $name, $initial and $book.
    std::string header;
    std::string footer;
    std::optional<std::string> instruction;  // `auto` is none: the language's line for the kind of maze

    bool name_line = false;
    bool date_line = false;
    bool show_page = false;
    bool show_seed = false;  // false with `print: kdp`, unless the user's own template or style sets it
    bool show_level = false;
    bool show_stats = false;

    bool cover =
        false;  // the config's own `cover` overrides it; false with `print: kdp` unless that is given
    bool contents = false;  // the config's own `contents` overrides it
    bool title_page = false;
    bool section_openers = false;
    bool characters = false;
    int answers_per_page = 0;

    Words words;
    std::string language;  // its code; from the config's `language`
    bool right_to_left = false;
    bool black_ink = false;  // from the config's `ink`
    Numerals numerals;       // from the config's `language` and `digits`

    Places places;  // the keys that the user's own template or style gave
};

}  // namespace mazebook

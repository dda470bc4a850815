// Every maze and every page of a book, settled before any is drawn.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "paint/kind_painter.h"
#include "paint/marks.h"
#include "plan/arrangement.h"
#include "plan/spec.h"
#include "puzzle/search.h"

namespace mazebook {

// One pupil's pages. A book with no class is one packet.
struct Packet {
    const Pupil* pupil = nullptr;
    std::string label;  // the pupil's name, or "Packet 7"
    std::string tag;    // "Packet 7" again, where two pupils have one name
    std::string initial;
    // Whose random streams its mazes come from: the pupil's, or with `same_mazes` their group's.
    std::string owner;
    // Packets with the same set have the same mazes. It is the owner, unless a section names this pupil.
    std::string maze_set;
    bool is_shared = false;  // the set is a group's, or everyone's
    std::size_t place_in_class = 0;
};

// Where a maze is drawn.
struct Placement {
    int document = 0;
    int face = 0;  // from 1
    Gauge gauge;
    Transform to_page;
};

// One maze of one packet.
struct Entry {
    const SectionSpec* section = nullptr;
    int packet = 0;
    int number = 0;     // within the packet, from 1
    int turn = 0;       // within the section, from 0
    int redraws = 0;    // how often `redraw` names it
    int original = 0;   // the first entry with this very maze: itself, unless `same_mazes` shares it
    std::string scene;  // its name

    Blueprint blueprint;
    std::vector<std::shared_ptr<const KindPainter>> painters;  // of the section's kinds, in their order
    Random stream;
    std::optional<double> shown_level;  // before any adjustment
    std::optional<double> path_width;
    Icons icons;
    Colour ground;
    std::shared_ptr<const Image> artwork;  // of an illustrated maze
    std::shared_ptr<const Scenery> scenery;
    std::string instruction;  // above this maze, where it is not the page's

    int folio = 0;  // of its puzzle's page
    Placement puzzle;
    std::optional<Placement> answer;
    SearchResult chosen;
};

enum class PageKind : std::uint8_t {
    blank,
    cover,
    title,
    contents,
    opener,
    extra,
    puzzles,
    answers,
    wraparound,
    marking
};

struct ContentsLine {
    std::string title;
    const SectionSpec* section = nullptr;  // null for the answers
    int page = 0;                          // among its document's pages
};

struct Page {
    PageKind kind = PageKind::blank;
    std::optional<int> packet;  // none on a page of answers for more than one pupil
    const SectionSpec* section = nullptr;
    std::vector<int> entries;
    Arrangement arrangement;
    const ExtraPage* extra = nullptr;
    std::shared_ptr<const Image> image;
    std::vector<ContentsLine> lines;
    std::vector<std::vector<int>> rows;  // of a marking sheet: entries of one packet

    int folio = 0;  // the printed number, which starts again in each packet
    int face = 0;   // of a sheet, from 1: the page as a PDF viewer counts it
    double x = 0;   // of its left edge on that face

    const Style& style(const BookSpec& spec) const {
        return kind == PageKind::puzzles ? spec.puzzle_style() : spec.style;
    }
    // How many faces it takes, from `face` on.
    int sheets(const BookSpec& spec) const { return kind == PageKind::puzzles ? spec.puzzle_sheets() : 1; }
};

// A file: the book, its separate answers, its wraparound cover, or its marking sheet.
struct Document {
    enum class Role : std::uint8_t { book, answers, cover, marking };

    Role role = Role::book;
    std::vector<Page> pages;              // in reading order
    std::vector<std::vector<int>> faces;  // the pages on each
};

struct FaceNumber {
    int document = 0;
    int face = 0;  // from 1
};

struct Plan {
    const BookSpec* spec = nullptr;
    double inner_margin = 0;
    std::vector<Packet> packets;
    std::vector<Entry> entries;  // in reading order
    std::int64_t cells = 0;      // of them all
    std::vector<Document> documents;
    std::vector<std::shared_ptr<const Image>> characters;  // the book's own, if its template shows them
};

}  // namespace mazebook

// What a section says under the key of a kind of puzzle. kinds/table.cpp lists the kinds.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/fault.h"
#include "base/geometry.h"
#include "base/image_source.h"

namespace mazebook {

class Kind;
class KindPainter;
class SourceCache;
struct MazeOptions;
struct Packet;
struct SectionSpec;

struct KindType {
    enum class Role : std::uint8_t { replaces_maze, adds_to_maze };

    std::string_view key;
    Role role = Role::adds_to_maze;
    // Two kinds may share a section if either names the other.
    std::vector<std::string_view> goes_with;
    bool walls_only = false;       // the puzzle shows nothing but its walls and ends
    bool needs_forks = true;       // so it cannot go with `route: tracing`
    bool has_boxes = false;        // and no walls
    bool has_own_luck = false;     // heading for the finish does not solve it, so `fair` cannot judge it
    bool keeps_grid = false;       // so a scene may not change it
    bool is_row = false;           // across the page, with no caption, story or answer of its own
    std::string_view exported_as;  // the name of a list that the data of every maze has; or empty
    // Keys that mean nothing to it. Those in `defaults` are meant for other sections, and are skipped.
    std::vector<std::string_view> skips;
};

// A kind as one maze has it.
struct PreparedKind {
    std::shared_ptr<const Kind> kind;
    std::shared_ptr<const KindPainter> painter;
};

struct PlacedText {
    std::string text;
    Place place;
};

class KindSpec {
public:
    KindSpec() = default;
    KindSpec(const KindSpec&) = delete;
    KindSpec& operator=(const KindSpec&) = delete;
    virtual ~KindSpec() = default;

    // Changes the defaults that do not suit it, among the keys that `places` lacks.
    virtual void set_defaults(MazeOptions& /*options*/, const Places& /*places*/) const {}
    // Reports each of the section's ordinary keys that it cannot go with.
    virtual void check(const SectionSpec& section, Faults& faults) const = 0;
    // For the section's maze of that number, from 0. Throws a Refusal.
    virtual PreparedKind prepare(const SectionSpec& section, int turn, const Packet& packet,
                                 SourceCache& sources) const = 0;

    // The user's own, which may hold $name, $initial and $book.
    virtual std::vector<PlacedText> texts() const { return {}; }
    virtual std::vector<ImageSource> images() const { return {}; }
    // What mazebook chose for the user, such as the names of pictures, who should check it.
    virtual std::vector<std::string> supplied_words() const { return {}; }
    // The length of a list whose entries the mazes take in turn.
    virtual std::size_t turns() const { return 0; }
    // For a section that gives none.
    virtual std::optional<int> usual_per_page(const SectionSpec& /*section*/, Extent /*page*/) const {
        return {};
    }
    virtual std::optional<int> usual_count(int /*per_page*/) const { return {}; }
    // The proportions that its slots should suit; none if its mazes take theirs. `plain` is a plain maze's.
    virtual std::optional<double> slot_aspect(const SectionSpec& /*section*/,
                                              std::optional<double> plain) const {
        return plain;
    }
};

struct SectionKind {
    const KindType* type = nullptr;
    std::shared_ptr<const KindSpec> spec;
};

}  // namespace mazebook

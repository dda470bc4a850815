// The tree that YAML becomes: plain values that remember where they were written.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/fault.h"

namespace mazebook {

struct Node {
    enum class Kind : std::uint8_t { empty, scalar, list, map };

    Kind kind = Kind::empty;
    std::string text;            // a scalar as typed: nothing is a number until a key asks for one
    std::vector<Node> children;  // of a list or a map, in order
    Place place;
    std::string key;  // as typed; an item of a list has the list's, for messages
    Place key_place;
    std::string comment;   // the start of a "#" comment straight after it, which may have been meant as text
    bool aliased = false;  // a top-level value that an alias repeats
    std::shared_ptr<const std::filesystem::path> folder;  // where a path written here starts

    bool is_empty() const { return kind == Kind::empty; }
    bool is_scalar() const { return kind == Kind::scalar; }
    bool is_list() const { return kind == Kind::list; }
    bool is_map() const { return kind == Kind::map; }
    // Whether it is this word, in any spelling.
    bool says(std::string_view word) const;

    // Of a map, by any spelling of the key. Null if it is absent or this is no map.
    const Node* find(std::string_view name) const;
    Node* find(std::string_view name);
    void erase(std::string_view name);
    void set_key(const std::string& name, const Place& where);
};

// The nodes in a tree. Long text counts as several, so that the number bounds the memory that copies take.
std::int64_t node_count(const Node& node);
// The map `top`, after the keys of the map `base` that it lacks.
Node laid_over(const Node& base, Node top);

}  // namespace mazebook

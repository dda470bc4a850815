// The shapes and trails that a book's sections name, each prepared once.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "book/plan.h"
#include "grid/silhouette.h"
#include "puzzle/trail.h"

namespace mazebook {

// Its mazes are made from the pupil's name.
bool is_personal(const SectionSpec& section);

// Both calls throw a Refusal.
class Supplies {
public:
    Supplies(const BookSpec& spec, const Typesetter& typesetter, const Artist& artist)
        : spec_(spec), typesetter_(typesetter), artist_(artist) {}

    std::shared_ptr<const Silhouette> silhouette(const ShapeSource& source, const Packet& packet);
    // For the section's maze of that number, from 0.
    std::shared_ptr<const Trail> trail(const SectionSpec& section, int turn, const Packet& packet);

private:
    const BookSpec& spec_;
    const Typesetter& typesetter_;
    const Artist& artist_;
    std::map<std::pair<const Image*, std::string>, std::shared_ptr<const Silhouette>> silhouettes_;
    std::map<std::pair<int, std::vector<std::string>>, std::shared_ptr<const Trail>> trails_;
};

}  // namespace mazebook

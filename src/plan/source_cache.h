// The shapes and trails that a book's sections name, each prepared once.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "frame/image_reader.h"
#include "grid/silhouette.h"
#include "plan/plan.h"
#include "puzzle/trail.h"

namespace mazebook {

// Its mazes are made from the pupil's name.
bool is_personal(const SectionSpec& section);

// Both calls throw a Refusal.
class SourceCache {
public:
    SourceCache(const BookSpec& spec, const Typesetter& typesetter, const ImageReader& images)
        : spec_(spec), typesetter_(typesetter), images_(images) {}

    std::shared_ptr<const Silhouette> silhouette(const ShapeSource& source, const Packet& packet);
    // For the section's maze of that number, from 0.
    std::shared_ptr<const Trail> trail(const SectionSpec& section, int turn, const Packet& packet);

private:
    const BookSpec& spec_;
    const Typesetter& typesetter_;
    const ImageReader& images_;
    std::map<std::pair<const Image*, std::string>, std::shared_ptr<const Silhouette>> silhouettes_;
    std::map<std::pair<int, std::vector<std::string>>, std::shared_ptr<const Trail>> trails_;
};

}  // namespace mazebook

// A section's `trail`.
#pragma once

#include <utility>

#include "kinds/trail/trail.h"
#include "plan/kind_spec.h"

namespace mazebook {

class TrailSpec final : public KindSpec {
public:
    TrailSpec(TrailSource source, Place place, bool sets_count = false,
              std::vector<std::string> supplied = {})
        : source_(std::move(source)),
          place_(std::move(place)),
          sets_count_(sets_count),
          supplied_(std::move(supplied)) {}

    const TrailSource& source() const { return source_; }

    void check(const SectionSpec& section, Faults& faults) const override;
    PreparedKind prepare(const SectionSpec& section, int turn, const Packet& packet,
                         SourceCache& sources) const override;
    std::vector<PlacedText> texts() const override;
    std::vector<ImageSource> images() const override;
    std::vector<std::string> supplied_words() const override { return supplied_; }
    std::size_t turns() const override;
    std::optional<int> usual_count(int /*per_page*/) const override {
        return sets_count_ ? std::optional(static_cast<int>(turns())) : std::nullopt;
    }

private:
    TrailSource source_;
    Place place_;
    bool sets_count_;
    std::vector<std::string> supplied_;
};

}  // namespace mazebook

// A section's `trail`.
#pragma once

#include <utility>

#include "plan/kind_spec.h"
#include "puzzle/kinds/trail.h"

namespace mazebook {

class TrailSpec final : public KindSpec {
public:
    TrailSpec(TrailSource source, Place place) : source_(std::move(source)), place_(std::move(place)) {}

    const TrailSource& source() const { return source_; }

    void check(const SectionSpec& section, Faults& faults) const override;
    PreparedKind prepare(int turn, const Packet& packet, SourceCache& sources) const override;
    std::vector<PlacedText> texts() const override;
    std::size_t turns() const override;

private:
    std::shared_ptr<const Trail> trail_of(const std::vector<std::string>& texts,
                                          const SourceCache& sources) const;

    TrailSource source_;
    Place place_;
};

}  // namespace mazebook

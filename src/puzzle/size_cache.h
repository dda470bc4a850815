// Remembers what is costly to work out about a recipe at a size. It never changes a result.
#pragma once

#include <map>
#include <memory>
#include <tuple>
#include <vector>

#include "puzzle/blueprint.h"
#include "puzzle/sample.h"

namespace mazebook {

class SizeCache {
public:
    explicit SizeCache(StopToken stop = {}) : stop_(stop) {}

    // With no target yet. Throws a Refusal if the ends cannot be placed.
    Blueprint blueprint(const Recipe& recipe, GridSize size, const Places& places);
    const Sample& sample(const Blueprint& blueprint);

private:
    using Shape = std::shared_ptr<const Silhouette>;
    using Kinds = std::vector<std::shared_ptr<const Kind>>;

    std::map<std::tuple<GridKind, GridSize, EndsChoice, bool, Shape, bool, bool>,
             std::shared_ptr<const LazyBoard>>
        boards_;
    std::map<std::tuple<const LazyBoard*, Kinds, Method, double, double, RouteRule>, Sample> samples_;
    StopToken stop_;
    std::int64_t cells_kept_ = 0;
};

}  // namespace mazebook

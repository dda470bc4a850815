// Remembers what is costly to work out about a recipe at a size. It never changes a result.
// Any thread may ask for blueprints and samples.
#pragma once

#include <any>
#include <atomic>
#include <exception>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <typeindex>
#include <vector>

#include "puzzle/blueprint.h"
#include "puzzle/sample.h"

namespace mazebook {

class OverBudget : public std::exception {};

class SizeCache {
public:
    explicit SizeCache(StopToken stop = {}) : stop_(stop) {}

    // With no target yet. Throws a Refusal if the ends cannot be placed.
    Blueprint blueprint(const Recipe& recipe, GridSize size, const Places& places);
    // False where blueprint() would throw a ThinShape.
    bool has_doors(const Recipe& recipe, GridSize size, const Places& places);
    const Sample& sample(const Blueprint& blueprint);

    // One object for each key. Boards and samples know a shape or a kind by its address, so only books that
    // share the object share those.
    template <class T, class Key, class Make>
    std::shared_ptr<const T> shared(const Key& key, const Make& make) {
        using Objects = std::map<Key, std::shared_ptr<const T>>;
        std::any& objects = objects_.try_emplace(typeid(Objects), Objects()).first->second;
        std::shared_ptr<const T>& object = std::any_cast<Objects&>(objects)[key];
        if (!object) object = make();
        return object;
    }

    template <class T, class Key>
    std::shared_ptr<const T> shared(const Key& key) {
        return shared<T>(key, [&] { return std::make_shared<T>(key); });
    }

    // Work is counted in cells carved, or their equal. Any that would go over the budget throws OverBudget
    // instead.
    std::int64_t work() const { return work_; }
    void set_budget(std::optional<std::int64_t> most) { budget_ = most; }
    void charge(std::int64_t work);

private:
    struct SampleKey {
        const LazyBoard* board = nullptr;
        Recipe recipe;  // without what is known not to change its candidates
        auto operator<=>(const SampleKey&) const = default;
    };

    // A thread that finds another making it waits for that one.
    struct KnownBoard {
        std::mutex making;
        std::shared_ptr<const LazyBoard> board;
        std::atomic<bool> is_thin = false;
    };
    struct KnownSample {
        std::mutex making;
        std::optional<Sample> sample;
    };

    template <class Map>
    auto& entry_in(Map& map, const typename Map::key_type& key) {
        const std::scoped_lock lock(maps_);
        return map[key];
    }

    std::mutex maps_;
    std::map<BoardSpec, KnownBoard> boards_;
    std::map<SampleKey, KnownSample> samples_;
    std::map<std::type_index, std::any> objects_;
    std::atomic<std::int64_t> work_ = 0;
    std::optional<std::int64_t> budget_;
    StopToken stop_;
    std::atomic<std::int64_t> cells_kept_ = 0;
};

}  // namespace mazebook

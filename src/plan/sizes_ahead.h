// Cutting a shape and sampling a level are slow. So the sizes of a run's first mazes are worked out side by
// side, for planning to find in the cache.
#pragma once

#include <deque>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/workers.h"
#include "plan/entries.h"
#include "plan/source_cache.h"

namespace mazebook {

// It reports no fault, since planning meets each again. It does the same work on any number of threads, since
// what is cached costs a later trial nothing, and so changes which advice is given.
class SizesAhead {
public:
    // `pupil` is the name after --pupil.
    void add(const BookSpec& spec, const std::optional<std::string>& pupil, const PlanningContext& context);
    void run(const Workers& workers, int threads, const std::function<void()>& checkpoint);

private:
    struct Book {
        SourceCache sources;
        std::vector<Packet> packets;
    };
    struct Order {
        Book* book = nullptr;
        const SectionSpec* section = nullptr;
        const Packet* packet = nullptr;
        int turn = 0;
    };

    void add_section(Book& book, const SectionSpec& section);
    void size_next();

    std::deque<Book> books_;
    std::vector<Order> orders_;
    std::mutex describing_;
    std::size_t described_ = 0;
    std::set<BlueprintKey> taken_;
};

}  // namespace mazebook

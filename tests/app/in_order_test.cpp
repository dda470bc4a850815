#include "app/in_order.h"

#include <atomic>
#include <numeric>

#include "support/catch.h"

namespace mazebook {

TEST_CASE("results come in order, and are never made far ahead", "[short]") {
    for (const int jobs : {1, 2, 7}) {
        for (const int window : {1, 2, 5, 64}) {
            std::vector<int> taken;
            std::atomic<int> made = 0;
            int lead = 0;
            in_order(
                300, jobs, window,
                [&](int number) {
                    ++made;
                    return number;
                },
                [&](int number, int result) {
                    lead = std::max(lead, made - number);
                    taken.push_back(result);
                });
            std::vector<int> expected(300);
            std::iota(expected.begin(), expected.end(), 0);
            CHECK(taken == expected);
            CHECK(lead <= window + 1);
        }
    }
}

TEST_CASE("what either side throws stops the work and comes out", "[short]") {
    const auto fail_at_40 = [](int number, auto... /*result*/) {
        return number == 40 ? throw std::range_error("40") : 0;
    };
    const auto succeed = [](auto... /*anything*/) { return 0; };
    CHECK_THROWS_AS(in_order(1000, 3, 4, fail_at_40, succeed), std::range_error);
    CHECK_THROWS_AS(in_order(1000, 3, 4, succeed, fail_at_40), std::range_error);
}

}  // namespace mazebook

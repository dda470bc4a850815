// The four operations on whole numbers, and what is built of them.
#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "maths/draft.h"

namespace mazebook::maths {
namespace {

int table_for(Drafter& d) { return d.tier() == 1 ? d.one_of({2, 5, 10}) : d.from_to(3, 12); }

// Each digit is multiplied alone, and its tens are lost.
int product_without_carries(int number, int by) {
    int product = 0;
    for (int place = 1; number > 0; number /= 10, place *= 10)
        product += place * (number < 10 ? number * by : number % 10 * by % 10);
    return product;
}

Drafted with_remainder(Drafter& d) {
    const int by = d.from_to(3, 9);
    const int times = d.from_to(3, 15);
    const int left = d.from_to(1, by - 1);
    const auto answer = [](int quotient, int remainder) { return Number(100 * quotient + remainder, 100); };
    Draft draft{d.sum("# : #", {by * times + left, by}),
                answer(times, left),
                {times, answer(times + 1, by - left), answer(times, by - left)},
                Form::remainder};
    for (const int other : {left - 1, left + 1}) {
        if (other > 0 && other < by) draft.misses.push_back(answer(times, other));
    }
    // 6 r 7 makes up 37 ÷ 5 too, though it is unfinished. So does another topic's 7 2/5.
    draft.accepts = [=](Number number) {
        if (number == Number(by * times + left, by)) return true;
        const std::int64_t code = number.top * 100 / number.bottom;
        return code / 100 * by + code % 100 == by * times + left;
    };
    return draft;
}

Drafted factor_or_multiple(Drafter& d) {
    if (d.one_in(2)) {
        const int factor = d.from_to(3, 12);
        const int number = factor * d.from_to(2, 6);
        return Draft{.text = d.phrase("factor", number),
                     .answer = factor,
                     .slips = {2 * number, number - factor},
                     .accepts = [=](Number other) { return other > 0 && (number / other).is_whole(); }};
    }
    const int number = d.one_of({4, 6, 7, 8, 9, 10, 12});
    const int multiple = number * d.from_to(2, 7);
    return Draft{.text = d.phrase("multiple", number),
                 .answer = multiple,
                 .slips = {{number, 2}, {number, 3}, 10 + number, 20 + number},
                 .accepts = [=](Number other) { return (other / number).is_whole(); }};
}

std::string bracketed(const Drafter& d, int number) { return d.sum(number < 0 ? "(#)" : "#", {number}); }

Drafted product_of_negatives(Drafter& d) {
    const int a = d.from_to(2, 9) * (d.one_in(2) ? 1 : -1);
    const int b = d.from_to(2, 9) * (a < 0 && !d.one_in(4) ? d.one_of({-1, -1, 1}) : -1);
    if (d.one_in(2)) {
        return Draft{
            d.sum("# * ", {a}) + bracketed(d, b), a * b, {-a * b, a + b}, Form::integer, std::abs(a)};
    }
    return Draft{d.sum("# : ", {a * b}) + bracketed(d, b), a, {-a, a * b - b}, Form::integer};
}

}  // namespace

Drafted adding(Drafter& d) {
    const int a = d.from_to(d.by_tier(2, 13, 115), d.by_tier(15, 79, 789));
    const int b = d.from_to(d.by_tier(2, 13, 115), d.by_tier(9, 59, 589));
    const int total = a + b;
    if (d.tier() == 1) {
        if (total > 20) return {};
        // Counting on from the number itself; taking away.
        return Draft{
            d.sum("# + #", {a, b}), total, {total - 1, without_carries(a, b), std::abs(a - b), total + 1}};
    }
    if (a % 10 + b % 10 < 10) return {};
    return Draft{.text = d.sum("# + #", {a, b}),
                 .answer = total,
                 .slips = {total - 10, without_carries(a, b), total + d.by_tier(0, 10, 90)},
                 .step = 10,
                 .misses = {total - 1, total + 1}};
}

Drafted subtracting(Drafter& d) {
    const int a = d.from_to(d.by_tier(5, 31, 302), d.by_tier(20, 98, 987));
    const int b = d.from_to(d.by_tier(2, 12, 104), d.tier() == 1 ? std::min(9, a - 1) : a - 6);
    const int rest = a - b;
    if (d.tier() == 1)
        return Draft{d.sum("# - #", {a, b}), rest, {smaller_from_larger(a, b), rest + 1, a + b, rest - 1}};
    if (a % 10 >= b % 10) return {};
    // Borrowing and not paying back; a nought where the digit will not go.
    return Draft{.text = d.sum("# - #", {a, b}),
                 .answer = rest,
                 .slips = {smaller_from_larger(a, b), rest + 10, rest - rest % 10, rest - 10},
                 .misses = {rest - 20}};
}

Drafted multiplying(Drafter& d) {
    if (d.tier() == 3) {
        const int number = d.one_in(3) ? d.from_to(102, 249) : d.from_to(13, 98);
        const int by = d.from_to(3, 9);
        const int product = number * by;
        if (number % 10 * by < 10) return {};
        return Draft{d.sum("# * #", {number, by}),
                     product,
                     {product_without_carries(number, by), product + number, product - by, product + by},
                     Form::whole,
                     10};
    }
    const int table = table_for(d);
    const int by = d.from_to(d.by_tier(1, 3, 0), 12);
    const int product = table * by;
    const bool is_turned = d.one_in(2);
    return Draft{d.sum("# * #", {is_turned ? table : by, is_turned ? by : table}),
                 product,
                 {product - table, product + table, table + by, product - by, product + by},
                 Form::whole,
                 table};
}

Drafted dividing(Drafter& d) {
    if (d.tier() == 3) return with_remainder(d);
    const int table = table_for(d);
    const int times = d.from_to(d.by_tier(1, 3, 0), 12);
    return Draft{
        d.sum("# : #", {table * times, table}), times, {times + 1, times - 1, table * times - table, table}};
}

Drafted factors(Drafter& d) {
    if (d.tier() == 1) return factor_or_multiple(d);
    // A box's four links can be factors of every number up to 9, so tier 2 has a few beyond.
    const int common = d.tier() == 2 && d.one_in(12) ? 11 + 2 * d.from_to(0, 1)
                                                     : d.from_to(d.by_tier(0, 3, 2), d.by_tier(0, 9, 12));
    const int first = d.from_to(2, 5);
    const int second = d.from_to(first + 1, 7);
    if (std::gcd(first, second) > 1) return {};
    const int a = common * first;
    const int b = common * second;
    const int lowest = a * second;
    if (d.tier() == 2) {
        // A common multiple; a factor of only one.
        return Draft{.text = d.phrase("common_factor", a, b),
                     .answer = common,
                     .slips = {lowest, first, second, a, 2 * common},
                     .accepts = [=](Number other) { return other > 0 && (common / other).is_whole(); }};
    }
    if (d.one_in(2))
        return Draft{d.phrase("hcf", a, b), common, {lowest, {common, 2}, {common, 3}, b - a, first, second}};
    if (lowest > 120) return {};
    return Draft{d.phrase("lcm", a, b),
                 lowest,
                 {common, a * b, 2 * lowest, lowest - a, lowest - b},
                 Form::whole,
                 common};
}

Drafted negatives(Drafter& d) {
    if (d.tier() == 3) return product_of_negatives(d);
    const int a = d.from_to(d.by_tier(-9, -12, 0), d.by_tier(9, 12, 0));
    const int b = d.from_to(2, d.by_tier(9, 12, 0)) * (d.tier() == 2 && !d.one_in(4) ? -1 : 1);
    const bool adds = d.one_in(2);
    const int answer = adds ? a + b : a - b;
    if (a == 0 || answer == 0 || (a > 0 && b > 0 && answer > 0)) return {};
    // The sign is dropped; the step goes the wrong way; nought is counted as a step.
    const int other_way = adds ? a - b : a + b;
    return Draft{d.sum(adds ? "# + " : "# - ", {a}) + bracketed(d, b),
                 answer,
                 {-answer, other_way, -other_way},
                 Form::integer};
}

Drafted powers(Drafter& d) {
    const int sort = d.from_to(0, d.by_tier(2, 4, 5));
    if (sort == 3 || sort == 4) {
        const int root = d.from_to(d.by_tier(0, 3, 9), d.by_tier(0, 12, 20));
        return Draft{d.sum("sqrt(#)", {root * root}), root, {{root * root, 2}, 2 * root, root - 1, root + 1}};
    }
    if (sort == 5) {
        const int a = d.from_to(2, 9);
        const int b = d.from_to(2, 5);
        return Draft{d.sum("#^# + #^#", {a, 2, b, 2}),
                     a * a + b * b,
                     {2 * a + 2 * b, (a + b) * (a + b), a * a + 2 * b}};
    }
    const int exponent = sort == 0 || (sort == 1 && d.tier() == 3) ? d.from_to(3, d.by_tier(3, 3, 6)) : 2;
    const int base = exponent == 2 ? d.from_to(d.by_tier(2, 3, 11), d.by_tier(12, 15, 20))
                                   : d.from_to(1, d.by_tier(5, 6, 10));
    const int power = power_of(base, exponent);
    if (power > 1'000 || power == base * exponent) return {};
    Draft draft{d.sum("#^#", {base, exponent}), power, {base * exponent, base + exponent}};
    draft.slips.insert(draft.slips.end(), {power + power / base, power - power / base});
    if (exponent > 2) draft.slips.insert(draft.slips.end(), {power / base, power * base});
    return draft;
}

Drafted order_of_operations(Drafter& d) {
    const int a = d.from_to(2, 12);
    const int b = d.from_to(2, 6);
    const int c = d.from_to(2, 6);
    switch (d.from_to(d.by_tier(0, 2, 5), d.by_tier(2, 5, 8))) {
        case 0: return Draft{d.sum("# + # * #", {a, b, c}), a + b * c, {(a + b) * c, a + b + c, a * b + c}};
        case 1:
            return Draft{d.sum("# - # * #", {a + b * c, b, c}), a, {(a + b * c - b) * c, a + b * c - b - c}};
        case 2: return Draft{d.sum("# + # : #", {a * c, b * c, c}), a * c + b, {a + b, a + b * c}};
        case 3:
            return Draft{
                d.sum("(# + #) * #", {a, b, c}), (a + b) * c, {a + b * c, a * c + b, (a + b) * (c + 1)}};
        case 4: return Draft{d.sum("# - (# + #)", {a + b + c, b, c}), a, {a + 2 * c, a + c}};
        case 5:
            return Draft{
                d.sum("# : # * #", {a * b * c, b, c}), a * c * c, {a, a * c, a * c + c}, Form::whole, c};
        case 6: return Draft{d.sum("# + #^#", {a, b, 2}), a + b * b, {(a + b) * (a + b), a + 2 * b}};
        case 7:
            return Draft{d.sum("# * #^#", {c, b, 2}), c * b * b, {c * b * c * b, 2 * c * b}, Form::whole, c};
        default:
            return Draft{d.sum("(# - #)^#", {a + b, a, 2}), b * b, {(a + b) * (a + b) - a * a, 2 * b, b}};
    }
}

}  // namespace mazebook::maths

#include "keys/numbered_books.h"

#include "base/text.h"
#include "keys/values/plain.h"

namespace mazebook {
namespace {

struct NumberedBooks {
    int count = 0;
    std::string name = "Book $number";
};

const Group<NumberedBooks>& numbered_books_keys() {
    constexpr int kMostBooks = 5'000;
    static const Group<NumberedBooks> keys = [] {
        Group<NumberedBooks> group("`{count: 12, name: Week $number}`", "numbered_books");
        group.add(&NumberedBooks::count, count_value(kMostBooks, "numbered books"),
                  {.name = "count", .help = "How many books", .example = "12", .required = true});
        group.add(
            &NumberedBooks::name, name_value(),
            {"name", "Each book's name, in which `$number` counts from 1", "`Book $number`", "Week $number"});
        return group;
    }();
    return keys;
}

}  // namespace

const Form& numbered_books_form() { return numbered_books_keys().form(); }

Node numbered_books(const Node& map, Reading& reading) {
    if (map.find("count") == nullptr) {
        throw wrong_value(
            map, {.wording = "a list of books"},
            "Start each book on a line of its own, with a dash and a space: - name: week-1. Or number "
            "them: {count: 12, name: Week $number}");
    }
    NumberedBooks books;
    const KeysRead read = numbered_books_keys().read(map, books, reading);
    const Place& place = read.places.of("name");
    if (books.count > 1 && !mentions(books.name, "number")) {
        throw Refusal(place, "the books would all have one name",
                      "Put $number in it, as in \"name: Week $number\".");
    }
    Node list{.kind = Node::Kind::list, .place = map.place, .key = map.key, .key_place = map.key_place};
    for (int number = 1; number <= books.count; ++number) {
        const Node name{.kind = Node::Kind::scalar,
                        .text = substituted(books.name, {{"number", std::to_string(number)}}),
                        .place = place,
                        .key = "name",
                        .key_place = place};
        list.children.push_back({.kind = Node::Kind::map,
                                 .children = {name},
                                 .place = map.place,
                                 .key = map.key,
                                 .key_place = map.key_place});
    }
    return list;
}

}  // namespace mazebook

// Groups, `for`, numbered books, and whose rows a file of words gives.
#include "config/loading.h"
#include "plan/section_sources.h"

namespace mazebook {
namespace {

constexpr const char* kGrouped =
    "class: {pupils: [Amina, Ben, Mai], groups: {Red: [Amina, Ben], Blue: Mai}}\n";
constexpr const char* kSpellFile = "sections:\n  - trail: {spell: {file: words.csv}}\n";

// For each section, the initials of those who get it.
std::vector<std::string> audiences(const BookSpec& book) {
    std::vector<std::string> all;
    for (const SectionSpec& section : book.sections) {
        all.emplace_back();
        for (std::size_t at = 0; at < book.class_set->pupils.size(); ++at) {
            if (section.is_for(at)) all.back() += book.class_set->pupils[at].name.front();
        }
    }
    return all;
}

std::vector<std::string> words_for(const BookSpec& book, std::size_t pupil) {
    std::vector<std::string> words;
    for (const SectionSpec& section : book.sections) {
        if (!section.is_for(pupil)) continue;
        for (const PlacedText& word : texts_of(section)) {
            if (!word.text.empty()) words.push_back(word.text);
        }
    }
    return words;
}

Loaded loaded_with_words(const std::string& config, const std::string& words) {
    const ConfigFolder folder;
    folder.write("words.csv", words);
    return folder.load(config);
}

}  // namespace

TEST_CASE("for names groups and pupils in any case, and everyone undoes a default", "[short]") {
    const BookSpec book = book_of(std::string(kGrouped) + R"(defaults: {for: Blue}
sections: [{for: red}, {for: [Blue, ben]}, {for: everyone}, {count: 2}]
)");
    CHECK(audiences(book) == std::vector<std::string>{"AB", "BM", "ABM", "M"});
    CHECK(book.class_set->groups == std::vector<std::string>{"Red", "Blue"});
}

TEST_CASE("a for that matches nobody, and a pupil with no mazes, are faults") {
    const std::string grouped = kGrouped;
    check_faults({
        {grouped + "sections:\n  - count: 1\n  - for: Rde\n", 4, "Did you mean \"Red\""},
        {grouped + in_section("for: Red"), 3, "Mai has no mazes"},
        {in_section("for: Red"), 2, "there is no \"class\""},
        {"class: {pupils: [Al Li, Al Fox]}\n" + in_section("for: Al"), 3, "2 pupils are called \"Al\""},
        {at_top("class: {pupils: [Al, Bo], groups: {Red: Al, Blue: [Al, Bo]}}"), 1, "in the groups twice"},
        {at_top("class: {pupils: [Al, Bo], groups: {Red: Cy}}"), 1, "there is no pupil \"Cy\""},
        {at_top("class: {pupils: [Al, Bo], groups: Group}"), 1, "goes with \"file\""},
        {at_top("class: {pupils: [Al], leave_out: Al}"), 1, "leaves no pupils"},
    });
}

TEST_CASE("name_order comes from the version, and called and leave_out correct a class") {
    const ConfigFolder folder;
    folder.write("class.txt", "SMITH John\nJONES Mary Ann\nKAY Ann\n");
    const auto first_name = [&](const std::string& keys) {
        return folder.load(at_top(keys)).books.at(0).class_set->pupils.front().name;
    };
    CHECK(first_name("class: {file: class.txt}") == "John SMITH");
    CHECK(first_name("version: 2\nclass: {file: class.txt}") == "SMITH John");
    CHECK(first_name("version: 2\nclass: {file: class.txt, name_order: most-lines}") == "John SMITH");
    CHECK(first_name("class: {file: class.txt, name_order: given-first}") == "SMITH John");

    const BookSpec book = book_of(
        at_top("class: {pupils: [Tom, Mary Ann Lee], leave_out: Tom, called: {Mary Ann Lee: Mary Ann}}"));
    REQUIRE(book.class_set->pupils.size() == 1);
    CHECK(book.class_set->pupils[0].name == "Mary Ann Lee");
    CHECK(book.class_set->pupils[0].given_name == "Mary Ann");
}

TEST_CASE("numbered books are the list that they stand for") {
    const Loaded numbered = loaded(at_top("books: {count: 2, name: Week $number}"));
    const Loaded listed = loaded(at_top("books: [{name: Week 1}, {name: Week 2}]"));
    REQUIRE(numbered.books.size() == 2);
    for (const std::size_t at : {0, 1})
        CHECK(written_out(numbered.books[at]) == written_out(listed.books.at(at)));
    check_faults({{at_top("books: {count: 2, name: Week}"), 1, "Put $number in it"},
                  {at_top("books: {count: 0}"), 1, "count"}});
}

TEST_CASE("each book and group gets its own rows of a file of words, and a maze for each", "[short]") {
    using Words = std::vector<std::string>;
    const Loaded term = loaded_with_words(
        std::string(kGrouped) + "books: {count: 2, name: Week $number}\n" + kSpellFile,
        "Word,Group,Book\nship,red,1\nshadow,Blue,1\nshelf,Blue,1\nrain,,week 2\nthe,Red,\n");
    INFO(said(term.faults));
    REQUIRE(term.faults.all().empty());
    CHECK(words_for(term.books.at(0), 0) == Words{"ship", "the"});
    CHECK(words_for(term.books.at(0), 2) == Words{"shadow", "shelf"});
    CHECK(words_for(term.books.at(1), 1) == Words{"rain", "the"});
    CHECK(words_for(term.books.at(1), 2) == Words{"rain"});
    CHECK(term.books[1].sections.at(0).count == 2);
    CHECK(term.books[1].sections.at(1).count == 1);
    CHECK(loaded_with_words(std::string(kSpellFile) + "    count: 5\n", "owl\nfox\n")
              .only_book()
              .sections[0]
              .count == 5);
}

TEST_CASE("where the weeks start again, a book gets the rows under its own heading alone") {
    const Loaded term = loaded_with_words(
        std::string(kGrouped) + "books: [{name: Spring week 1}, {name: Autumn week 1}]\n" + kSpellFile,
        "Autumn week 1\nowl\nSpring week 1\nhen\n");
    REQUIRE(term.faults.all().empty());
    CHECK(words_for(term.books.at(0), 0) == std::vector<std::string>{"hen"});
    CHECK(words_for(term.books.at(1), 0) == std::vector<std::string>{"owl"});
}

TEST_CASE("a row that nobody uses, and a group with no rows, get a warning") {
    const std::string series = std::string(kGrouped) + "books: {count: 1}\n" + kSpellFile;
    const auto check_warns = [&](const std::string& words, int line, const std::string& message) {
        check_only_fault(loaded_with_words(series + "  - count: 1\n", words).faults, line, message,
                         Severity::warning);
    };
    check_warns("book,word\n1,owl\n2,fox\n2,hen\n", 3, "for the book \"2\", or 1 more row like it");
    check_warns("group,word\n,owl\nBleu,fox\n", 3, "for the group \"Bleu\"");
    check_warns("group,word\nRed,owl\n", 4, "no row for the group \"Blue\" in the book \"Book 1\"");
    CHECK(said(loaded_with_words(series, "group,word\nRed,owl\n").faults).find("Mai has no mazes") !=
          std::string::npos);
    check_faults({{in_section("trail: {spell: {file: absent.csv}}"), 2, "absent.csv"},
                  {in_section("trail: {spell: {sheet: Autumn}}"), 2, "\"file\" is missing"}});
}

TEST_CASE("for takes a packet's number, unless the groups are numbered") {
    CHECK(audiences(book_of(std::string(kGrouped) + "sections: [{}, {for: [1, Packet 3]}]")).back() == "AM");
    check_faults({{"class: {pupils: [Al, Bo, Cy], groups: {1: Al, 2: [Bo, Cy]}}\nsections: [{}, {for: 3}]", 2,
                   "there is no group or pupil \"3\""}});
}

TEST_CASE("a pupil whose group is blank or misspelt does not miss its work in silence") {
    const auto faults_of = [](const std::string& last_rows, const std::string& sections) {
        const ConfigFolder folder;
        folder.write("class.csv", "Name,Group\nAmina,Owls\nBen,Owls\nMai,Foxes\nZoe,Foxes\n" + last_rows);
        return folder.load("class: {file: class.csv, groups: Group}\nsections: [{}, " + sections + "]\n")
            .faults;
    };
    const std::string both = "{for: Owls}, {for: Foxes}";
    for (const auto& [row, words] : std::vector<std::pair<std::string, std::string>>{
             {"Tom,\n", "Tom has no group"},
             {"Tom,\nAda,\n", "Tom and Ada have no group"},
             {"Tom,Owl\n", R"(Tom has the group "Owl", and so none of the sections for "Owls")"},
             {"Tom,Owls group\n", "none of the sections for \"Owls\""},
             {"Tom,Fox\nAda,fox\n", "none of the sections for \"Foxes\""},
             {"Tom,Olws\n", "none of the sections for \"Owls\""}}) {
        check_only_fault(faults_of(row, both), 6, words, Severity::warning);
    }
    check_only_fault(faults_of("Tom,Owl\n", "{for: Owl}"), 2, "Amina and Ben have the group",
                     Severity::warning);
    CHECK(faults_of("Tom,\n", "{count: 2}").all().empty());
    CHECK(faults_of("Tom,\n", "{for: [Owls, Tom]}").all().empty());
    CHECK(faults_of("Tom,Owl\n", "{for: [Owls, Owl]}").all().empty());
    CHECK(faults_of("Tom,Hares\n", both).all().empty());
    CHECK(
        faults_of("Tom,Set A\nAda,Set B\nAl,Table 1\nBo,Table 2\n", "{for: [Set A, Table 1]}").all().empty());
    book_of("class: {pupils: [Al, Bo, Cy], groups: {Support: Al}}\nsections: [{}, {for: Support}]");
}

TEST_CASE("naming a child who has gone from the file is a warning, and changes nobody else") {
    const ConfigFolder folder;
    folder.write("class.txt", "Amina Odhiambo\nBen Li\n");
    const auto with = [&](const std::string& class_keys, const std::string& section_keys) {
        return folder.load("class: {file: class.txt, " + class_keys + "}\n" +
                           in_section("{level: 3, " + section_keys + '}'));
    };
    for (const char* keys : {"leave_out: [Tom Hale]", "keep: Tom Hale", "adjust: {Tom Hale: 1}",
                             "called: {Tom Hale: Tommy}", "groups: {Red: [Amina, Ben, Tom Hale]}"}) {
        const Loaded config = with(keys, "");
        check_only_fault(config.faults, 1, "\"Tom Hale\"", Severity::warning);
        CHECK(config.books.at(0).class_set->pupils.size() == 2);
    }
    check_only_fault(with("leave_out: 3", "").faults, 1, "row 3", Severity::warning);
    check_only_fault(with("leave_out: Amnia", "").faults, 1, "Did you mean \"Amina\"", Severity::warning);
    for (const char* whose : {"pupil: Tom Hale", "pupil: 3", "group: Red"}) {
        const Loaded config = with("", std::string("redraw: [{place: 1, ") + whose + "}]");
        check_only_fault(config.faults, 3, "so this does nothing", Severity::warning);
        CHECK(config.books.at(0).sections.at(0).redraws.at(0).pupils == std::vector{false, false});
    }
}

}  // namespace mazebook

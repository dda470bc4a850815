#include "roster/name_columns.h"

#include <algorithm>

#include "base/pattern.h"
#include "base/spelling.h"
#include "base/text.h"
#include "roster/pupil_names.h"

namespace mazebook {
namespace {

constexpr std::size_t kRowsSearched = 40;
constexpr std::size_t kColumnsSearched = 300;
constexpr std::size_t kLongestHeader = 200;

// "Pupil's Name (required)" and "pupils_name" give the same.
std::string header_word(std::string_view cell) {
    static const Pattern ignored(R"((?<=\S)\s*+\([^()]*+\)$|[^\pL\pM\pN])");
    return cell.size() > kLongestHeader ? "" : ignored.replaced(folded(cell), "");
}

struct Candidates {
    std::vector<std::size_t> whole;
    std::vector<std::size_t> given;
    std::vector<std::size_t> particle;  // the "van der" of a Dutch name
    std::vector<std::size_t> family;

    bool any() const { return !whole.empty() || !given.empty() || !family.empty(); }
};

Candidates candidates_in(const Row& header) {
    static const std::string whose = "^(?:(?:student|pupil|child|learner)s?)?(?:legal)?";
    static const Pattern whole(
        whose +
        "(?:(?:full|display)?names?|last(?:name)?first(?:name|middle)?|"
        "surnameforename|(?:name)?(?:first|last)(?:and)?(?:last|first)(?:name)?)$|" +
        "^(?:(?:student|pupil|learner)s?|children|nameof(?:the)?(?:student|pupil|child|"
        "learner)|nom|nomcomplet|élèves?|nombres?|"
        "nombrecompleto|nombreyapellidos?|alumn[oa]s?|estudiantes?|nome|nomecompleto|"
        "alun[oa]s?|schüler(?:in)?|naam|leerling|"
        "imięinazwisko|uczeń|фио|имя|jina|姓名|氏名|名前|ชื่อ|ชื่อนามสกุล|नाम|الاسم|שם)$");
    static const Pattern given(whose +
                               "(?:(?:first|given|fore|christian)names?|fname)$|"
                               "^(?:prénom|prenom|vorname|voornaam|roepnaam|imię|שםפרטי)$");
    static const Pattern family(whose +
                                "(?:(?:last|family|sur)names?|lname|(?:last|surname)initial)$|"
                                "^(?:primer|segundo)?apellido(?:[12]|[pm]aterno)?$|"
                                "^(?:nomdefamille|nachname|familienname|apellidos?|cognome|sobrenome|apelido|"
                                "achternaam|nazwisko|фамилия|นามสกุล|שםמשפחה)$");
    Candidates found;
    std::optional<std::size_t> first;
    std::optional<std::size_t> last;
    for (std::size_t column = 0; column < std::min(header.cells.size(), kColumnsSearched); ++column) {
        const std::string word = header_word(header.cells[column]);
        if (whole.found_in(word)) found.whole.push_back(column);
        if (given.found_in(word)) found.given.push_back(column);
        if (family.found_in(word)) found.family.push_back(column);
        if (word == "tussenvoegsel" || word == "voorvoegsel") found.particle.push_back(column);
        if (word == "first" || word == "given") first = column;
        if (word == "last" || word == "family") last = column;
    }
    // Alone, "Last" could as well be somebody's name.
    if (first && found.given.empty() && (last || !found.family.empty())) found.given.push_back(*first);
    if (last && found.family.empty() && !found.given.empty()) found.family.push_back(*last);
    return found;
}

// A column headed "Student" may hold numbers, and one headed "Name" may be empty.
void keep_columns_of_names(std::vector<std::size_t>& columns, std::span<const Row> body) {
    static const Pattern word_without_digits(R"(^[^@]*?(?:^|\s)\pL[^\s\pN@]*+(?:\s|$))");
    body = body.first(std::min(body.size(), kRowsSearched));
    std::erase_if(columns, [&](std::size_t column) {
        return std::ranges::none_of(body, [&](const Row& row) {
            const std::string_view cell = row.cell(column);
            return cell.size() <= kLongestHeader && word_without_digits.found_in(cell);
        });
    });
}

// Whether, in most rows, the cell of `whole` has the words of the cell of `part` in it.
bool mostly_includes(std::span<const Row> body, std::size_t whole, std::size_t part) {
    static const Pattern separator(R"([\s,]+)");
    const auto padded = [](std::string_view text) {
        return ' ' + separator.replaced(folded(text), " ") + ' ';
    };
    body = body.first(std::min(body.size(), kRowsSearched));
    const auto is_filled = [&](const Row& row) {
        return !row.cell(whole).empty() && !row.cell(part).empty();
    };
    const auto includes = [&](const Row& row) {
        return is_filled(row) && padded(row.cell(whole)).find(padded(row.cell(part))) != std::string::npos;
    };
    return 2 * std::ranges::count_if(body, includes) >= std::ranges::count_if(body, is_filled);
}

}  // namespace

Pupil NameColumns::pupil_in(const Row& row) const {
    std::vector<std::string> family_parts;
    family_parts.reserve(family.size());
    for (const std::size_t column : family) family_parts.emplace_back(row.cell(column));
    const std::string_view first = given ? row.cell(*given) : "";
    if (!whole || row.cell(*whole).empty()) return pupil_called(first, joined(family_parts, " "));

    Pupil pupil = pupil_called(row.cell(*whole));
    if (!first.empty()) pupil.given_name = pupil_called(first, "").given_name;
    return pupil;
}

std::optional<std::size_t> find_header(std::span<const Row> rows, const std::vector<std::string>& wanted) {
    std::optional<std::size_t> best;
    for (std::size_t at = 0; at < std::min(rows.size(), kRowsSearched); ++at) {
        const Row& row = rows[at];
        // The widest, because a title above the header may say "Pupils" too.
        if (best && row.cells.size() <= rows[*best].cells.size()) continue;
        // Below a header of some width, a cell that says "Student" is somebody's role.
        if (best && rows[*best].cells.size() > 2) break;
        if (wanted.empty() ? candidates_in(row).any() : positions_of(row, wanted).size() == wanted.size())
            best = at;
    }
    return best;
}

std::optional<NameColumns> columns_under(const Row& header, std::span<const Row> body) {
    Candidates found = candidates_in(header);
    for (auto* columns : {&found.whole, &found.given, &found.family}) keep_columns_of_names(*columns, body);
    if (found.given.size() > 1 || found.family.size() > 1) return std::nullopt;

    NameColumns columns;
    if (!found.given.empty()) columns.given = found.given.front();
    if (!found.family.empty()) {
        columns.family = found.particle;
        columns.family.push_back(found.family.front());
        if (columns.given) return columns;
    }
    if (found.whole.size() > 1 || (found.whole.empty() && !columns.given)) return std::nullopt;
    if (found.whole.empty()) return columns;

    // Beside "Vorname" or "Surname", "Name" is the other half, unless it already holds both.
    const std::size_t name = found.whole.front();
    if (columns.given && !mostly_includes(body, name, *columns.given)) {
        columns.family = {name};
    } else if (!columns.family.empty() && !mostly_includes(body, name, columns.family.back())) {
        columns.given = name;
    } else {
        columns.whole = name;
    }
    return columns;
}

NameColumns columns_at(const std::vector<std::size_t>& positions) {
    if (positions.size() == 1) return {.whole = positions.front()};
    return {.given = positions.front(), .family = {positions.begin() + 1, positions.end()}};
}

std::vector<std::size_t> positions_of(const Row& header, const std::vector<std::string>& wanted) {
    const auto cells = std::span(header.cells).first(std::min(header.cells.size(), kColumnsSearched));
    std::vector<std::size_t> positions;
    for (const std::string& name : wanted) {
        auto found = std::ranges::find(cells, name);
        const std::string word = header_word(name);
        if (found == cells.end() && !word.empty()) found = std::ranges::find(cells, word, header_word);
        if (found != cells.end()) positions.push_back(found - cells.begin());
    }
    return positions;
}

}  // namespace mazebook

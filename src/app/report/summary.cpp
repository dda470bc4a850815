#include "app/report/summary.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/paths.h"
#include "base/text.h"
#include "maze/effort.h"
#include "plan/margins.h"

namespace mazebook {
namespace {

std::string row_text(const SummaryRow& row) { return fmt::format("  {:<8}{}\n", row.label, row.text); }

// Compares the words, since two numbers may differ only in digits that are not shown.
std::string from_to(const std::string& first, const std::string& last) {
    return first == last ? first : fmt::format("{} to {}", first, last);
}

std::string files_of(const BookSummary& book) {
    std::vector<std::string> files;
    for (const DocumentSummary& document : book.documents) {
        if (document.paths.empty()) continue;
        files.push_back(fmt::format(
            "{} ({})", from_to(path_text(document.paths.front()), path_text(document.paths.back())),
            counted(document.pages, "page")));
    }
    return listed(files);
}

// The scale's formula goes on below 1, but a negative level would only puzzle.
std::string level_text(double level) { return level < 0.9 ? "under 1" : fmt::format("{:.1f}", level); }

std::string mazes_of(const BookSummary& book) {
    if (book.mazes == 0) return {};
    std::string text = counted(book.mazes, "maze");
    if (book.levels) {
        const std::string least = level_text(book.levels->least);
        const std::string most = level_text(book.levels->most);
        text += fmt::format(", {} {}", least == most ? "level" : "levels", from_to(least, most));
    }
    return text + fmt::format(", paths {} wide", from_to(in_millimetres(book.path_widths.least),
                                                         in_millimetres(book.path_widths.most)));
}

// The first and last name show a wrong column of a class list before any paper is spent.
std::string pupils_of(const BookSummary& book) {
    if (book.pupils.empty()) return {};
    const std::string count = counted(std::ssize(book.pupils), "pupil");
    if (book.pupils.size() == 1) return fmt::format("{}, {}", count, book.pupils.front());
    return fmt::format("{}, from {} to {}", count, book.pupils.front(), book.pupils.back());
}

std::string first_few(std::vector<std::string> items) {
    constexpr std::size_t kMostListed = 8;
    if (items.size() > kMostListed) {
        const std::size_t more = items.size() - kMostListed + 1;
        items.resize(kMostListed);
        items.back() = fmt::format("{} more", more);
    }
    return listed(items);
}

// A misspelt group shows as one more, with one pupil in it.
std::string group_sizes(const BookSummary& book) {
    std::vector<std::string> groups;
    groups.reserve(book.groups.size());
    for (const auto& [name, size] : book.groups)
        groups.push_back(fmt::format("{} in {}", size, name.empty() ? "none" : name));
    return first_few(groups);
}

std::string rows_left_out(const BookSummary& book) {
    if (book.rows_left_out == 0) return {};
    const std::string people = first_few(book.people_left_out);
    const bool are_all_people = std::ssize(book.people_left_out) == book.rows_left_out;
    return fmt::format("{} left out{}{}; `mazebook pupils` says why", with_commas(book.rows_left_out),
                       people.empty()   ? ""
                       : are_all_people ? ": "
                                        : ", with ",
                       people);
}

void summarise_class(const ClassSpec& class_set, BookSummary& summary) {
    std::map<std::string_view, int> sizes;
    for (const Pupil& pupil : class_set.pupils) ++sizes[pupil.group];
    for (const std::string& group : class_set.groups) summary.groups.emplace_back(group, sizes[group]);
    if (!class_set.groups.empty() && sizes[""] > 0) summary.groups.emplace_back("", sizes[""]);
    for (const ListRow& row : class_set.list->rows) {
        if (row.left_out.empty()) continue;
        ++summary.rows_left_out;
        if (row.is_person) summary.people_left_out.push_back(row.text);
    }
}

std::string seed_of(const BookSummary& book) {
    if (!book.seed_source.empty()) {
        return fmt::format("{} (kept from {}; another --seed gives new mazes)", book.seed,
                           path_text(book.seed_source));
    }
    if (!book.seed_is_spare) return book.seed;
    return fmt::format("{0} (picked at random; --seed {0} gives these mazes again)", book.seed);
}

std::string printing_of(const BookSummary& book) {
    if (book.wraparound)
        return "upload the first file as the interior, with no bleed, and the last as the cover";
    if (book.print == PrintMode::kdp) return "upload it as the interior, with no bleed";
    if (book.print == PrintMode::poster)
        return "one-sided; trim each sheet at its dashes, and glue it over the one before";
    if (flip_edge(book).empty()) return {};
    return fmt::format("two-sided, flipped on the {} edge{}", flip_edge(book),
                       book.print == PrintMode::booklet ? "; then fold and staple" : "");
}

void widen(std::optional<Span>& span, double value) {
    span = span ? Span{std::min(span->least, value), std::max(span->most, value)} : Span{value, value};
}

}  // namespace

BookSummary summary_of(const Edition& edition, bool as_data) {
    const BookSpec& spec = edition.spec;
    const Plan& plan = edition.plan;
    const Extent face = face_extent(spec);
    const bool seed_is_spare = !spec.places.given("seed") && edition.seed_source.empty();
    BookSummary summary{.name = spec.series_name,
                        .as_data = as_data,
                        .paper_name = spec.paper_name,
                        .print = spec.print,
                        .landscape = face.width > face.height,
                        .wraparound = spec.has_wraparound(),
                        .blank_backs = spec.blank_backs,
                        .mazes = std::ssize(edition.shown),
                        .seed = spec.seed,
                        .seed_is_spare = seed_is_spare,
                        .seed_source = edition.seed_source,
                        .could_be_newer = seed_is_spare && !spec.places.given("version")};
    for (const DocumentFiles& document : edition.documents)
        summary.documents.push_back({document.paths, static_cast<int>(document.faces.size())});
    if (!edition.crops.empty()) {
        DocumentSummary& pictures = summary.documents.front();
        summary.documents.resize(1);
        for (const CropFiles& crop : edition.crops)
            pictures.paths.insert(pictures.paths.end(), crop.paths.begin(), crop.paths.end());
        pictures.pages = static_cast<int>(pictures.paths.size());
    }
    for (const SectionSpec& section : spec.sections) {
        for (const SectionKind& kind : section.kinds) {
            for (std::string& word : kind.spec->supplied_words()) {
                if (std::ranges::count(summary.supplied_words, word) == 0)
                    summary.supplied_words.push_back(std::move(word));
            }
        }
    }
    std::optional<Span> widths;
    for (const int number : edition.shown) {
        const Entry& entry = plan.entries[number];
        if (entry.chosen.effort) widen(summary.levels, level_of_effort(*entry.chosen.effort));
        widen(widths, entry.puzzle.gauge.path());
        summary.exact_paths = summary.exact_paths || entry.path_width.has_value();
    }
    summary.path_widths = widths.value_or(Span{});
    for (const Packet& packet : plan.packets) {
        if (packet.pupil != nullptr) summary.pupils.push_back(packet.label);
    }
    // One pupil's reprint says nothing of the others.
    if (spec.class_set && plan.packets.size() == spec.class_set->pupils.size())
        summarise_class(*spec.class_set, summary);
    return summary;
}

std::string flip_edge(const BookSummary& book) {
    if (book.print == PrintMode::kdp || book.print == PrintMode::poster ||
        (book.print == PrintMode::one_sided && !book.blank_backs))
        return {};
    return book.print == PrintMode::booklet || book.landscape ? "short" : "long";
}

bool needs_actual_size(const BookSummary& book) {
    return book.print == PrintMode::poster || (book.exact_paths && book.print != PrintMode::kdp);
}

std::vector<SummaryRow> summary_rows(const BookSummary& book) {
    std::vector<SummaryRow> rows{{"Paper", book.paper_name + (book.landscape ? ", landscape" : "")},
                                 {"Mazes", mazes_of(book)},
                                 {"Class", pupils_of(book)},
                                 {"Groups", group_sizes(book)},
                                 {"Rows", rows_left_out(book)},
                                 {"Words", joined(book.supplied_words, ", ")},
                                 {"Seed", seed_of(book)}};
    if (!book.as_data) {
        rows.push_back({"Print", printing_of(book)});
        if (needs_actual_size(book))
            rows.push_back({"Scale", std::string("choose \"actual size\" (100%), to keep ") +
                                         (book.exact_paths ? "the paths' width" : "the sheets alike")});
    }
    std::erase_if(rows, [](const SummaryRow& row) { return row.text.empty(); });
    return rows;
}

std::string summarise(const BuildRequest& request, const std::vector<BookSummary>& books) {
    std::string text;
    for (const BookSummary& book : books) {
        const std::string files = book.as_data ? request.output : files_of(book);
        // --pages may name no page of a shorter book.
        if (files.empty() && request.pages) continue;
        text += fmt::format("{} {}\n", request.write ? "Wrote" : "Would write", files);
        for (const SummaryRow& row : summary_rows(book)) text += row_text(row);
    }
    if (std::ranges::any_of(books, &BookSummary::could_be_newer)) {
        text += row_text(
            {"Tip",
             fmt::format("add the line \"version: {}\" to the config, for better routes, shapes and pictures",
                         versions().back().number)});
    }
    if (!request.write) return text + "This was a check, so nothing was written.\n";
    if (request.manifest) text += fmt::format("Wrote the manifest {}\n", request.manifest->string());
    return text;
}

}  // namespace mazebook

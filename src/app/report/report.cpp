#include "app/report/report.h"

#include <array>

#include "app/report/json.h"
#include "app/report/summary.h"
#include "base/paths.h"
#include "base/spelling.h"
#include "config/settings.h"
#include "yaml/key_finder.h"

namespace mazebook {
namespace {

Json values_json(const Fault& fault) {
    Json values = Json::object();
    for (const auto& [name, value] : fault.values)
        values[name] = std::visit([](const auto& own) { return Json(own); }, value);
    return values;
}

// A number stays a number, where it reads back as the same text.
Json setting_json(const std::optional<std::string>& value) {
    if (!value) return {};
    Json number = Json::parse(*value, nullptr, false);
    return number.is_number() && number.dump() == *value ? number : Json(*value);
}

Json fixes_json(const Fault& fault) {
    Json fixes = Json::array();
    for (const auto& [label, settings] : fault.fixes) {
        Json& fix = fixes.emplace_back(Json{{"label", label}});
        for (const auto& [path, value] : settings) fix["set"][path] = setting_json(value);
    }
    return fixes;
}

Json fault_json(const Fault& fault, KeyFinder& keys) {
    const Place& place = fault.place;
    const std::string setting = key_of_setting(place);
    return {{"severity", fault.severity == Severity::error ? "error" : "warning"},
            {"message", fault.message},
            {"hint", text_or_null(fault.hint)},
            {"file", text_or_null(place.source && setting.empty() ? place.source->name : "")},
            {"line", place.line > 0 ? Json(place.line) : Json()},
            {"column", place.line > 0 && place.column > 0 ? Json(place.column) : Json()},
            {"key", text_or_null(setting.empty() ? keys.key_at(place) : setting)},
            {"code", fault.code},
            {"values", values_json(fault)},
            {"fixes", fixes_json(fault)}};
}

Json lines_json(const std::string& text) {
    Json lines = Json::array();
    for (const std::string_view line : split(text, '\n')) {
        if (!line.empty()) lines.push_back(line);
    }
    return lines;
}

Json span_json(const Span& span) { return {rounded(span.least, 1e3), rounded(span.most, 1e3)}; }

Json book_json(const BookSummary& book) {
    Json files = Json::array();
    for (const DocumentSummary& document : book.documents) {
        for (const std::filesystem::path& path : document.paths)
            files.push_back(
                {{"path", path_text(path)}, {"pages", document.paths.size() > 1 ? 1 : document.pages}});
    }
    Json groups = Json::array();
    for (const auto& [name, size] : book.groups)
        groups.push_back({{"name", text_or_null(name)}, {"pupils", size}});
    Json rows = Json::array();
    for (const SummaryRow& row : summary_rows(book))
        rows.push_back({{"label", row.label}, {"text", row.text}});
    return {{"name", text_or_null(book.name)},
            {"files", std::move(files)},
            {"paper", book.paper_name},
            {"landscape", book.landscape},
            {"mazes", book.mazes},
            {"levels", book.levels ? span_json(*book.levels) : Json()},
            {"path_widths", book.mazes > 0 ? span_json(book.path_widths) : Json()},
            {"pupils", book.pupils.size()},
            {"first_pupil", book.pupils.empty() ? Json() : Json(book.pupils.front())},
            {"last_pupil", book.pupils.empty() ? Json() : Json(book.pupils.back())},
            {"groups", std::move(groups)},
            {"rows_left_out", book.rows_left_out},
            {"people_left_out", book.people_left_out},
            {"seed", book.seed},
            {"seed_from", !book.seed_source.empty() ? "interior"
                          : book.seed_is_spare      ? "random"
                                                    : "config"},
            {"print", kPrintModeNames.at(static_cast<std::size_t>(book.print))},
            {"flip", text_or_null(flip_edge(book))},
            {"actual_size", needs_actual_size(book)},
            {"rows", std::move(rows)}};
}

Json class_json(const ClassReading& reading) {
    const ClassList& list = reading.list;
    Json rows = Json::array();
    for (const ListRow& row : list.rows) {
        const Pupil pupil = row.left_out.empty() ? row.pupil : Pupil{};
        rows.push_back({{"row", row.line},
                        {"text", row.text},
                        {"first_cell", text_or_null(row.left_out.empty() ? "" : row.first_cell)},
                        {"name", text_or_null(pupil.name)},
                        {"called", text_or_null(pupil.given_name)},
                        {"group", text_or_null(pupil.group)},
                        {"left_out", text_or_null(row.left_out)}});
    }
    const std::size_t pupils = list.pupils().size();
    return {{"books", reading.books},
            {"file", text_or_null(path_text(list.file))},
            {"sheet", text_or_null(list.sheet)},
            {"header_row", list.header_line ? Json(*list.header_line) : Json()},
            {"headers", list.headers},
            {"groups", reading.groups},
            {"pupils", pupils},
            {"left_out", list.rows.size() - pupils},
            {"rows", std::move(rows)}};
}

}  // namespace

std::string report_json(const BuildRequest& request, const BuildResult& result) {
    Json report{{"seed", result.files.empty() ? Json() : Json(result.files.front().seed)},
                {"files", files_json(result.files)},
                {"summary", lines_json(result.books.empty() ? "" : summarise(request, result.books))},
                {"books", Json::array()},
                {"faults", Json::array()}};
    for (const BookSummary& book : result.books) report["books"].push_back(book_json(book));
    KeyFinder keys;
    for (const Fault& fault : result.faults.all()) report["faults"].push_back(fault_json(fault, keys));
    if (result.failure) report["faults"].push_back(fault_json(*result.failure, keys));
    return dumped(report) + '\n';
}

std::string report_json(const PupilsResult& result) {
    Json report{{"classes", Json::array()}, {"summary", Json::array()}, {"faults", Json::array()}};
    for (const ClassReading& reading : result.classes) {
        report["classes"].push_back(class_json(reading));
        report["summary"].push_back(class_total(reading));
    }
    KeyFinder keys;
    for (const Fault& fault : result.faults.all()) report["faults"].push_back(fault_json(fault, keys));
    return dumped(report) + '\n';
}

}  // namespace mazebook

#include "app/report/report.h"

#include "app/report/json.h"
#include "app/report/summary.h"
#include "base/paths.h"
#include "base/spelling.h"
#include "config/settings.h"
#include "yaml/key_finder.h"

namespace mazebook {
namespace {

Json fault_json(const Fault& fault, KeyFinder& keys) {
    const Place& place = fault.place;
    const std::string setting = key_of_setting(place);
    return {{"severity", fault.severity == Severity::error ? "error" : "warning"},
            {"message", fault.message},
            {"hint", text_or_null(fault.hint)},
            {"file", text_or_null(place.source && setting.empty() ? place.source->name : "")},
            {"line", place.line > 0 ? Json(place.line) : Json()},
            {"column", place.line > 0 && place.column > 0 ? Json(place.column) : Json()},
            {"key", text_or_null(setting.empty() ? keys.key_at(place) : setting)}};
}

Json lines_json(const std::string& text) {
    Json lines = Json::array();
    for (const std::string_view line : split(text, '\n')) {
        if (!line.empty()) lines.push_back(line);
    }
    return lines;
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
                {"faults", Json::array()}};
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

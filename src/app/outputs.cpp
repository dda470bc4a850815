#include "app/outputs.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/paths.h"
#include "base/text.h"
#include "plan/margins.h"

namespace mazebook {
namespace {

namespace fs = std::filesystem;

FileFormat format_of(const fs::path& file) {
    const std::string ending = folded(path_text(file.extension()));
    if (ending == ".svg") return FileFormat::svg;
    if (ending == ".png") return FileFormat::png;
    if (ending == ".pdf" || ending.empty()) return FileFormat::pdf;
    throw Refusal({}, fmt::format("cannot tell what to write as \"{}\"", path_text(file)),
                  "End the name after -o with .pdf, .svg or .png, or with / for a folder.");
}

// A name is the pupil's own text, and must not lead into another folder or outgrow a file's name.
std::string as_file_name(const std::string& name) {
    constexpr std::size_t kMostBytes = 100;
    std::u32string safe = code_points(name);
    std::ranges::replace_if(
        safe,
        [](char32_t c) {
            return c < U' ' || std::u32string_view(UR"(/\:*?"<>|)").find(c) != std::u32string_view::npos;
        },
        U'_');
    while (utf8(safe).size() > kMostBytes) safe.pop_back();
    return utf8(safe);
}

fs::path default_name(const Edition& edition, const BuildRequest& request) {
    const BookSpec& spec = edition.spec;
    const std::string& name = spec.series_name.empty() ? spec.config_name : spec.series_name;
    if (!request.pupil) return name + ".pdf";
    const Packet& packet = edition.plan.packets.front();
    const bool numbered = packet.pupil->name.empty();
    const auto number = packet.pupil - spec.class_set->pupils.data() + 1;
    return fmt::format("{}-{}.pdf", name, numbered ? std::to_string(number) : as_file_name(packet.label));
}

fs::path with_suffix(fs::path file, std::string_view suffix) {
    return file.replace_filename(
        fmt::format("{}{}{}", path_text(file.stem()), suffix, path_text(file.extension())));
}

void check_picture_size(const BookSpec& spec) {
    if (fits_png(side_extent(spec))) return;
    throw Refusal(spec.places.of("paper"),
                  "at 300 dpi this paper is past a PNG's limit of 150 megapixels, or 109 in a side",
                  "Write a PDF or an SVG, or use smaller paper.");
}

void name_files(Edition& edition, const fs::path& book, Faults& faults) {
    edition.format = format_of(book);
    if (edition.format == FileFormat::png) check_picture_size(edition.spec);
    for (const Document& document : edition.plan.documents) {
        const fs::path file = edition.paths.empty() ? book : with_suffix(book, "-answers");
        std::vector<fs::path>& paths = edition.paths.emplace_back();
        if (edition.format == FileFormat::pdf) {
            paths.push_back(file);
            continue;
        }
        const std::size_t digits = std::max<std::size_t>(3, std::to_string(document.sides.size()).size());
        const auto picture = [&](std::size_t side) {
            return with_suffix(file, fmt::format("-{:0{}}", side, digits));
        };
        while (paths.size() < document.sides.size()) paths.push_back(picture(paths.size() + 1));
        const fs::path next = picture(paths.size() + 1);
        std::error_code error;
        if (!fs::exists(next, error)) continue;
        faults.warn({}, fmt::format("\"{}\" is not a page of this book", path_text(next)),
                    "It may be left from a longer one. Remove it and those after it before you print.");
    }
}

// With links followed, so that two names of one file are equal.
fs::path true_name(const fs::path& path) {
    std::error_code error;
    fs::path name = fs::weakly_canonical(fs::absolute(path, error), error);
    return error ? path : name;
}

class Targets {
public:
    Targets(const std::vector<fs::path>& inputs, const fs::path& folder) : folder_(true_name(folder / ".")) {
        for (const fs::path& input : inputs) inputs_.insert(true_name(input));
    }

    void add(const fs::path& path) {
        const fs::path name = true_name(path);
        if (inputs_.contains(name)) {
            throw Refusal(
                {},
                fmt::format("\"{}\" is one of the files that the book is made from, and is never overwritten",
                            path_text(path)),
                "Choose another name for the output.");
        }
        if (!outputs_.insert(name).second) {
            throw Refusal({}, fmt::format("two files would both be written as \"{}\"", path_text(path)),
                          "Give each its own name. For several books, let -o name a folder, ending in /.");
        }
        std::error_code error;
        if (fs::is_directory(name, error)) {
            throw Refusal(
                {},
                fmt::format("\"{}\" is a folder, so no file can be written under that name", path_text(path)),
                "Choose another name for the output.");
        }
        const fs::path parent = name.parent_path();
        const bool will_exist = (folder_ / "").string().starts_with((parent / "").string());
        if (!will_exist && fs::status(parent, error).type() == fs::file_type::not_found) {
            throw Refusal({},
                          fmt::format("there is no folder \"{}\" to write \"{}\" in",
                                      path_text(path.parent_path()), path_text(path.filename())),
                          "Check its spelling, or make it first. A folder that is named alone after -o, "
                          "ending in /, is made for you.");
        }
    }

private:
    fs::path folder_;
    std::set<fs::path> inputs_;
    std::set<fs::path> outputs_;
};

}  // namespace

fs::path output_folder(const BuildRequest& request) {
    std::error_code error;
    return request.output.ends_with('/') || fs::is_directory(request.output, error) ? request.output : "";
}

void name_outputs(std::vector<Edition>& editions, const BuildRequest& request,
                  const std::vector<fs::path>& inputs, Faults& faults) {
    const fs::path folder = output_folder(request);
    const bool names_file = !request.output.empty() && folder.empty();
    Targets targets(inputs, folder);
    for (Edition& edition : editions) {
        name_files(edition, names_file ? fs::path(request.output) : folder / default_name(edition, request),
                   faults);
        for (const std::vector<fs::path>& paths : edition.paths) {
            for (const fs::path& path : paths) targets.add(path);
        }
    }
    if (request.manifest) targets.add(*request.manifest);
}

}  // namespace mazebook

#include "app/outputs.h"

#include "puzzle/ends.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/imprint.h"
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
                  "End the name after -o with .pdf, .svg or .png; with .json or .txt for the mazes as data; "
                  "or with / for a folder.");
}

// A name is the pupil's own text, and must not lead into another folder or outgrow a file's name.
std::string as_file_name(const std::string& name) {
    constexpr std::size_t kMostBytes = 100;
    std::u32string safe = code_points(without_forbidden_characters(name));
    while (utf8(safe).size() > kMostBytes) safe.pop_back();
    return utf8(safe);
}

// With a number where the name alone would be another packet's too.
std::string pupil_in_name(const Plan& plan) {
    const Packet& packet = plan.packets.front();
    if (packet.label != plan.packets.back().label) return as_file_name(packet.pupil->group);
    std::string number = std::to_string(packet.place_in_class + 1);
    if (packet.pupil->name.empty()) return number;
    return joined({as_file_name(packet.label), !packet.tag.empty() && plan.packets.size() == 1 ? number : ""},
                  "-");
}

// A part of a book has a name of its own, so that it does not replace the whole.
fs::path book_path(const Edition& edition, const BuildRequest& request, const Destination& destination) {
    if (!destination.file.empty()) return destination.file;
    const BookSpec& spec = edition.spec;
    const std::string name =
        joined({spec.series_name.empty() ? spec.config_name : portable_file_name(spec.series_name),
                request.pupil ? pupil_in_name(edition.plan) : "",
                request.pages ? "pages-" + request.pages->label() : ""},
               "-");
    return destination.folder / path_of(name + ".pdf");
}

std::string and_others(const std::vector<fs::path>& files) {
    return joined({fmt::format("\"{}\"", path_text(files.front())),
                   files.size() > 1 ? counted(std::ssize(files) - 1, "more file") : ""},
                  " and ");
}

// As it is typed on a command line.
std::string as_word(const std::string& text) {
    return text.find_first_of(" '&();") == std::string::npos ? text : '"' + text + '"';
}

fs::path with_suffix(fs::path file, std::string_view suffix) {
    return file.replace_filename(
        path_of(fmt::format("{}{}{}", path_text(file.stem()), suffix, path_text(file.extension()))));
}

void check_picture_size(const BookSpec& spec) {
    if (fits_png(face_extent(spec))) return;
    throw Refusal(spec.places.of("paper"),
                  "at 300 dpi this paper is past a PNG's limit of 150 megapixels, or 109 in a side",
                  "Write a PDF or an SVG, or use smaller paper.");
}

fs::path picture_name(const fs::path& file, std::size_t face, std::size_t faces) {
    return with_suffix(file,
                       fmt::format("-{:0{}}", face, std::max<std::size_t>(3, std::to_string(faces).size())));
}

}  // namespace

Destination destination_of(const BuildRequest& request, const Sink& sink) {
    const fs::path named = path_of(request.output);
    if (!named.has_filename() || sink.is_folder(named)) return {.folder = named};
    Destination destination{.file = named};
    const std::string ending = folded(path_text(named.extension()));
    if (ending == ".json") destination.data = DataFormat::json;
    if (ending == ".txt") destination.data = DataFormat::text;
    return destination;
}

void keep_paperback_seeds(std::vector<Edition>& editions, const BuildRequest& request, const Sink& sink,
                          Faults& faults) {
    const Destination destination = destination_of(request, sink);
    if (request.pupil || request.pages || destination.data) return;
    const auto needs_seed = [](const Edition& edition) {
        return edition.spec.print == PrintMode::kdp && !edition.spec.places.given("seed");
    };
    std::map<int, const Edition*> firsts;  // by series, the first whose seed is kept
    for (Edition& edition : editions) {
        if (!needs_seed(edition)) continue;
        const fs::path interior = book_path(edition, request, destination);
        const std::string opening = sink.opening_of(interior);
        if (const std::string seed = imprint_in(opening).seed; !seed.empty()) {
            edition.spec.seed = seed;
            edition.seed_source = interior;
            firsts.try_emplace(edition.series, &edition);
        } else if (!opening.empty()) {
            faults.warn(
                {edition.spec.places.whole.source},
                fmt::format("\"{}\" does not hold its seed, so other mazes replace its own",
                            path_text(interior)),
                R"(To keep them, put the seed from that build's summary in the config: "seed: 123456".)");
        }
    }
    // One seed must give the whole series again, with any book that is new.
    for (Edition& edition : editions) {
        const auto first = firsts.find(edition.series);
        if (!needs_seed(edition) || !edition.seed_source.empty() || first == firsts.end()) continue;
        edition.spec.seed = first->second->spec.seed;
        edition.seed_source = first->second->seed_source;
    }
}

OutputNames::OutputNames(const BuildRequest& request, const Sink& sink, const std::vector<fs::path>& inputs)
    : request_(request),
      sink_(sink),
      destination_(destination_of(request, sink)),
      targets_(sink, inputs, destination_.folder) {}

void OutputNames::add(Edition& edition, Faults& faults) {
    for (const Document& document : edition.plan.documents)
        most_faces_ = std::max(most_faces_, static_cast<int>(document.faces.size()));
    if (destination_.data && !request_.crop) {
        check_data_format(*destination_.data, edition.plan, faults);
        if (files_.empty()) add_file({destination_.file, 0, edition.spec.seed});
        return;
    }
    const fs::path book = book_path(edition, request_, destination_);
    const fs::path answers = with_suffix(book, "-answers");
    edition.format = destination_.data ? FileFormat::pdf : format_of(book);
    if (edition.format == FileFormat::png) check_picture_size(edition.spec);
    if (request_.crop) return add_crops(edition, book);
    const bool has_answers =
        std::ranges::count(edition.plan.documents, Document::Role::answers, &Document::role) > 0;
    if (has_answers && sink_.is_standard_output(book)) {
        throw Refusal(edition.spec.places.of("answers"),
                      "the answers are a second file, and standard output holds only one",
                      "Add --set answers=back or --set answers=none, or name a file after -o.");
    }
    if (edition.spec.has_wraparound() && sink_.is_standard_output(book)) {
        throw Refusal(edition.spec.places.of("cover"),
                      "the cover is a second file, and standard output holds only one",
                      "Add --set cover=false, or name a file after -o.");
    }
    const fs::path marking = with_suffix(book, "-marking");
    const bool has_marking = edition.plan.documents.back().role == Document::Role::marking;
    if (has_marking && !request_.pages && sink_.is_standard_output(book)) {
        throw Refusal(edition.spec.places.of("marking"),
                      "the marking sheet is a second file, and standard output holds only one",
                      "Add --set marking=false, or name a file after -o.");
    }
    const std::array names{book, answers, with_suffix(book, "-cover"), marking};  // by Document::Role
    for (int document = 0; document < std::ssize(edition.documents); ++document)
        add_document(edition, document,
                     names.at(static_cast<std::size_t>(edition.plan.documents[document].role)));
    if (!has_marking && edition.format == FileFormat::pdf) {
        leftovers_.push_back(
            {marking, "is not this book's marking sheet",
             "It is left from an earlier build, whose mazes may be other ones. Remove it before you mark."});
    }
    if (!has_answers) {
        leftovers_.push_back(
            {edition.format == FileFormat::pdf ? answers : picture_name(answers, 1, 1),
             "is not this book's answer key",
             "It is left from an earlier build, whose mazes may be other ones. Remove it before you print."});
    }
    const fs::path cover = edition.format == FileFormat::pdf ? names[2] : picture_name(names[2], 1, 1);
    if (!edition.spec.has_wraparound() &&
        (edition.spec.print == PrintMode::kdp || !imprint_in(sink_.opening_of(cover)).seed.empty())) {
        leftovers_.push_back({cover, "is not this book's cover",
                              "If it is left from an earlier build, its spine may be for another number of "
                              "pages. Remove it before you upload."});
    }
}

std::vector<WrittenFile> OutputNames::finish(Faults& faults) {
    if (request_.pages && request_.pages->last() > most_faces_) {
        throw Refusal(
            {},
            fmt::format("--pages names page {}, but the last page is {}", request_.pages->last(),
                        most_faces_),
            "Pages count as a PDF viewer counts them, so in a booklet each is one side of a sheet.");
    }
    if (request_.manifest) targets_.add(*request_.manifest);
    for (const auto& [config, files] : others_) {
        faults.error(
            {}, fmt::format("{} came from another config, and would be replaced", and_others(files)),
            fmt::format("Give this one a folder of its own: -o {}. If you have only renamed the config, "
                        "remove the older files.",
                        as_word(path_text(destination_.folder / path_of(config)) + '/')));
    }
    if (!other_class_.empty()) {
        faults.error(
            {}, fmt::format("{} came from another class, and would be replaced", and_others(other_class_)),
            "Give each class a folder of its own with -o, or remove the older files.");
    }
    if (!unowned_.empty() && others_.empty()) {
        faults.warn(
            {},
            fmt::format("this replaces {}, which may not have come from this config", and_others(unowned_)),
            "Files from before release 3.0 do not say. Give each series a folder of its own with -o.");
    }
    for (const auto& [file, verdict, hint] : leftovers_) {
        if (sink_.exists(file) && !targets_.has(file))
            faults.warn({}, fmt::format("\"{}\" {}", path_text(file), verdict), hint);
    }
    return std::move(files_);
}

void OutputNames::add_crops(Edition& edition, const fs::path& name) {
    if (edition.format == FileFormat::pdf) {
        throw Refusal({}, "--crop makes pictures, so it needs a name for them",
                      "Add -o NAME.png, or -o NAME.svg.");
    }
    if (edition.shown.empty())
        throw Refusal({}, "--crop makes pictures of mazes, and those pages have none",
                      "Choose other --pages.");
    for (const int number : edition.shown) {
        const fs::path puzzle = picture_name(name, number + 1, edition.plan.entries.size());
        CropFiles& files = edition.crops.emplace_back(CropFiles{number, {puzzle}});
        if (has_answer(*edition.plan.entries[number].section))
            files.paths.push_back(with_suffix(puzzle, "-answer"));
        for (const fs::path& path : files.paths) add_file({path, 1, edition.spec.seed});
    }
}

void OutputNames::add_document(Edition& edition, int document, const fs::path& name) {
    DocumentFiles& files = edition.documents[document];
    const auto add_path = [&](const fs::path& path, std::size_t pages) {
        add_file({files.paths.emplace_back(path), static_cast<int>(pages), edition.spec.seed});
    };
    if (files.faces.empty()) return;
    if (destination_.file.empty()) check_owner(name, edition);
    if (edition.format == FileFormat::pdf) return add_path(name, files.faces.size());
    const std::size_t faces = edition.plan.documents[document].faces.size();
    for (const int face : files.faces) add_path(picture_name(name, face, faces), 1);
    leftovers_.push_back(
        {picture_name(name, faces + 1, faces), "is not a page of this book",
         "It may be left from a longer one. Remove it and those after it before you print."});
}

// A series names its files after its books, so two configs can choose the same names. Two configs from
// different folders may have one name too, and then their classes tell them apart.
void OutputNames::check_owner(const fs::path& file, const Edition& edition) {
    const std::string opening = sink_.opening_of(file);
    if (opening.empty()) return;
    const Imprint older = imprint_in(opening);
    if (older.config != imprint_of(edition.plan).config) {
        (older.config.empty() ? unowned_ : others_[edition.spec.config_name]).push_back(file);
    } else if (is_of_other_class(older, edition.plan)) {
        const fs::path home = sink_.true_name(request_.configs[edition.series]).parent_path();
        if (home != sink_.true_name(file).parent_path()) other_class_.push_back(file);
    }
}

void OutputNames::add_file(WrittenFile file) {
    targets_.add(file.path);
    files_.push_back(std::move(file));
}

}  // namespace mazebook

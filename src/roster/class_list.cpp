#include "roster/class_list.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/limits.h"
#include "base/paths.h"
#include "base/pattern.h"
#include "base/spelling.h"
#include "roster/list_layout.h"
#include "roster/list_text.h"
#include "roster/pupil_names.h"

namespace mazebook {
namespace {

void check_name(const std::string& name, const Place& place, Faults& faults) {
    // Excel's plain "CSV" writes a question mark for each letter that its code page lacks.
    static const Pattern lost_letter("[?\uFFFD]");
    // A teacher's own mark, such as a star or "(left)", is not for the child's eyes.
    static const Pattern mark(R"([][<>(){}*=_|\\#~^]| [-–] |\S \S+ [0-9][0-9.,/%]*$)");
    // UTF-8 that was read as a Western code page.
    static const Pattern garbled(R"((?-i)ï»¿|[ÃÅ][\x{A0}-\x{BF}])");
    if (first_unprintable(name)) {
        throw Refusal(place, "this name holds an invisible character that cannot be printed",
                      R"(Type it again; or check the "encoding" key, and save the file as "CSV UTF-8".)");
    }
    require_one_name(name, place);
    if (garbled.found_in(name)) {
        faults.warn(place, fmt::format("{} seems to be garbled", in_quotes(name)),
                    R"(If the file is now saved as "CSV UTF-8", remove the "encoding" key.)");
    } else if (lost_letter.found_in(name)) {
        faults.warn(place, fmt::format("{} seems to have lost a letter", in_quotes(name)),
                    "Mend the name, and save the file as \"CSV UTF-8\".");
    } else if (mark.found_in(name)) {
        faults.warn(place, fmt::format("{} will be printed with its marks", in_quotes(name)),
                    "If they are notes of your own, move them to another column.");
    }
}

bool is_staff(const Row& row, const std::optional<Row>& header) {
    static const Pattern staff(
        R"(teacher|instructor|assistant|^ta$|staff|tutor|observer|parent|guardian|admin)");
    const std::vector<std::size_t> role =
        header ? positions_of(*header, {"role"}) : std::vector<std::size_t>();
    return !role.empty() && staff.found_in(row.cell(role.front()));
}

}  // namespace

std::vector<Pupil> read_class_list(std::string_view bytes, const ClassListRequest& request, Faults& faults) {
    const ListLayout layout = lay_out_list(class_list_text(bytes, request), request);
    // An export that runs over several pages repeats its header.
    const std::string header = layout.header ? layout.columns.pupil_in(*layout.header).name : "";
    std::vector<Pupil> pupils;
    std::vector<int> notes;
    // A packet may be for a table or a team, where most of the list is such.
    const auto is_team = [&](const Row& row) { return is_subheading(layout.columns.pupil_in(row).name); };
    const bool names_teams = 2 * std::ranges::count_if(layout.body, is_team) > std::ssize(layout.body);
    for (const Row& row : layout.body) {
        Pupil pupil = layout.columns.pupil_in(row);
        if (pupil.name.empty() || pupil.name == header || is_gradebook_row(pupil.name)) continue;
        if (is_staff(row, layout.header)) continue;
        if (is_note(pupil.name) || is_note(pupil.given_name) || (!names_teams && is_subheading(pupil.name))) {
            notes.push_back(row.line);
            continue;
        }
        check_name(pupil.name, row_place(request, row.line), faults);
        if (std::ssize(pupils) == limits::kPupils) throw too_many_pupils(request.places.of("file"));
        pupils.push_back(std::move(pupil));
    }
    if (pupils.empty()) {
        throw Refusal(request.places.of(request.columns.empty() ? "file" : "column"),
                      fmt::format("no pupils' names were found in \"{}\"", path_text(request.file)),
                      "Put each name on a line of its own; or name the column that holds them with the "
                      "\"column\" key.");
    }
    for (const Row& row : layout.titles) {
        faults.warn(row_place(request, row.line), "this line is left out, because it looks like a title",
                    "To be sure of what is read, put a line that says Name straight above the first pupil.");
    }
    for (const int line : notes) {
        faults.warn(row_place(request, line), "this row is left out, because it does not look like a name",
                    "Remove the row; or, if it is a pupil, leave only their name in that cell.");
    }
    return pupils;
}

}  // namespace mazebook

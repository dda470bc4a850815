// Which rows of a class list are pupils: nobody is gained or lost in silence.
#include <algorithm>

#include "roster/reading.h"

namespace mazebook {

TEST_CASE("a name that is a header in some language loses no pupil", "[short]") {
    CHECK(read_quietly(test_file("lists/header-word.txt")).names == "Amina|Ben|Carlos|Jina|Mai|Zoe");
    CHECK(read_quietly(test_file("lists/first-row-lost.csv"), {.columns = {"2", "3"}}).names ==
          "Mira Student|Tom Hale|Ada Moss");
    for (const std::string word : {"Nome", "Naam", "Aluna", "Student", "Имя", "名"}) {
        const ListRead read = read_list("Amina\nBen\nCarlos\n" + word + "\nMai\n");
        CHECK(read.names == "Amina|Ben|Carlos|" + word + "|Mai");
    }
    CHECK(read_quietly("Lee, Jina\nAli, Ben\n").names == "Jina Lee|Ben Ali");
    CHECK(read_quietly("Student, Mira\nAli, Ben\n").names == "Mira Student|Ben Ali");
    CHECK(read_quietly("Mira,Student\nTom,Hale\n", {.columns = {"1", "2"}}).names == "Mira Student|Tom Hale");
    CHECK(read_quietly("Mira Shah,Student\nTom Hale,Student\n", {.columns = {"1"}}).names ==
          "Mira Shah|Tom Hale");
    CHECK(read_quietly("1,Amina\n2,Ben\n3,Carl\n4,Jina\n").names == "Amina|Ben|Carl|Jina");
    CHECK(read_quietly("Name\nJina\nBen\n").names == "Jina|Ben");
}

TEST_CASE("a first line that may be a header or a pupil is asked about, until the config says") {
    const ListRead asked = read_list("Jina\nAmina\nBen\n");
    CHECK(asked.names == "Amina|Ben");
    CHECK_HOLDS(asked.said, "list:1: warning: this row is left out, because it looks like a header");
    CHECK(read_quietly("Jina\nAmina\nBen\n", {.keep = {{"Jina"}}}).names == "Jina|Amina|Ben");
    CHECK(read_quietly("Jina\nAmina\nBen\n", {.leave_out = {{"Jina"}}}).names == "Amina|Ben");
    CHECK(read_quietly("Namba,Jina\n1,Amina\n").names == "Amina");
    CHECK_HOLDS(read_list("Amina\nName\nBen\n").said,
                "list:1: warning: this row is left out, because it is above the header");
}

TEST_CASE("Max Marks and Mean are pupils, unless their rows are a gradebook's") {
    CHECK(read_quietly("Amina\nMax Marks\nMean\n").names == "Amina|Max Marks|Mean");
    CHECK(read_quietly("First name,Surname,Quiz\nMax,Marks,7\n").names == "Max Marks");
    CHECK(read_quietly("Name,Group\nMean,Red\n").names == "Mean");
    CHECK(read_quietly("No,Name,Quiz\n1,Mean,7\n").names == "Mean");

    const std::string marks = "Name,Quiz\nMax Marks,10\nAmina,7\n";
    CHECK(read_list(marks).names == "Amina");
    CHECK_HOLDS(read_list(marks).said, R"(If "Max Marks" is a pupil, add it to "keep")");
    CHECK(read_quietly(marks, {.keep = {{"max marks"}}}).names == "Max Marks|Amina");
}

TEST_CASE("a gradebook's dates and points are not pupils") {
    const ListRead read = read_quietly(test_file("lists/classroom-dates.csv"));
    CHECK(read.names == "Jane Doe|Bo Li");
    CHECK(read.left_out == "Date|Points");
    CHECK(read_quietly("Apellidos,Nombre,Tarea\nFecha,,1 sept\nPuntos,,10\nRuiz,Ana,9\n").names ==
          "Ana Ruiz");
    CHECK(read_quietly("Last name,First name\nDate,Kimiko\n").names == "Kimiko Date");
}

TEST_CASE("where some roles say pupil, the rest are left out and listed", "[short]") {
    const ListRead read = read_quietly(test_file("lists/staff-roles.csv"));
    CHECK(read.names == "Mira Shah|Ada Moss");
    CHECK(read.left_out == "Anil Shah|Jo Kent|Al Kent|Bo Kent|Eve Lund|Ian Lund|Kay Lund");
    CHECK(read.list.rows.at(2).left_out == "the role is \"aide\"");

    const ListRead unknown =
        read_list("Name,Role\nMira,StudentEnrollment\nJo,Cook\nEve,Student teacher\nAl,\n");
    CHECK(unknown.names == "Mira|Al");
    CHECK_HOLDS(unknown.said, "the role is \"Cook\"");
    CHECK(read_quietly("Name,Role\nMira,Narrator\nTom,Star\nAl,Raider\nEve,editingteacher\n").names ==
          "Mira|Tom|Al");
}

TEST_CASE("those who left get no packet, and nobody gets two") {
    const ListRead dropped = read_quietly(test_file("lists/dropped.csv"));
    CHECK(dropped.names == "Mira Shah|Zoe Kent");
    CHECK(dropped.left_out == "Tom Hale|Luis Reyes|Ada Moss|Bo Lund");
    const ListRead twice = read_quietly(test_file("lists/same-id-twice.csv"));
    CHECK(twice.names == "Mira Shah|Tom Hale");
    CHECK(twice.list.rows.at(1).left_out == "it has the same name and ID as row 2");

    CHECK(read_quietly("Name,Active\nMira,yes\nTom,no\n").names == "Mira");
    CHECK(read_quietly("ID,Name,Status\n7,Mira,Dropped\n7,Mira,Enrolled\n").names == "Mira");
    CHECK(read_quietly("ID,Name\n7,Ben\n8,Ben\n8,Mai\nn/a,Al\nn/a,Al\n").names == "Ben|Ben|Mai|Al|Al");
    CHECK(read_quietly("Name,Status\nMira,Absent\nTom,Left-handed\n").names == "Mira|Tom");
}

TEST_CASE("every row but the header ends as a pupil or has a reason") {
    const ListRead read =
        read_list("Oak Class\n\nName,Quiz\nAmina,7\n,8\nGirls,\nName,Quiz\nBen,9\nTotal,24\n");
    std::vector<std::string> rows;
    rows.reserve(read.list.rows.size());
    for (const ListRow& row : read.list.rows) rows.push_back(std::to_string(row.line) + ' ' + row.left_out);
    CHECK(read.list.header_line == 3);
    CHECK(rows == std::vector<std::string>{"1 it is above the header", "4 ", "5 it has no name",
                                           "6 it does not look like a name", "7 it repeats the header", "8 ",
                                           "9 it is a total, or another row of the gradebook's own"});
}

TEST_CASE("keep and leave_out take a name, a given name or the number of a row") {
    const std::string list = "Name,Status\nBen Ali,\nBen Li,\nMai Le,\nMai Le,\nTom Hale,Left\n";
    CHECK(read_quietly(list, {.keep = {{"Tom"}}, .leave_out = {{"Li, Ben"}, {"5"}}}).names ==
          "Ben Ali|Mai Le|Tom Hale");
    CHECK_HOLDS(read_list(list, {.leave_out = {{"Ben"}}}).said, "2 rows have the name \"Ben\"");
    CHECK_HOLDS(read_list(list, {.leave_out = {{"Mai Le"}}}).said, "such as 4");
    CHECK_HOLDS(read_list(list, {.keep = {{"Tom Hael"}}}).said, "Did you mean \"Tom Hale\"");
    CHECK_HOLDS(read_list(list, {.keep = {{"1"}}}).said, "row 1 of the class has no name");
    CHECK_HOLDS(read_list(list, {.keep = {{"Tom"}}, .leave_out = {{"6"}}}).said, "both kept and left out");
    CHECK_HOLDS(read_list("Amina\n", {.leave_out = {{"Amina"}}}).said, "no pupils' names");
}

TEST_CASE("groups come from a column, by its header or its number") {
    const std::string list = "Name,Reading group\nAmina,Red\nBen,\nMai,Blue\n";
    CHECK(read_quietly(list, {.groups = "reading group"}).groups == "Red|Blue");
    CHECK(read_quietly("Amina, Red\nBen, Blue\n", {.columns = {"1"}, .groups = "2"}).groups == "Red|Blue");
    CHECK(read_quietly("Lapsi,Ryhmä\nAmina,A\n", {.columns = {"1"}, .groups = "Ryhmä"}).names == "Amina");
    CHECK_HOLDS(read_list(list, {.groups = "Reading grup"}).said, "Did you mean \"Reading group\"");
    CHECK_HOLDS(read_list(list, {.groups = "Name"}).said, "holds the names");
}

TEST_CASE("the staff in a typed list get no packet, and are listed") {
    const ListRead read = read_list(
        "Oak Class\nMrs Patel\nAmina Odhiambo\nBen Li\nMr Jones (teacher)\nMai Le\nMs Shaw - Class "
        "Teacher\n");
    CHECK(read.names == "Amina Odhiambo|Ben Li|Mai Le");
    CHECK(read.left_out == "Oak Class|Mrs Patel|Mr Jones (teacher)|Ms Shaw - Class Teacher");
    CHECK(std::ranges::count(read.list.rows, true, &ListRow::is_person) == 6);
    CHECK_HOLDS(read.said, "list:2: warning: this row is left out, because it looks like a teacher's name");
    CHECK(read.list.rows.back().left_out == "the role is \"Class Teacher\"");

    for (const std::string adult :
         {"Miss J. de Souza", "Dr Okoro", "Jo Kent (TA)", "Jo Kent – teaching assistant",
          "Mrs Patel, teacher", "Frau Weber (Klassenlehrerin)", "Mme Roux", "Mwalimu Juma", "王老师"}) {
        CAPTURE(adult);
        CHECK(read_list(adult + "\nAmina\nBen\n").names == "Amina|Ben");
        CHECK(read_list("Amina\nBen\n" + adult + "\n").names == "Amina|Ben");
    }
    CHECK(read_list("Mrs Jaya Patel\nOak Class\nAmina\nBen\n").names == "Amina|Ben");
    CHECK(read_quietly("Mrs Patel\nAmina\nBen\n", {.keep = {{"Mrs Patel"}}}).names == "Mrs Patel|Amina|Ben");
}

TEST_CASE("a title or a role in a pupil's own line loses no pupil") {
    CHECK(read_quietly("Mrs Patel\nMr Jones\nDr Okoro\nEdith\n").left_out.empty());
    CHECK(read_quietly("Marie Parent\nAnna Berg-Lehrer\nMS Dhoni\nMissy Bell\nDrew Lee\n").left_out.empty());
    CHECK(read_quietly("Name,Role\nMrs Patel,Student\nAl,Student\nBo,Student\n").left_out.empty());
    CHECK(read_list("Amina\nBen (needs TA)\nTom - sits near the teacher\n").left_out.empty());
    const ListRead doubted = read_list("Amina Odhiambo\nDr Jane Moss\nBen Li\n");
    CHECK(doubted.left_out.empty());
    CHECK_HOLDS(doubted.said, "\"Dr Jane Moss\" is read as a pupil, though it may be a teacher's name");
}

TEST_CASE("a title that speaks of learners or children is no pupil") {
    for (const std::string title : {"Learners in 4B", "Children of Oak"})
        CHECK(read_list(title + "\nAmina\nBen\nMai\n").left_out == title);
}

TEST_CASE("a last row that sums the others is no pupil") {
    for (const std::string label : {"All pupils", "WHOLE CLASS", "All students (2)", "Alle Schüler"}) {
        const ListRead read = read_quietly("Name,Quiz\nAmina,7\nBen,9\n" + label + ",8\n");
        CHECK(read.names == "Amina|Ben");
        CHECK(read.left_out == label);
    }
    const std::string marks = "Name,Quiz,Test\nAmina,7,12.5\nBen,9,\nMai,8,20\n";
    CHECK(read_list(marks + "Oak,24,32.5\n").left_out == "Oak");
    CHECK_HOLDS(read_list(marks + "Oak,24,32.5\n").said, "it adds up the rows above it");
    CHECK(read_quietly(marks + "Zoe,9,14\n").left_out.empty());
    // Small marks add up by chance.
    CHECK(read_quietly("Name,Quiz\nAmina,3\nBen,4\nMai,7\n").left_out.empty());
    const ListRead doubted = read_list("Name,Quiz\nAmina,3\nBen,4\nMai,1\nZoe,8\n");
    CHECK(doubted.left_out.empty());
    CHECK_HOLDS(doubted.said, "its row adds up those above it");
}

TEST_CASE("a header does not follow a name") {
    for (const std::string word : {"Nome", "Naam", "Nom", "Nombre", "Jina", "Имя"}) {
        CHECK(read_list("Amina\n" + word + "\nBen\n").names == "Amina|" + word + "|Ben");
        CHECK(read_list("Oak Class\n\nAmina\n\nBen\n\n" + word + "\n\nMai\n").names ==
              "Amina|Ben|" + word + "|Mai");
        CHECK(read_list("1,Amina\n2," + word + "\n3,Ben\n").names == "Amina|" + word + "|Ben");
        CHECK(read_list("Amina,Red\n" + word + ",Blue\n", {.columns = {"1"}}).names == "Amina|" + word);
    }
    // Under a title that could be a name, something else shows the header.
    for (const char* top : {"Eiken\n\nNaam\n", "Eiken\nNaam:\n", "Eiken\nNaam leerling\n", "Oak\nName\n",
                            "Juf Anna;Eiken\nNaam;Groep\n", "Дубки\nИмя\n"})
        CHECK(read_list(std::string(top) + "Sanne\nTim\n").names == "Sanne|Tim");
    CHECK(read_list("Eiken\nNaam\n1. Sanne\n2. Tim\n").names == "Sanne|Tim");
}

}  // namespace mazebook

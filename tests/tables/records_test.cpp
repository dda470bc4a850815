// Files of words and of questions.
#include "tables/packed.h"
#include "tables/reading.h"

namespace mazebook {

TEST_CASE("a file of words is typed, or has headers in any order", "[short]") {
    CHECK(records_in("school\nword\nbook\nclass\n") == "school|word|book|class");
    CHECK(records_in("1. ship\r\n\r\n2) ice  cream\r\n") == "ship|ice cream");
    CHECK(records_in("ship, It sails\nowl\n") == "ship/It sails|owl");
    CHECK(records_in("Word\nship\n") == "ship");
    CHECK(records_in("Autumn;;;\nCLUE;Week;Word;Group\nIt sails, fast;1;ship;Red\n;2;;\n;2;owl;\n") ==
          "1:Red:ship/It sails, fast|2:owl");
    CHECK(records_in("Wort\tWoche\nSchiff\t1\n") == "1:Schiff");
}

TEST_CASE("wrong answers are in one cell, or in several") {
    CHECK(records_in("ask,answer,wrong\nchien,dog,\"cat, cow\"\nchat,cat,dog,hen\nvache,cow\n",
                     kQuestionsFile) == "chien/dog/cat/cow|chat/cat/dog/hen|vache/cow");
    CHECK(records_in("Question,Wrong 1,Wrong 2,Answer\n2+2,3,5,4\n", kQuestionsFile) == "2+2/4/3/5");
    CHECK(records_in("ask\tanswer\twrong\nhalf of 5\t2,5\t1,5; 3,5\n10 cubed\t1,000\t10,000\n",
                     kQuestionsFile) == "half of 5/2,5/1,5/3,5|10 cubed/1,000/10,000");
    CHECK(records_in("chien,dog,hen\nchat,cat,cow\n", kQuestionsFile) == "chien/dog/hen|chat/cat/cow");
}

TEST_CASE("a workbook of questions gives its numbers and dates as they are shown") {
    CHECK(records_in(table_file(GENERATE("questions.xlsx", "questions.ods")), kQuestionsFile) ==
          "Week 1:Half of one/50%/25%/5%|Week 1:Three quarters/3/4/1 1/2|Week 1:A tenth & two tenths/0.3/-3|"
          "2:The first day/4 Sep 2026|2:The price/1,234.50|2:The agent/007|2:Home time/15:15");
}

TEST_CASE("a file of words that may be misread gets a message") {
    CHECK_HOLDS(records_in("cat, dog, owl\n"), "which cell of this row is the word");
    CHECK_HOLDS(records_in("1,cat\n2,dog\n"), "which cell of this row is the word");
    CHECK_HOLDS(records_in("book,group,wrd\n1,Red,cat\n"), "no column \"word\"");
    CHECK_HOLDS(records_in("word,grup\ncat,Red\n"), "Did you mean \"group\"");
    CHECK_HOLDS(records_in("word,clue\ncat,It purrs, softly\n"), "list:2: error: this row has more cells");
    CHECK_HOLDS(records_in("word,clue\n,It purrs\n"), "nothing for \"word\"");
    CHECK_HOLDS(records_in("word,word\ncat,dog\n"), "more than one column");
    CHECK_HOLDS(records_in("word\n#REF!\n"), "gives #REF!");
    CHECK_HOLDS(records_in("word\n"), "has nothing in it");
    CHECK_HOLDS(records_in("Week 3 spellings\ncat\n"), "catlist:1: warning: this row is left out");
    CHECK_HOLDS(records_in("book,word\n1,cat\n,dog\n2,owl\n,hen\n"),
                "list:3: warning: this row names no book");
    CHECK_HOLDS(records_in("ask,answer\nchien,\n", kQuestionsFile), "nothing for \"answer\"");
}

TEST_CASE("a comma between digits parts two wrong answers, unless it may be in one number") {
    CHECK(questions_in(table_file("wrong-commas.csv")) ==
          "6 x 7/42/36/48|7 x 8/56/54/63|9 x 6/54/45/56|8 x 8/64/62/72");
    const auto wrong_in = [](const std::string& answer, const std::string& cell,
                             const std::string& mark = ".") {
        return questions_in("ask\tanswer\twrong\nq\t" + answer + '\t' + cell + '\n', mark)
            .substr(answer.size() + 3);
    };
    CHECK(wrong_in("130", "120,150") == "120/150");
    CHECK(wrong_in("0.5", "0.25,0.05") == "0.25/0.05");
    CHECK(wrong_in("1/2", "1/3,3/4", ",") == "1/3/3/4");
    CHECK(wrong_in("7", "6,8,9", ",") == "6/8/9");
    CHECK(wrong_in("150", "1,500") == "1,500");
    CHECK(wrong_in("15", "15,000") == "15,000");
    CHECK(wrong_in("3,5", "2,5", ",") == "2,5");
    CHECK(wrong_in("3", "2,5;", ",") == "2,5");
    CHECK(wrong_in("3 kg", "2,5 kg") == "2,5 kg");
    CHECK_HOLDS(wrong_in("3", "2,5", ","),
                R"(2,5list:2: warning: is "2,5" in cell C2 one wrong answer or several?)");
    CHECK_HOLDS(wrong_in("5", "1,500"), "one wrong answer or several?");
    CHECK_HOLDS(questions_in("ask;answer;wrong\n6 x 7;42;36,48\n"), "one wrong answer or several?");
    CHECK_HOLDS(questions_in(xlsx_of(xlsx_row({"ask", "answer", "wrong"}) +
                                     "<row><c><v>1</v></c><c><v>42</v></c><c><v>36.48</v></c></row>"),
                             ","),
                "is \"36,48\" in cell C2");
}

TEST_CASE("a first row that names its columns in other words is a header") {
    CHECK(questions_in(table_file("unknown-header.csv")) ==
          "el perro/dog|el gato/cat|rojo/red|la mesa/table");
    const std::string header =
        GENERATE("French,English", "Français,Deutsch", "Front,Back", "Definition,Term", "Word,Meaning", "Q,A",
                 "Question,Solution", "Begriff,Bedeutung", "Spanish,Translation");
    INFO(header);
    CHECK(questions_in(header + "\nle chien,dog\nle chat,cat\n") == "le chien/dog|le chat/cat");
}

TEST_CASE("a first row that names languages or cards heads a file of words too") {
    CHECK(records_in("English,French\ndog,chien\n") == "dog/chien");
    CHECK(records_in("Term,Definition\nowl,It hoots\n") == "owl/It hoots");
    CHECK(records_in("Spelling words\nowl\n") == "owl");
    CHECK(records_in("vocabulary\nEnglish\nterm\n") == "vocabulary|English|term");
}

TEST_CASE("a first row that may be a question stays one") {
    CHECK(questions_in("Deutsch,German\nrot,red\n") == "Deutsch/German|rot/red");
    CHECK(questions_in("Wort,word\nrot,red\n") == "Wort/word|rot/red");
    CHECK(questions_in("dog,hund\nterm,definition\n") == "dog/hund|term/definition");
    const std::string said =
        "list:1: warning: this row is read like the others, though it looks like a header";
    CHECK_HOLDS(questions_in("front,back\nup,down\n"), "front/back|up/down" + said);
    CHECK_HOLDS(questions_in("Animal,Legs\nhen,2\ncow,4\nant,6\n"), "Animal/Legs|hen/2|cow/4|ant/6" + said);
}

TEST_CASE("rows with no header are doubted where they differ in length, or are numbered") {
    const std::string read = questions_in(table_file("quizlet-comma.txt"));
    CHECK_HOLDS(read,
                R"(list:3: warning: the file has no header and its rows differ in length, so "large" is)");
    CHECK_HOLDS(read, "The same goes for row 5.");
    CHECK_HOLDS(questions_in("chien;dog\nchat;cat;puss\n"), "list:2: warning: the file has no header");
    CHECK(questions_in("grande\tbig, large\nrojo\tred\n") == "grande/big, large|rojo/red");
    CHECK_HOLDS(questions_in("1,un,one\n2,deux,two\n3,trois,three\n"), "only counts the rows");
}

TEST_CASE("hidden rows, totals and HTML are named") {
    CHECK_HOLDS(questions_in(table_file("hidden-rows.xlsx")), "list:4: warning: the sheet has 1 hidden row");
    CHECK_HOLDS(
        records_in(ods_of(ods_row("owl") +
                          "<table-row visibility='filter'><table-cell><p>hen</p></table-cell></table-row>")),
        "owl|henlist:2: warning: the sheet has 1 hidden row");
    CHECK_HOLDS(questions_in("ask,answer\na,2.5\nb,-1\nTotal,1.5\n"),
                "a/2.5|b/-1list:4: warning: this row is left out");
    CHECK(questions_in("ask,answer\na,2\nb,1\ntotal,gesamt\n") == "a/2|b/1|total/gesamt");
    CHECK_HOLDS(records_in("hen\n<b>owl</b>\n"), "cell A2 holds HTML");
}

TEST_CASE("weeks may be headings, or columns") {
    const std::string first_three =
        "Week 1:ship|Week 1:shop|Week 1:fish|Week 2:chip|Week 2:chat|Week 2:rich|Week 3:thin|";
    const std::string read =
        records_in(table_file(GENERATE("weeks-as-headings.txt", "weeks-as-columns.xlsx")));
    CHECK(read.starts_with(first_three));
    CHECK(read.ends_with("|Week 6:light|Week 6:sigh"));
    CHECK(records_in("1. Woche\nHut\n2. Woche: sch\nSchaf\n") == "1. Woche:Hut|2. Woche: sch:Schaf");
    CHECK(records_in("第1周\n猫\n第2周\n狗\n") == "第1周:猫|第2周:狗");
    CHECK(records_in("List one\nWord\nowl\nList two\nWord\nhen\n") == "List one:owl|List two:hen");
    CHECK(records_in("Autumn\n#;Wk 1;Wk 2\n1;owl;word\n2;;group\n") == "Wk 1:owl|Wk 2:word|Wk 2:group");
    CHECK(questions_in("Week 1\nun,one\nWeek 2\ndeux,two\n") == "Week 1:un/one|Week 2:deux/two");
    CHECK_HOLDS(records_in("owl\nWeek 2\nhen\n"),
                "owl|Week 2:henlist:1: warning: this row is above the first heading");
    CHECK_HOLDS(records_in("Week 1,Week 2,Extra\nowl,hen,emu\n"), "cell C2 is under no week");
}

TEST_CASE("a heading's number is that in a book's name, or else its place") {
    const Record second{.book = "Week 2: sh", .week = 2};
    CHECK(second.is_for_book("Week 2", 1));
    CHECK(second.is_for_book("11 September", 2));
    CHECK_FALSE(second.is_for_book("Week 8", 2));
    CHECK_FALSE(second.is_for_book("", 1));
    Faults faults;
    const auto records =
        read_records("Autumn week 1\nowl\nSpring week 1\nhen\n", {.file = "list"}, kWordsFile, faults);
    CHECK(records.at(0).week == 1);
    CHECK(records.at(1).week == 2);
}

TEST_CASE("only numbers that start again are counted in order") {
    const auto weeks_in = [](const std::string& text) {
        Faults faults;
        std::vector<std::string> weeks;
        for (const Record& record : read_records(text, {.file = "list"}, kWordsFile, faults))
            weeks.push_back(record.values[0] + std::to_string(record.week.value_or(0)));
        return joined(weeks, " ");
    };
    CHECK(weeks_in("Week 1\nship\nWeek 1 challenge\nshadow\nWeek 2\nchip\n") == "ship1 shadow1 chip2");
    const std::string terms = "Week 1\nowl\nWeek 2\nhen\nSpring term\nWeek 1\nemu\nWeek 2\nant\n";
    CHECK(weeks_in(terms) == "owl1 hen2 emu3 ant4");
    CHECK_HOLDS(records_in(terms), "Week 1 (3):emu|Week 2 (4):antlist:5: warning: this row is left out");
}

TEST_CASE("a word keeps what only looks like its number or its bullet") {
    CHECK(records_in("word\nowl\n3-D\nhen\n-ing\n7 days\nemu\n") == "owl|3-D|hen|-ing|7 days|emu");
    CHECK(records_in("word\n1 owl\n2-hen\nemu\n") == "owl|hen|emu");
    CHECK(records_in("owl\nemu\n- hen\n") == "owl|emu|hen");
}

TEST_CASE("semicolons within the cells of a file with commas do not part it") {
    CHECK(questions_in("dog,chien,chat;vache\ncat,chat,chien;poule\n") ==
          "dog/chien/chat/vache|cat/chat/chien/poule");
    CHECK(questions_in("```csv\ndog,chien,chat;vache\n```\n") == "dog/chien/chat/vache");
    CHECK(questions_in("1,5 + 2,5;4\n2,5 + 3,5;6\n") == "1,5 + 2,5/4|2,5 + 3,5/6");
    CHECK_HOLDS(questions_in("2,4,6,?;8\n1,3,5,?;7\n"), "2,4,6,?/8|1,3,5,?/7list:1: warning");
    CHECK_HOLDS(questions_in("6 x 7,42,36;48\n7 x 8,56,54;63\n"), "read as parted by semicolons");
    CHECK(questions_in("2,5 + 1;3,5\n1,5 + 1;2,5\n") == "2,5 + 1/3,5|1,5 + 1/2,5");
    CHECK_HOLDS(
        questions_in("big, large;grande\nsmall, tiny;chico\n"),
        "big, large/grande|small, tiny/chicolist:1: warning: the file is read as parted by semicolons");
}

TEST_CASE("what is not read of a table is named") {
    CHECK_HOLDS(questions_in("hot,cold\nup,down\nquestion,answer\nday,night\n"),
                "list:1: warning: this row is left out, because a row below it reads as the header");
    CHECK(questions_in("Class:,4B\nquestion,answer\nday,night\n") == "day/night");
    CHECK_HOLDS(questions_in("Question,Correct answer,Answer 2,Answer 3\nBaby cat,kitten,cub,pup\n"),
                "the column \"Answer 2\" is not read");
    CHECK_HOLDS(questions_in("ask,answer,wrong\nBaby cat,kitten,cub,,kitty is fine too\n"),
                "Baby cat/kitten/cublist:2: warning: cell E2 stands apart");
    CHECK_HOLDS(questions_in("#separator:tab\n#html:true\ncoffee\tcaf&eacute;\n"),
                "cell B3 names a character");
}

TEST_CASE("an option is found with its label or without") {
    const std::string row =
        GENERATE("foal,kid,lamb,B) kid", "A) foal,B) kid,C) lamb,kid", "A. foal,B. kid,C. lamb,B. kid",
                 "foal,kid,lamb,Option B", "(a) foal,(b) kid,(c) lamb,b");
    INFO(row);
    CHECK(questions_in("Question,A,B,C,Answer\nBaby goat," + row + "\nBaby cat,kitten,cub,pup,A\n") ==
          "Baby goat/kid/foal/lamb|Baby cat/kitten/cub/pup");
}

TEST_CASE("a small answer among small numbers may not be a place") {
    CHECK_HOLDS(questions_in("Question,Answer,Option 1,Option 2,Option 3\n1 + 1,2,3,4,5\n5 - 2,3,2,4,7\n"),
                "the answer \"2\" in cell B2 is read as an option's place");
}

TEST_CASE("a comma within one wrong answer does not part it") {
    CHECK(questions_in("ask\tanswer\twrong\nq\t(3, 2)\t(2, 3), (3, 3)\n") == "q/(3, 2)/(2, 3)/(3, 3)");
    CHECK(questions_in("ask\tanswer\twrong 1\twrong 2\nq\tParis\tParis, Texas\n") == "q/Paris/Paris, Texas");
}

TEST_CASE("a row names its books by name or number, and its groups in any case") {
    CHECK(Record{}.is_for_book("Week 3", 3));
    CHECK(Record{.book = "week3"}.is_for_book("Week 3", 1));
    CHECK(Record{.book = "2, 3"}.is_for_book("Autumn", 3));
    CHECK_FALSE(Record{.book = "Week 13"}.is_for_book("Week 1", 1));
    CHECK_FALSE(Record{.book = "1"}.is_for_book("7", 1));
    CHECK(Record{.group = "blue, Green"}.is_for_group("Blue"));
    CHECK_FALSE(Record{.group = "Blue"}.is_for_group(""));
}

}  // namespace mazebook

// Encodings, line ends, headers, titles and comments.
#include <string>
#include <vector>

#include "formats/examples.hpp"

namespace fewest::testing {
namespace {

using namespace std::string_view_literals;

TEST(Encoding, LineEnds) {
    expect_tiles({
        {"X..\r\n.X.\r\n\r\nXX\r\n", "X../.X. XX"},
        {"X..\r.X.\r\rXX\r", "X../.X. XX"},
        {"1,0\r\r\n0,1\r\r\n\r\r\n1,1\r\r\n", "X./.X XX"},
        {"X..\n.X.\r\nXXX\r...", "X../.X./XXX/..."},
        {"2 2\r\nX.\r\n.Z\r\n", "!3:2:"},
        {"X.\r\n.X\r\n\x1A", "X./.X"},
        {"1 2\nX.\n\n0 0\x1A", "X."},
    });
}

TEST(Encoding, Utf16NeedsItsMark) {
    for (const bool big_endian : {false, true}) {
        EXPECT_EQ(tiles(bytes_of(u"\uFEFF2 2\r\nX.\r\n.X\r\n"sv, big_endian)), "X./.X");
        EXPECT_EQ(tiles(bytes_of(u"\uFEFF⬛⬜\n⬜⬛"sv, big_endian)), "X./.X");
        EXPECT_EQ(tiles(bytes_of(u"\uFEFFX"sv, big_endian)), "X");
        EXPECT_EQ(tiles(bytes_of(u"\uFEFF🟨⬛\n"sv, big_endian), {.lit = "🟨"}), "X.");
        EXPECT_EQ(pieces(bytes_of(u"\uFEFF┌──┐\n│♔·│\n└──┘\n"sv, big_endian)), "K.");
        EXPECT_EQ(tiles(bytes_of(u"\uFEFFLone \xD83D\nX.\n.X"sv, big_endian)), "X./.X");
        expect_read(tiles(bytes_of(u"\uFEFFX.\n.X\n"sv, big_endian) + 'X'), {"half a unit", "!3:1:"});
        expect_read(tiles(bytes_of(u"2 2\r\nX.\r\n.X\r\n"sv, big_endian)), {"no mark", "!1:1:", "byte-order mark"});
        expect_read(tiles(bytes_of(U"\uFEFFX.\n.X\n"sv, big_endian)), {"UTF-32", "!1:1:", "UTF-16"});
    }
    expect_tiles({{"X%X%\n%%XX\n", "X.X./..XX"}, {"X\xB7\n\xB7X\n", "!1:2:", "UTF-8"}}, {.lit = "X"});
}

TEST(Encoding, CharactersThatEditorsAdd) {
    expect_tiles({
        {"\xEF\xBB\xBF"
         "1 2\nX.\n\n\xEF\xBB\xBF"
         "1 2\n.X\n",
         "X. .X"},
        {"2\u00A02\nX\u00A0.\n.\u00A0X\u00A0\n", "X./.X"},
        {"X\xA0.\n.\xA0X\n", "!1:2:", "UTF-8"},
        {"Premi\xE8re \xE9tape\nX.\n", "X."},
        {"{\"name\": \"\xE9t\xE9\", \"grid\": [\"X.\"]}", "X."},
        {"⬛\uFE0F⬜\uFE0F\n⬜\uFE0F⬛\n", "X./.X"},
        {"◼\uFE0F ◻\uFE0F\n◻\uFE0F ◼\uFE0F\n", "X./.X"},
        {"…X\nX..X\n", "!1:1:", "three dots"},
        {"Х.X\n.X.\n", "!1:1:", "U+0425"},
    });
    expect_pieces(
        {{"K \xB7\n\xB7 Q\n", "!1:3:", "UTF-8"}, {"\x95\x95\n.Q", "!1:1:", "UTF-8"}, {"♟\uFE0F·\n·♙\n", "p./.P"}});
}

TEST(Encoding, ColumnsCountCharacters) {
    expect_tiles({{"⬛⬜⬛\n⬛⬜?\n", "!2:3:"}, {"\xEF\xBB\xBFX?.\n...\n", "!1:2:"}, {"[[\"⬛\", \"?\"]]", "!1:8:"}});
    expect_pieces({{"· · K\n· · Z\n", "!2:5:"}});
}

TEST(Encoding, NamesFilesThatAreNoText) {
    expect_tiles({
        {"\x89PNG\r\n\x1A\n", "!1:1:", "the command"},
        {"PK\x03\x04\x14", "!1:1:", "CSV"},
        {"%PDF-1.7\n", "!1:1:", "PDF"},
        {"binary\x01\x02 data\nX.\n", "!1:7:", "U+0001"},
        {"Level \x1B[1m1\nX.\n", "!1:7:", "U+001B"},
        {"X.\n.\x1B\n", "!2:2:", "U+001B"},
    });
}

TEST(Headers, GiveTheSize) {
    expect_tiles({
        {"2 3\nX..\n.X.\n1 1\nX\n0 0\n", "X../.X. X"},
        {"2\nX.\n.X\n", "X./.X"},
        {"2,3,\nX,.,.\n.,X,.\n,,\n0,0,\n", "X../.X."},
        {"\"2\";\"2\"\n\"X.\"\n\".X\"\n", "X./.X"},
        {"2 2\n\nX.\n// middle\n\n.X\n", "X./.X"},
        {"2 3\nX.\n.X\n..\n", "!2:3:", "rows first"},
        {"2\n1 1\nX\n1 1\n.\n", "!"},
        {"2\n3 3\nX..\n", "!2:", "count of boards"},
        {"3 2\nX.\n.X\n\n4 4\n", "!5:1:", "row 3 of the 3"},
        {"3 2\nX.\n.X\n", "!4:1:", "end of the input"},
        {"0 3\nX..\n", "!1:1:"},
        {"-3 4\nX...\n", "!1:1:"},
        {"2.5 4\nX...\n", "!1:1:"},
        {"3 4 5\nX...\n", "!1:1:"},
    });
    expect_pieces({
        {"START\n3\n1\nK E #\nEND\nstart\n1 2\np\nP\nend", "K.# p/P"},
        {"2\nK.\n.Q\n", "K./.Q"},
        {"START\n2\n1\nK E\nE K\nEND\n", "!5:1:", "END"},
        {"START\n2\n2\nK E\nEND\n", "!5:1:", "row 2 of the 2"},
        {"START\n2\n1\nK E\n", "!5:1:", "END"},
        {"START\nK E\nEND\n", "!2:1:", "width"},
        {"START\n2\nK E\nEND\n", "!3:1:", "height"},
        {"START\n1\n1\nK\nEND\nEND\n", "K !6:"},
    });
}

TEST(Headers, CollideWithRowsOfBits) {
    expect_tiles({
        {"1 1\nX\n", "X"},
        {"1 1\n0\n", "."},
        {"1 1\n0\n1 1\n1\n0 0\n", ". X"},
        {"1 1\n0 1\n", "XX/.X"},
        {"1 1\n", "XX"},
        {"1\n0\n", "!1:1:", "--size 1x1 if it is a header, or --size 2x1"},
        {"1\n0\n1\n", "X/./X"},
        {"10\n01\n", "X./.X"},
        {"01\n1\n", "!2:"},
        {"1 10\n1000000001\n", "X........X"},
        {"1 0\n\n1 1 0\n", "X. XX."},
        {"10 3\n1 0\n", "!2:4:", "width given on line 1"},
        {"1,1,\n1,,\n,,1\n", "XX./X../..X"},
        {"1201\n0011\n", "!2:5:", "--colours"},
        {"2 2\n0 0\n0 0\n0 0\n", "../.."},
    });
}

TEST(Headers, ZeroZeroEndsTheInputOnlyAfterOne) {
    expect_tiles({
        {"0 0\n", ""},
        {"\n0 0\n\n\n", ""},
        {"1 1\nX\n\n0 0\nanything at all", "X"},
        {"0 0\n0 1\n", "../.X"},
        {"1 1\n1 0\n\n0 0\n", "XX/X. .."},
        {"0 0\nX.\n", "!2:1:"},
        {"", "!1:1:", "no board"},
        {" \n// nothing\n", "!1:1:", "no board"},
    });
}

TEST(Headers, SurplusRowsAreAnError) {
    expect_tiles({
        {"1 2\nX.\n.X\n", "X. !3:1:", "header"},
        {"1 2\nX.\n\n.X\n", "X. !4:1:", "header"},
        {"1 2\nX.\n.XX\n", "X. !3:1:", "header"},
        {"1 2\n10\n01\n", "X. !3:1:", "header"},
        {"1 2\n1 0\n1 1\n", "X. !3:1:", "header"},
        {"1 3\n101\n110\n", "X.X !3:1:"},
        // Found by the fuzzer: after the shortcut, this passed for a column label.
        {"1 4\nX.XX\nXX0\n", "X.XX !3:3:"},
        {"1 2\nX.\n\n.XX\n", "X. .XX"},
        {"1 2\nX.\n\nAnother\n.X\n", "X. .X"},
    });
}

TEST(Titles, AreSkipped) {
    for (const std::string title : {"Level 1",     "Board 1",
                                    "Board 10",    "#1",
                                    "# 2",         "2 boxes",
                                    "No. 1",       "1.",
                                    "Box",         "5x5",
                                    "[Level 1]",   "*** Level 2 ***",
                                    "Level 1/10",  "Case #1:",
                                    "Start",       "Übung 3",
                                    "第一关",      "Lights Out,,,",
                                    "## Easy",     "Saved 25/12/2026",
                                    "Easy\n====",  "Level 1, part 2",
                                    "par = 7",     "A",
                                    "Lights | Out"}) {
        EXPECT_EQ(tiles(title + "\nX.X.X..X\n.X.X.XX.\n"), "X.X.X..X/.X.X.XX.") << title;
        EXPECT_EQ(tiles(title + "\n1 0 1 1\n0 1 0 0\n"), "X.XX/.X..") << title;
        EXPECT_EQ(tiles(title + "\n\n1 2\nX.\n"), "X.") << title;
    }
    for (const std::string title : {"Queen", "Problem 1", "Q1", "Kings/Queens", "8 queens", "Board 1", "Q1 results"}) {
        EXPECT_EQ(pieces(title + "\nK..Q..\n..N...\n"), "K..Q../..N...") << title;
        EXPECT_EQ(pieces(title + "\nSTART\n1\n1\nK\nEND\n"), "K") << title;
    }
    expect_tiles({
        {"First\nX.\n.X\nSecond\nXX\n..\nThat is all.\n", "X./.X XX/.."},
        {"// one\nX.\n// two\n.X\n", "X. .X"},
        {"Case #1:\nX.\nCase #2:\n.X\n", "X. .X"},
        {"Level 0\n1 X .\n2 . X\nLevel 1\n1 . .\n2 X X\n", "X./.X ../XX"},
        {"# first board\n#.#\n# . #\n", "X.X/X.X"},
        {"X.  // top\n.X\n", "X./.X"},
        {"Here it is:\n\n```text\nX.\n.X\n```\n", "X./.X"},
    });
}

TEST(Titles, AreNamesAndNotes) {
    std::vector<std::string> notes;
    const taps::ReadOptions options{.on_note = [&notes](std::int64_t line, std::string_view note) {
        notes.push_back(std::to_string(line) + ' ' + std::string(note));
    }};
    EXPECT_EQ(taps::parse_level("// comment\n  Caf\xE9 \xE2\x80\xAEwall \nX.\n", options).name,
              "Caf\uFFFD \xE2\x80\xAEwall");
    EXPECT_EQ(notes, std::vector<std::string>{"2 skipped the title 'Caf\uFFFD \\u202ewall'"});
    EXPECT_EQ(taps::parse_level("Long " + std::string(5000, 'z') + "\nX.\n").name, "Long " + std::string(995, 'z'));
}

TEST(Titles, AreNeverAsWideAsARowWithItsSymbols) {
    expect_pieces({{"KAAAQ\nK.K..\n.Q...\n", "!1:2:", "start it with //"},
                   {"Queen\nK....\n...Q.\n", "!1:2:", "start it with //"},
                   {"KK\n\nKA\n", "KK !3:2:", "--define"},
                   {"zK,,,Q\n,,,\n,N,p,\n", "!1:1:"},
                   {"K,,,Q\n,,,\n,N1p,\n", "K..Q !3:3:"},
                   {"ASZAS\nK.K..\n", "!1:1:", "--define"},
                   {"K A S\nK . .\n", "!1:3:"},
                   {"A,,\nK,,Q\n", "!1:1:"},
                   {"// Queen\nK...Q\n", "K...Q"},
                   {"Queen\n\nK...Q\n", "K...Q"},
                   {"Level\nK...Q\n", "K...Q"}});
    expect_tiles({{"Part1\n10010\n", "!1:1:", "start it with //"}, {"Part1\nX..X.\n", "X..X."}});
}

TEST(Titles, AreNotRowsWithATypo) {
    expect_tiles({
        {"XZ.X\n..X.\n", "!1:2:"},
        {"X.Z.X\n..X.\n", "!1:3:"},
        {"X Z . X\n. . X .\n", "!1:3:"},
        {"X .. X\n. . X .\n", "!1:3:"},
        {"true,fals,true\nfalse,true,true\n", "!1:6:"},
        {"@@@\n...\n", "!1:1:", "--lit"},
        {"ZZZ\n...\n", "!1:1:"},
        {"TFT\nFTF\n\nX.\n", "!1:1:", "--lit"},
        {"true,fals\nfalse,true\n", "!1:6:"},
        {"2 X Z .\n1 . . X\n", "!1:5:"},
        {"X.X\n???\nX.X\n", "!2:1:"},
        {"X.X\nuvz\nX.X\n", "!2:1:"},
        {"X.X\n\nXZX\n", "X.X !3:2:"},
        {"X./.X\nX?/.X\n", "X./.X !2:2:"},
        {"X.X\n// note\nX.X\n", "!2:1:", "empty line"},
        {"X.X\nsome words\nX.X\n", "!2:1:", "empty line"},
        {"just some words\n", "!1:1:", "only text"},
    });
    expect_pieces({{"KZEQ\nEEEE\n", "!1:2:"},
                   {"# K EE\nE E E E\n", "!1:"},
                   {"K2K\nK.K\n", "!1:2:"},
                   {"1 p . R 1\n2 B Z R 2\n", "!2:5:"},
                   {"2 KQ.\n1 KZQ\n", "!2:4:"},
                   {"2 KZQ\n1 KQ.\n", "!1:4:"},
                   {"p B ? K\n", "!1:5:"}});
}

TEST(WrongPuzzle, NamesTheRightCommand) {
    expect_tiles({
        {"START\n1\n1\nK\nEND\n", "!1:1:", "fewest removals"},
        {"8/8/3q4/8 w - -\n", "!1:1:", "fewest removals"},
        {"KQR\n...\n", "!1:1:", "fewest removals"},
        {"rnbqkbnr\npppppppp\n........\n", "!1:1:", "fewest removals"},
        {"K E K\nE Q E\n", "!1:1:", "fewest removals"},
    });
    expect_pieces({
        {"2 2\nX.\n.X\n", "!2:1:", "fewest taps"},
        {"P1\n1 1\n1\n", "!1:1:", "fewest taps"},
        {"3x3:d074191345d1644c17058,5d0\n", "!1:1:", "fewest taps"},
    });
}

TEST(Parse, TakesExactlyOneBoard) {
    EXPECT_EQ(text_of(taps::parse("...XX")), "...XX");
    EXPECT_EQ(text_of(taps::parse("1 2\nX.\n\n0 0\n")), "X.");
    EXPECT_EQ(text_of(removals::parse("QQQ")), "QQQ");
    EXPECT_TRUE(removals::parse("QQQ", {.stated = {.wrap = true}}).rules().wrap);
    EXPECT_TRUE(taps::parse("1 1\nX\n", {.stated = {.wrap = true}}).rules().wrap);
    EXPECT_THROW((void)taps::parse("0 0\n"), InputError);
    try {
        (void)taps::parse("1 2\nX.\n\n1 2\n.X\n");
        ADD_FAILURE();
    } catch (const InputError& error) {
        EXPECT_EQ(error.line(), 4);
        EXPECT_EQ(error.column(), 1);
    }
}

TEST(AnswerLine, IsTheContests) {
    const Result one{.status = Status::optimal, .count = 1, .lower_bound = 1};
    const Result open{.status = Status::stopped, .count = 4'000'000'000, .lower_bound = 7};
    EXPECT_EQ(taps::answer_line(one), "You have to tap 1 tiles.");
    EXPECT_EQ(taps::answer_line(open), "You have to tap between 7 and 4000000000 tiles.");
    EXPECT_EQ(taps::answer_line({.status = Status::unsolvable}), "Damaged billboard.");
    EXPECT_EQ(removals::answer_line(one), "Minimum Number of Pieces to be removed: 1");
    EXPECT_EQ(removals::answer_line(open), "Minimum Number of Pieces to be removed: between 7 and 4000000000");
}

}  // namespace
}  // namespace fewest::testing

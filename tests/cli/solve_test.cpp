// `taps` and `removals`: lines, JSON, options, and what each kind of trouble does to the exit code.
#include <fmt/format.h>

#include <string>

#include "cli/process.hpp"

namespace fewest::testing {
namespace {

using Solve = Command;

TEST_F(Solve, PrintsTheContestsLines) {
    save("taps.txt", "1 5\n...XX\n\n5 5\n.XX.X\n.....\n..XXX\n..X.X\n..X..\n\n0 0\n");
    EXPECT_EQ(output_of("fewest taps --strict taps.txt"), "You have to tap 1 tiles.\nDamaged billboard.\n");
    save("chess.txt", "START\n3\n2\nK E K\nE Q E\nEND\n");
    EXPECT_EQ(output_of("fewest removals --strict < chess.txt"), "Minimum Number of Pieces to be removed: 1\n");
    EXPECT_EQ(output_of("echo '0 0' | fewest taps"), "");
}

TEST_F(Solve, NumbersBoardsThroughAllFilesAndNamesThem) {
    save("a\"\t\xFFé.txt", "X\n");
    EXPECT_EQ(output_of("echo '...XX' | fewest taps --json - a*.txt"),
              R"({"board":1,"rows":1,"columns":5,"status":"optimal","count":1,"lower_bound":1,"solution":["....X"]})"
              "\n"
              R"({"board":2,"file":"a\"\t\ufffd\u00e9.txt","rows":1,"columns":1,"status":"optimal","count":1,)"
              R"("lower_bound":1,"solution":["X"]})"
              "\n");
}

TEST_F(Solve, JsonGivesTheWitnessOfAnUnsolvableBoard) {
    EXPECT_EQ(output_of("echo X. | fewest taps --json"),
              R"({"board":1,"rows":1,"columns":2,"status":"unsolvable","count":null,"lower_bound":null,)"
              R"("solution":null,"witness":["XX"]})"
              "\n");
}

TEST_F(Solve, JsonRowsCrossWordsAndBuffers) {
    // When a tap flips only its own tile, the solution is the board.
    for (const int columns : {63, 64, 65, 1000}) {
        std::string board;
        std::string rows;
        for (int row = 0; row < 16; ++row) {
            std::string text;
            for (int column = 0; column < columns; ++column) text += (row + column * column) % 7 < 3 ? 'X' : '.';
            board += text + '\n';
            rows += (row == 0 ? "\"" : ",\"") + text + '"';
        }
        save("board.txt", board);
        const std::string lines = output_of("fewest taps --json --pattern X board.txt{,,,,,}");
        EXPECT_TRUE(lines.ends_with("\"solution\":[" + rows + "]}\n")) << columns;
        EXPECT_EQ(lines.size(), 6 * (lines.find('\n') + 1));
    }
}

TEST_F(Solve, PassesOnEachRule) {
    const auto count = [](const std::string& board, const std::string& arguments) {
        const std::string line = output_of("echo '" + board + "' | fewest " + arguments);
        return line.starts_with("Damaged") ? -1 : std::stoi(line.substr(line.find_first_of("0123456789")));
    };
    EXPECT_EQ(count("XX.X", "taps"), 2);
    EXPECT_EQ(count("XX.X", "taps --wrap"), 1);
    EXPECT_EQ(count("XX.X", "taps --pattern diagonal"), 3);
    EXPECT_EQ(count("XX.X", "taps --pattern lines"), -1);
    EXPECT_EQ(count("...", "taps --goal black"), 1);
    EXPECT_EQ(count("XXX", "taps --goal either"), 0);
    EXPECT_EQ(count("X#X", "taps --holes '#'"), 2);
    EXPECT_EQ(count("###OO", "taps --lit O"), 1);
    EXPECT_EQ(count("K.K", "removals"), 0);
    EXPECT_EQ(count("K.K", "removals --wrap"), 1);
    EXPECT_EQ(count("KKK", "removals --piece n"), 0);
}

TEST_F(Solve, ReachesAPictureOnEveryBoard) {
    save("goal.txt", "XX.\n");
    EXPECT_EQ(output_of("printf 'XX.\\n\\n...\\n' | fewest taps --size 1x3 --goal goal.txt"),
              "You have to tap 0 tiles.\nYou have to tap 1 tiles.\n");
    EXPECT_TRUE(fails("echo .... | fewest taps --goal goal.txt", 2, "<stdin>:1:1: found a goal of 1x3"));
    EXPECT_TRUE(fails("echo .... | fewest taps --goal examples/billboard.txt", 2, "a second board"));
    EXPECT_TRUE(fails("echo .... | fewest taps --goal blak", 2, "white, black, either"));
    save("holed.txt", "X#.\n");
    EXPECT_TRUE(fails("echo ... | fewest taps --holes '#' --goal holed.txt", 2, "hole in row 1, column 2"));
}

TEST_F(Solve, TheExamplesSurviveWindowsEditorsAndSpreadsheets) {
    const std::string crlf = R"(sed 's/$/\r/')";
    const std::string marked = R"({ printf '\xEF\xBB\xBF'; cat; })";
    // A spreadsheet pads every line to the widest one. It splits lines at spaces, or rows into single symbols too.
    const auto sheet = [&](const char* split, char separator) {
        return fmt::format(R"(sed -E '{0}' | awk '{{ line[NR] = $0; if (NF > most) most = NF }} END {{ OFS = "{1}";)"
                           R"( for (n = 1; n <= NR; ++n) {{ $0 = line[n]; $most = $most; print }} }}' | {2})",
                           split, separator, crlf);
    };
    const char* symbols = "/^[.X#KQRBN]+$/s/./& /g";
    for (const char* example :
         {"taps < examples/billboard.txt", "taps --holes '#' < examples/ring.txt", "taps < examples/levels.txt",
          "removals < examples/chess.txt", "removals < examples/walls.txt"}) {
        const std::string_view line = example;
        const std::string_view command = line.substr(0, line.find('<'));
        // The separators of a sheet take the place of the spaces in a title.
        const char* nameless = R"( | sed -E '/"name"/s/[,;]|\\u0009/ /g')";
        const std::string clean = run(fmt::format("fewest {} --json{}", line, nameless)).out;
        ASSERT_NE(clean, "");
        for (const std::string& saving :
             {crlf, fmt::format("{} | {}", crlf, marked), fmt::format("{} | head -c -2", crlf),
              fmt::format("{} | {} | iconv -f UTF-8 -t UTF-16LE", crlf, marked),
              fmt::format("{} | {} | iconv -f UTF-8 -t UTF-16BE", crlf, marked), sheet("", ','), sheet(symbols, ','),
              sheet(symbols, ';'), sheet(symbols, '\t')}) {
            const Outcome saved = run(
                fmt::format("({}) {} | fewest {} --json{}", saving, line.substr(command.size()), command, nameless));
            EXPECT_EQ(saved.out, clean) << example << '\n' << saving << '\n' << saved.err;
        }
    }
}

TEST_F(Solve, KeepsEarlierAnswersWhenInputGoesBad) {
    save("bad.txt", "1 1\nX\n\n2 2\nXX\nX?\n\n0 0\n");
    const Outcome outcome = run("fewest taps bad.txt 2>&1");
    EXPECT_EQ(outcome.code, 2);
    EXPECT_TRUE(outcome.out.starts_with("You have to tap 1 tiles.\nbad.txt:6:2: ")) << outcome.out;
    EXPECT_TRUE(fails("fewest taps < bad.txt", 2, "<stdin>:6:2: "));
    EXPECT_TRUE(fails("fewest removals < /dev/null", 2, "<stdin>:1:1: "));
}

TEST_F(Solve, MentionsSkippedTitlesSafelyAndBriefly) {
    std::string pack;
    for (int level = 1; level <= 13; ++level) pack += "Level\t" + std::to_string(level) + " of the pack\nXX\n\n";
    save("pack.txt", pack);
    const Outcome outcome = run("fewest taps pack.txt");
    EXPECT_EQ(outcome.code, 0);
    EXPECT_TRUE(holds(outcome.err, "pack.txt:4: note: skipped the title 'Level 2 of the pack'\n"));
    EXPECT_TRUE(holds(outcome.err, "note: skipped 3 more titles\n"));
}

TEST_F(Solve, RefusesBadUsage) {
    for (const auto& [arguments, words] : {
             std::pair{"", "Examples:"},
             {"tap", "expected one of: taps, removals"},
             {"check", "expected one of: taps, removals"},
             {"taps --piece K", "--piece"},
             {"removals --pattern plus", "--pattern"},
             {"removals --piece Z", "K Q R B N"},
             {"taps --pattern XX", "--pattern: "},
             {"taps --threads 0", "from 1 to"},
             {"taps --threads 99999999999", "to 2147483647"},
             {"taps --memory-limit -1", "from 1 to"},
             {"taps --time-limit nan", "from 0 up"},
             {"taps --time-limit -1", "from 0 up"},
             {"taps --show --json", "excludes"},
             {"taps --goal -", "standard input"},
             {"check taps - -", "standard input"},
         }) {
        EXPECT_TRUE(fails(std::string("fewest ") + arguments, 2, words)) << arguments;
    }
}

TEST_F(Solve, GivesHelpAndVersion) {
    EXPECT_EQ(output_of("fewest --version"), "fewest " FEWEST_VERSION "\n");
    EXPECT_TRUE(holds(output_of("fewest generate removals --help"), "Examples:\n  fewest generate removals"));
}

TEST_F(Solve, AFailedReadOrWriteIsExitCodeOne) {
    EXPECT_TRUE(fails("fewest taps absent.txt", 1, "cannot read absent.txt"));
    EXPECT_TRUE(fails("fewest taps examples/", 1, "cannot read examples/"));
    for (const char* line : {"fewest taps examples/billboard.txt", "fewest --help", "fewest size 5x5",
                             "fewest generate removals --size 2x2 --pieces 1", "fewest check taps <(echo X) <(echo 1)",
                             "printf '1 1\\nX\\n\\n1 1\\n?\\n' | fewest taps"}) {
        EXPECT_TRUE(fails(line + std::string(" > /dev/full"), 1, "No space left")) << line;
    }
    EXPECT_TRUE(fails("fewest taps examples/billboard.txt >&-", 1, "cannot write"));
}

TEST_F(Solve, ABrokenPipeEndsItQuietly) {
    const Outcome outcome = run("yes '1 1\nX\n' 2>/dev/null | fewest taps | head -n 1; exit ${PIPESTATUS[1]}");
    EXPECT_EQ(outcome.code, 1);
    EXPECT_EQ(outcome.out, "You have to tap 1 tiles.\n");
    EXPECT_EQ(outcome.err, "");
}

}  // namespace
}  // namespace fewest::testing

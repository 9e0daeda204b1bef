// `--show`.
#include <algorithm>
#include <sstream>
#include <string>

#include "cli/process.hpp"

namespace fewest::testing {
namespace {

using Show = Command;

TEST_F(Show, DrawsTapsWithRowsAndColumns) {
    EXPECT_EQ(output_of("echo '#X./XXX' | fewest taps --holes '#' --show"),
              "You have to tap 1 tiles.\n\n"
              "    1  2  3\n"
              " 1     X  .\n"
              " 2  X [X] X\n\n"
              "Tap the 1 tile marked [ ], as (row,column): (2,2)\n\n");
}

TEST_F(Show, NamesChessSquaresUpTo26Wide) {
    EXPECT_TRUE(holds(output_of("echo K.K/.Q./... | fewest removals --show"), "marked [ ]: b2\n"));
    const std::string gap(24, '.');
    EXPECT_TRUE(holds(output_of("echo N" + gap + "R/N" + gap + "B/" + gap + ".N | fewest removals --show"), " z3"));
    EXPECT_TRUE(holds(output_of("echo NN" + gap + "R | fewest removals --show"), "(row,column): (1,27)\n"));
}

TEST_F(Show, ExplainsAWitness) {
    const std::string text = output_of("echo X. | fewest taps --show");
    EXPECT_TRUE(holds(text, " 1 <X><.>\n"));
    EXPECT_TRUE(holds(text, "Every tap flips an even number"));
}

TEST_F(Show, UsesColourOnlyOnAWillingTerminal) {
    const std::string line = "echo ...XX | fewest taps --show";
    EXPECT_TRUE(holds(run(line, Terminal::output).out, "\x1b["));
    for (const std::string setting : {"export NO_COLOR=1; ", "TERM=dumb; "}) {
        std::string text = run(setting + line, Terminal::output).out;
        std::erase(text, '\r');
        EXPECT_EQ(text, output_of(line));
    }
}

TEST_F(Show, FitsEveryBoardToTheScreenAndLosesNoMark) {
    for (const int width : {40, 80}) {
        for (const int columns : {12, 25, 26, 38, 39, 77, 78, 141, 1001}) {
            // When a tap flips only its own tile, every black tile is marked.
            save("board", "1 " + std::to_string(columns) + '\n' + std::string(columns, 'X') + '\n');
            std::istringstream text(
                output_of("COLUMNS=" + std::to_string(width) + " fewest taps board --pattern X --show"));
            std::int64_t marks = 0;
            for (std::string line; std::getline(text, line);) {
                EXPECT_LE(std::ssize(line), width) << columns;
                if (line.starts_with(" 1 ")) marks += std::ranges::count(line, '[') + std::ranges::count(line, '@');
            }
            EXPECT_EQ(marks, columns);
        }
    }
}

TEST_F(Show, DrawsOnlyACornerOfAHugeBoard) {
    const std::string text =
        output_of("{ echo P4 400 400; head -c 20000 /dev/zero; } | fewest taps --goal black --show");
    EXPECT_TRUE(holds(text, "top left corner of 400x400"));
    EXPECT_TRUE(holds(text, "more\n"));
    EXPECT_LT(text.size(), 10'000U);
}

}  // namespace
}  // namespace fewest::testing

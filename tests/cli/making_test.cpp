// `fewest generate` and `fewest size`.
#include <fmt/format.h>

#include <string>

#include "cli/process.hpp"

namespace fewest::testing {
namespace {

using Making = Command;

TEST_F(Making, LevelsReadBackWithTheirParUnderEveryRule) {
    save("goal.txt", "X...X\n.X.X.\n..X..\n.X.X.\nX...X\n");
    for (const auto& [shape, rules] : {std::pair<std::string, std::string>{"--size 4x6", "--strict"},
                                       {"--size 5x5", "--wrap --pattern knight"},
                                       {"--size 5x5", "--goal either"},
                                       {"--size 5x5", "--goal goal.txt"},
                                       {"examples/ring.txt", "--holes '#' --goal black"}}) {
        const std::string making = rules == "--strict" ? "" : rules;
        output_of(fmt::format("fewest generate taps --par 4 --count 9 {} {} > levels", shape, making));
        EXPECT_EQ(output_of("fewest taps levels " + rules + " | uniq -c"), "      9 You have to tap 4 tiles.\n")
            << rules;
    }
    EXPECT_EQ(output_of("grep -c '^#...#$' levels"), "18\n");
}

TEST_F(Making, AGameIdAsTheShapeGivesGameIds) {
    // Three tiles in a row; a tap flips its own tile and the next.
    output_of("echo 3x1:cc8,0 | fewest generate taps - --par 2 --count 3 > levels");
    EXPECT_EQ(output_of("sort levels"), "3x1:cc8,4\n3x1:cc8,a\n3x1:cc8,e\n");
}

TEST_F(Making, ChessBoardsPassTheValidatorAndKeepTheShapesWalls) {
    EXPECT_EQ(
        output_of("fewest generate removals --size 4x9 --pieces 15 --count 100 | fewest removals --strict | wc -l"),
        "100\n");
    EXPECT_EQ(output_of("echo 'R#.' | fewest generate removals - --pieces 1 --kinds N"), "START\n3\n1\nR # N\nEND\n");
}

TEST_F(Making, SeedsGiveTheBoardsOfEveryRelease) {
    for (const auto& release : std::filesystem::directory_iterator(FEWEST_SOURCE_DIR "/tests/cli/stored")) {
        EXPECT_EQ(output_of("bash '" + release.path().string() + "/generate.sh'"),
                  contents_of(release.path() / "generated.txt"));
    }
    EXPECT_NE(output_of("fewest generate taps --size 5x5 --par 6 --seed 1"),
              output_of("fewest generate taps --size 5x5 --par 6 --seed 2"));
}

TEST_F(Making, RefusesWhatCannotBeMade) {
    for (const auto& [arguments, words] : {
             std::pair{"generate taps --size 3x3 --par 10", "fewest: "},
             {"generate taps --par 1", "--size RxC"},
             {"generate taps --size 2x2 examples/ring.txt --par 1", "both"},
             {"generate taps --size 5 --par 1", "such as 5x8"},
             {"generate taps --size 0x5 --par 1", "--size: found 0"},
             {"generate taps --size 5x5 --par 1 --seed -1", "--seed"},
             {"generate removals --size 2x2 --pieces 5", "fewest: "},
             {"generate removals --size 2x2 --pieces 1 --kinds Z", "fewest: "},
             {"size 70000x1", "70000x1"},
             {"size five", "such as 5x8"},
         }) {
        EXPECT_TRUE(fails(std::string("fewest ") + arguments, 2, words)) << arguments;
    }
}

TEST_F(Making, GivesTheHardestBoardsOrBothBounds) {
    EXPECT_TRUE(holds(output_of("fewest generate taps --size 5x5 --par max --json"), R"("par":15,)"));
    EXPECT_EQ(output_of("fewest generate taps --size 4x4 --par 6..max --json | wc -l"), "2\n");
    const Outcome stopped = run("fewest generate taps --size 30x30 --par max --time-limit 0.2 --json");
    EXPECT_EQ(stopped.code, 3);
    EXPECT_TRUE(holds(stopped.out, R"("par":)"));
    EXPECT_TRUE(holds(stopped.err, "lies between"));
    EXPECT_FALSE(holds(stopped.err, "board 2"));
}

TEST_F(Making, PrintsWhatItCanOfARangeAndNamesTheRest) {
    const Outcome outcome = run("fewest generate taps --size 4x4 --par 6..8 --json | wc -l");
    EXPECT_EQ(outcome.code, 2);
    EXPECT_EQ(outcome.out, "2\n");
    EXPECT_TRUE(holds(outcome.err, "8"));
}

TEST_F(Making, GivesJudgesUnsolvableBoardsAndBoardsOfAPar) {
    EXPECT_EQ(output_of("fewest generate taps --size 5x5 --unsolvable --count 3 | fewest taps | uniq -c | xargs"),
              "3 Damaged billboard.\n");
    EXPECT_EQ(
        output_of("fewest generate removals --size 4x4..6x6 --pieces 8 --par 4 --count 3 | fewest removals | uniq"),
        "Minimum Number of Pieces to be removed: 4\n");
    EXPECT_TRUE(
        holds(output_of(R"(echo '{"grid":["..."],"weights":[[0.5,1.5,2]]}' | fewest generate taps - --par 4 --json)"),
              R"("par":4,)"));
}

TEST_F(Making, SizeGivesTheNullityAndTheSolvableShare) {
    EXPECT_EQ(output_of("fewest size 5x5"), "Size: 5x5\nNullity: 2\nSolvable boards: 1 in 4\n");
    EXPECT_EQ(output_of("fewest size 3x4"), "Size: 3x4\nNullity: 0\nSolvable boards: all\n");
    EXPECT_TRUE(holds(output_of("fewest size 79x79"), "1 in 2^64\n"));
    EXPECT_TRUE(holds(output_of("fewest size 5x5 --wrap"), "Nullity: 8\n"));
    EXPECT_TRUE(holds(output_of("echo 'X.#..' | fewest size - --holes '#'"), "Nullity: 2\n"));
}

TEST_F(Making, TheShareMatchesACountOfAllBoards) {
    std::string boards;
    for (int tiles = 0; tiles < 8; ++tiles) {
        for (const int tile : {1, 2, 4}) boards += (tiles & tile) != 0 ? 'X' : '.';
        boards += "\n\n";
    }
    save("boards", boards);
    for (const std::string rules : {"--wrap", "--wrap --goal either", "--wrap --pattern X.X --goal black",
                                    "--wrap --pattern X.X --goal either", "--pattern X.. --goal either"}) {
        const int solvable = std::stoi(output_of("fewest taps boards --size 1x3 " + rules + " | grep -c tiles"));
        EXPECT_TRUE(holds(output_of("fewest size 1x3 " + rules),
                          solvable == 8 ? ": all\n" : ": 1 in " + std::to_string(8 / solvable) + '\n'))
            << rules;
    }
}

TEST_F(Making, SizeShowsQuietPatterns) {
    EXPECT_TRUE(holds(output_of("fewest size 1x5 --show"), " 1 [.][.] . [.][.]\n"));
    EXPECT_TRUE(holds(output_of("fewest size 1x4 --show"), "no quiet pattern"));
}

}  // namespace
}  // namespace fewest::testing

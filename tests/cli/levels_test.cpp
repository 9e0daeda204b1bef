// The command on levels: their rules as options, packs, counts, and what is drawn of them.
#include <algorithm>
#include <filesystem>
#include <string>

#include "cli/process.hpp"

namespace fewest::testing {
namespace {

using Levels = Command;

TEST_F(Levels, OptionsGiveWhatKeysGive) {
    save("weights.csv", "3,,5\r\n,,1.0\r\n");
    save("level.json", R"({"grid":["K.A","#.S"],"define":{"A":"QN","S":"NN"},"weights":[[3,0,5],[0,0,1]]})");
    const std::string answer = output_of("fewest removals --json < level.json");
    EXPECT_EQ(answer, R"({"board":1,"rows":2,"columns":3,"status":"optimal","count":2,"lower_bound":null,"cost":4,)"
                      R"("cost_bound":4,"kept":1,"kept_weight":5,"solution":["X..","..X"]})"
                      "\n");
    EXPECT_EQ(output_of("echo 'K.A/#.S' | fewest removals --json --define A=QN --define S=NN --weights weights.csv"),
              answer);
    EXPECT_EQ(output_of("fewest removals level.json --define A=QN"), "Least cost: 4\n");
    EXPECT_TRUE(fails("fewest removals level.json --define A=R", 2, "agree with --define"));
    EXPECT_TRUE(fails("echo KK | fewest removals --weights weights.csv", 2, "weights of 2x3, expected 1x2"));
    EXPECT_TRUE(fails("echo 1 x | fewest removals level.json --weights -", 2, "<stdin>:1:3: found 'x'"));
}

TEST_F(Levels, PointsAreAnsweredAndCheckedInTheirOrder) {
    save("atoms.csv", "row,column,weight\n5,-1,2\n5,1,2\n5,0,3\n");
    EXPECT_TRUE(holds(output_of("fewest removals atoms.csv --points --radius 1 --json | tee answer"),
                      R"("kept_weight":4,"solution":["..X"])"));
    EXPECT_TRUE(holds(output_of("fewest check removals atoms.csv answer --points --radius 1 --prove"), "no mismatch"));
    EXPECT_TRUE(fails("fewest removals atoms.csv --points", 2, "--piece or --radius"));
}

TEST_F(Levels, AGeneratedPackPassesCheckWithNoOption) {
    for (const char* shape : {R"({"grid":["000","0_0","000"],"colours":3,"wrap":true,"locked":["X..","...","..."]})",
                              R"({"grid":["0000"],"buttons":[[0,1],[1,2],[2,3],[3],[0]],"weights":[1,1,2,1,3]})",
                              R"({"grid":["...","..."],"pattern":"X.X/.X./..X","goal":["X..","..X"]})",
                              "4x3:c80e407203108c84e427213108c04e027012,b4d"}) {
        save("shape", shape);
        output_of("fewest generate taps shape --par 2..3 --json > pack");
        EXPECT_EQ(output_of("fewest check taps pack"), "Checked 2 boards: no mismatch.\n") << shape;
        EXPECT_TRUE(holds(output_of("fewest check taps pack pack"), "no mismatch")) << shape;
        EXPECT_TRUE(holds(output_of("fewest taps pack --json | fewest check taps pack - --prove"), "no mismatch"));
    }
}

TEST_F(Levels, CheckNamesEachWrongPar) {
    save("pack", R"({"name":"One","grid":["...XX"],"par":1}
{"name":"Two","grid":["...XX"],"par":2}
{"grid":["X."],"par":null}
{"grid":["X."],"par":1}
{"grid":["XX"]})");
    const Outcome outcome = run("fewest check taps pack");
    EXPECT_EQ(outcome.code, 1);
    EXPECT_EQ(outcome.out,
              "pack:2: board 2 \"Two\": the par says 2, but the minimum is 1\n"
              "pack:4: board 4: the par says 1, but the board is unsolvable\n"
              "pack:5: board 5: there is no par; the minimum is 1\n"
              "Checked 5 boards: 3 mismatches.\n");
}

TEST_F(Levels, CheckFindsAValidAnswerThatIsNotMinimal) {
    save("board", "1 5\n...XX\n\n0 0\n");
    save("long", R"({"status":"optimal","count":3,"lower_bound":3,"solution":["XX.X."]})");
    save("bounds", R"({"status":"stopped","count":3,"lower_bound":1,"solution":["XX.X."]})");
    for (const std::string options : {"", "--prove", "--strict"})
        EXPECT_EQ(run("fewest check taps board long " + options).code, 1) << options;
    EXPECT_TRUE(holds(run("fewest check taps board long").out, "says 3, but the minimum is 1"));
    EXPECT_TRUE(holds(output_of("fewest check taps board bounds"), "1 answer had bounds"));
    EXPECT_EQ(run("fewest check taps board bounds --prove").code, 1);
    EXPECT_EQ(run("fewest check taps board bounds --strict").code, 1);
}

TEST_F(Levels, AParMayHaveTheDigitsThatItsWeightsLose) {
    save("thirds", R"({"grid":["KK.KK"],"weights":[[0.3333333333333333,1,0,0.3333333333333333,1]],)"
                   R"("par":0.6666666666666666})");
    EXPECT_TRUE(holds(output_of("fewest check removals thirds"), "no mismatch"));
    EXPECT_EQ(run("sed s/6666666666666666/66666668/ thirds | fewest check removals -").code, 1);
}

TEST_F(Levels, OptimaCountsListsAndSamples) {
    save("kings", "KKKK\nKKKK\nKKKK\nKKKK\n");
    EXPECT_EQ(output_of("fewest optima removals kings --within 1"),
              "There are 79 best solutions, with 12 removals; 140 with 13 removals.\n");
    EXPECT_EQ(output_of("fewest optima removals kings --list 100 | tail -n +2 | sort -u | wc -l"), "79\n");
    EXPECT_EQ(output_of("fewest optima removals kings --sample 5 --seed 2 --json"),
              output_of("fewest optima removals kings --sample 5 --seed 2 --json"));
    EXPECT_TRUE(holds(output_of("echo XX | fewest optima taps --list 0 --json"), R"("optima":["2"]})"));
    EXPECT_EQ(output_of("echo X. | fewest optima taps --list 3"), "There is no solution.\n");
    EXPECT_EQ(output_of("echo XX | fewest optima taps --list 3 --show | grep -c '^Tap the'"), "2\n");

    // The minimum is plain, but a count would need 2^50 states.
    const Outcome stopped =
        run("fewest generate removals --size 100x100 --pieces 10000 --kinds K |"
            "fewest optima removals --time-limit 0.3 --json");
    EXPECT_EQ(stopped.code, 3);
    EXPECT_TRUE(holds(stopped.out, R"("optima":null)"));
    EXPECT_TRUE(holds(stopped.out, R"("stop_reason":")"));
}

TEST_F(Levels, SizeTakesRangesAndColours) {
    EXPECT_EQ(output_of("fewest size 3..5 --json | cut -d , -f 3 | xargs"), "nullity:0 nullity:4 nullity:2\n");
    EXPECT_TRUE(holds(output_of("fewest size 5x5 --colours 3"), "Solutions of each: 27\n"));
    EXPECT_TRUE(fails("fewest size 5..3", 2, "a range such as 1..100"));
}

TEST_F(Levels, ExportAndProofWriteModels) {
    output_of("echo K.R/NQ./.RN | tee board | fewest removals --proof cert");
    EXPECT_TRUE(holds(output_of("fewest export removals --to opb board"), "* #variable= 6 "));
    EXPECT_TRUE(holds(contents_of("cert.opb"), "min: 1 ~r1c1 "));
    EXPECT_TRUE(holds(contents_of("cert.pbp"), "conclusion BOUNDS 4"));
    EXPECT_TRUE(fails("echo X | fewest export taps --to dimacs", 2, "dimacs"));
    EXPECT_TRUE(fails("fewest export removals --to lp examples/chess.txt", 2, "several boards"));
}

TEST_F(Levels, ACheckpointServesOneBoard) {
    EXPECT_EQ(output_of("echo XX | fewest taps --checkpoint saved"), "You have to tap 1 tiles.\n");
    EXPECT_TRUE(fails("printf 'XX/\\n\\nXX/\\n' | fewest taps --checkpoint saved", 2, ":3:1: found a second board"));
}

TEST_F(Levels, DrawingsShowColoursLocksAndWeights) {
    save(
        "level",
        R"({"name":"A<B","grid":["21","_1"],"colours":3,"pattern":"X","locked":["..","X."],"weights":[[7,2],[0,40]]})");
    const std::string shown = output_of("fewest taps level --show --picture solved.svg");
    EXPECT_TRUE(holds(shown, " 1 [2][1]\n"));
    EXPECT_TRUE(holds(shown, "The taps on each tile:\n\n    1  2\n 1  1  2\n"));
    EXPECT_TRUE(holds(shown, " 2      40\n"));
    EXPECT_TRUE(holds(contents_of("solved.svg"), "<title>A&lt;B: Least cost: 91</title>"));
    EXPECT_TRUE(holds(contents_of("solved.svg"), ">40</text>"));
    EXPECT_TRUE(holds(output_of(R"(echo '{"grid":["XX"],"locked":["X."]}' | fewest taps --show)"), " 1 (X)[X]\n"));

    const std::string hidden = output_of("fewest taps level --show --picture puzzle.svg --hide-solution");
    EXPECT_EQ(std::ranges::count(hidden, '['), 0);
    EXPECT_TRUE(holds(contents_of("puzzle.svg"), "<title>A&lt;B</title>"));
    EXPECT_EQ(contents_of("puzzle.svg").find("#f59e0b"), std::string::npos);
}

TEST_F(Levels, PicturesSortByNameAndFollowLinks) {
    output_of("fewest taps examples/billboard.txt --picture 'level-%03d.png'");
    EXPECT_EQ(output_of("echo level-*"), "level-001.png level-002.png level-003.png\n");
    output_of("mkdir far && ln -s far/end.svg link.svg && echo X | fewest taps --picture link.svg");
    EXPECT_TRUE(std::filesystem::is_symlink("link.svg"));
    EXPECT_TRUE(holds(contents_of("far/end.svg"), "</svg>"));
    EXPECT_TRUE(
        fails("fewest generate removals --size 501x500 --pieces 1 | fewest removals --picture big.svg", 2, ".png"));
}

TEST_F(Levels, ArgumentsAreTakenAsTyped) {
    output_of("echo X > '[a]'; echo . > a; echo XX > ./-b");
    EXPECT_EQ(output_of("fewest taps '[a]'"), "You have to tap 1 tiles.\n");
    EXPECT_EQ(output_of("fewest taps --holes= a"), "You have to tap 0 tiles.\n");
    EXPECT_EQ(output_of("fewest taps a -- -b"), "You have to tap 0 tiles.\nYou have to tap 1 tiles.\n");
}

TEST_F(Levels, GeneratedChessBoardsStream) {
    EXPECT_EQ(
        run("fewest generate removals --size 1x1 --pieces 1 --kinds K --count 1000000000000 --json | head -n 1").out,
        "{\"grid\":[\"K\"]}\n");
}

}  // namespace
}  // namespace fewest::testing

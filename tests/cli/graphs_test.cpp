// Graphs and positions go through every command, as boards do.
#include <string>

#include "cli/process.hpp"

namespace fewest::testing {
namespace {

class Graphs : public Command {};

TEST_F(Graphs, AreSolvedCheckedAndExportedAgain) {
    save("path", R"({"vertices": 4, "edges": [[0, 1], [1, 2], [2, 3]], "weights": [1, 0.5, 0, 2]})");
    const std::string line = "Minimum vertex cover: 0.5. Maximum independent set: 3.\n";
    EXPECT_EQ(output_of("fewest removals path"), line);
    for (const std::string form : {"", "--json"})
        EXPECT_TRUE(
            holds(output_of("fewest removals path " + form + " | fewest check removals path -"), "no mismatch"));
    EXPECT_EQ(run("echo 'Minimum vertex cover: 1. Maximum independent set: 2.5.' | fewest check removals path -").code,
              1);
    EXPECT_EQ(output_of("echo QQQ/K.. | fewest export removals --to dimacs | fewest removals"),
              "Minimum vertex cover: 2. Maximum independent set: 2.\n");
}

TEST_F(Graphs, AreShownInTheirOwnNamesAndNotDrawn) {
    save("friends.csv", "source,target\nAda,Ben\nBen,Cy\n");
    EXPECT_TRUE(holds(output_of("fewest removals friends.csv --format edges --show"), "Remove 1 vertex: 'Ben'"));
    EXPECT_TRUE(holds(output_of("printf 'p edge 3 2\\ne 1 2\\ne 2 3\\n' | fewest removals --show"), "from 1: 2\n"));
    EXPECT_TRUE(fails("fewest removals friends.csv --format edges --picture a.svg", 2, "positions"));
    output_of("fewest removals examples/atoms.csv --points --radius 5.5 --picture a.svg");
    EXPECT_TRUE(holds(contents_of("a.svg"), "<circle"));
}

TEST_F(Graphs, TakeTapsOnEachVertex) {
    EXPECT_EQ(output_of("printf '4 3\\n1 2\\n2 3\\n3 4\\n' | fewest taps --format counted"),
              "You have to tap 2 tiles.\n");
}

TEST_F(Graphs, KeepLockedVertices) {
    save("path", R"({"vertices": 3, "edges": [[0, 1], [1, 2]]})");
    EXPECT_TRUE(holds(output_of("fewest removals path --locked .X. --json"), R"("solution":["X.X"])"));
    EXPECT_TRUE(holds(output_of("fewest removals path --locked XX. --json"), R"("witness":["XX."])"));
}

}  // namespace
}  // namespace fewest::testing

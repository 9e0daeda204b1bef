// Points, weights and graphs.
#include <cmath>

#include "formats/levels/level_examples.hpp"

namespace fewest::testing {
namespace {

TEST(Points, WholeOnesAreALattice) {
    const std::string_view level = R"({"grid":["K..","..K"],"radius":1,"weights":[[4,0,0],[0,0,2]]})";
    expect_levels(chess_levels, R"({"points":true,"radius":1})",
                  {
                      {"0 7 2\n-1 5 4", level},
                      {"\xEF\xBB\xBF\"column\";\"row\";\"weight\"\r\n7;0;2.0\r\n\r\n5;-1;4e0\r\n;;\r\n", level},
                      {"[[0, 7, 2],\n [-1, 5, 4]]\n", level},
                      {"sites = [(0, 7, 2),\n    (-1, np.int64(5), 4)]\n", level},
                      {"array([[ 0,  7,  2],\n       [-1,  5,  4]], dtype=int32)\n", level},
                      {"(0, 7, 2)\n(-1, 5, 4)\n", level},
                      {"# id,x,y,weight\n0,0,7,2\n1,-1,5,4\n", level},
                      {"# the x and y of each atom\n0 7 2\n-1 5 4\n", level},
                      {",Weight,Y,X\n0,2,7,0\n1,4,5,-1\n", level},
                      {"i,j,weight\n0,7,2\n-1,5,4\n", level},
                      {"[[0,0]]\n[(3,3)]", R"({"grid":["K"],"radius":1} {"grid":["K"],"radius":1})"},
                      {"name;x;y\natom 0;1;1\n", R"({"grid":["K"],"radius":1} ~1: ignored the columns 'name')"},
                      {"x y\n0 4 3\n", "!1:1:", "header"},
                      {"a,b,c\n0,4,3\n", "!1:1:", "--keys x="},
                      {"x,y,w\n0,4,3\n", "!1:1:", "--keys weight=w"},
                      {"sites = [(4, 3),\n(1, 3)\n", "!3:1:", "']'"},
                      {"(4, 3),\n(1, 3)]\n", "!2:7:"},
                      {"0 0\n1 1 1", "!2:1:", "3 numbers"},
                      {"0 0\n1 l", "!2:3:", "'l'"},
                      {"0 0\n1 1\n0 0", "!3:1:", "again"},
                      {"#N/A,0\n1,1", "!1:1:", "'#N/A'"},
                      {"row,column,weight\n0,0,\n", "!2:1:", "a weight"},
                      {"x,y,weight\n0,0,1\n1,0,-2\n", "!3:1:", "-2"},
                      {"x,y,weight\n0,0,1\n1,0,nan\n", "!3:1:", "a weight"},
                      {"row,column\n", "!1:1:", "no points"},
                  });
    expect_levels(chess_levels, R"({"points":true,"radius":1,"keys":{"x":"a","y":"b","weight":"c"},"locked":"X."})",
                  {{"c,b,a\n2,7,0\n4,5,-1\n",
                    R"({"grid":["K..","..K"],"radius":1,"locked":["...","..X"],"weights":[[4,0,0],[0,0,2]]})"}});
    expect_levels(chess_levels, R"({"points":true,"piece":"K"})",
                  {{"0 0\n0.5 1", "!2:1:", "whole"}, {"0 0\n4096 0", "!2:1:", "4096"}});
    EXPECT_THROW(chess_levels("0 0", R"({"points":true,"piece":"K","wrap":true})"), std::invalid_argument);
}

TEST(Points, OthersArePositions) {
    const std::string_view level = R"({"points":[[0,1.5],[2000,0.25]],"radius":7.5})";
    expect_levels(chess_levels, R"({"points":true,"radius":7.5})",
                  {{"0 1.5e+00\n2e3 .25\n", level},
                   {"X;Y\r\n0;1,5\r\n2.000;0,25\r\n", level},
                   {"0;1.5\n2000;0.25\n", level},
                   {"0;0.5\n2.000;0\n", R"({"points":[[0,0.5],[2,0]],"radius":7.5})"},
                   {"z,y,x\n3,2,1\n", R"({"points":[[1,2,3]],"radius":7.5})"},
                   {"0;0;2.000\n0;1;999\n", "!1:5:", "'2.000'"},
                   {"0;1,5\n2.5;0\n", "!2:1:", "decimal mark"},
                   {"0,1\n0.5,2\n", "!1:1:", "header"},
                   {"x,y\n0,1\n0.5,2\n", R"({"points":[[0,1],[0.5,2]],"radius":7.5})"}});
    expect_levels(chess_levels, "{}",
                  {{level, level},
                   {R"({"points":[[0,1]]})", "!1:11:", "--radius"},
                   {R"({"points":[[0,1],[2]],"radius":1})", "!1:18:"}});
}

TEST(Levels, WeightsFiles) {
    for (const char* text : {"1 .\n2.5 3", "1,\r\n2.5,3\r\n", "a;b\n1;\n2.5;3.", "1\t\n25e-1\t3",
                             "[[1,null],\n[2.5,3]]", "[1 nan]\n[2.5 3]"}) {
        const WeightTable table = read_weights(source_of(text));
        ASSERT_EQ(table.size, (Size{2, 2})) << text;
        EXPECT_TRUE(table.values[0] == 1 && table.values[1] != table.values[1] && table.values[2] == 2.5 &&
                    table.values[3] == 3)
            << text;
    }
    for (const char* text : {"", "1 2\n3", "1 2\n3 #DIV/0!", "[[1]] [[2]]", "[[1,2]"}) {
        EXPECT_THROW((void)read_weights(source_of(text)), InputError) << text;
    }
}

TEST(Weights, KeepNineDigitsOfTheLargest) {
    const removals::Board exact = removals::parse(R"({"grid":["KK."],"weights":[[2.5,0,1e-20]]})");
    EXPECT_EQ(std::vector(exact.weights().begin(), exact.weights().end()), (std::vector{25, 0, 0}));
    EXPECT_EQ(exact.weight_scale(), (WeightScale{1, 0}));
    EXPECT_EQ(scale_weights(std::array{0.1 + 0.2, 0.7}).scale, (WeightScale{1, 0}));
    EXPECT_EQ(scale_weights(std::array{3e12, 1e12}).units, (std::vector{300'000'000, 100'000'000}));
    const ScaledWeights rounded = scale_weights(std::array{2.0, 1.0 / 3, 1e-12});
    EXPECT_EQ(rounded.units, (std::vector{200'000'000, 33'333'333, 1}));
    EXPECT_NEAR(rounded.scale.tolerance, 1e-8 / 3 + 1e-8 - 1e-12, 1e-15);
    EXPECT_THROW((void)scale_weights(std::array{1.0, std::nan("")}), std::invalid_argument);
    expect_levels(
        tap_levels, "{}",
        {{R"({"grid":["XX"],"weights":[0.1,0.25],"par":0.1})", R"({"grid":["XX"],"weights":[[0.1,0.25]],"par":0.1})"},
         {R"({"grid":["XX"],"weights":[0.1,0.2],"par":0.15})", "!1:42:", "a sum of the weights"}});
}

TEST(Graphs, EveryFormIsTheSameGraph) {
    const std::string_view path = R"({"vertices":4,"edges":[[0,1],[1,2]]})";
    const std::string_view weighted = R"({"vertices":3,"edges":[[0,1]],"weights":[1,0.5,0]})";
    expect_levels(chess_levels, "{}",
                  {{R"({"vertices":4,"edges":[[1,0],[1,2],[0,1]]})", path},
                   {R"({"vertices":4,"edges":[[1,2],[2,3]],"first":1})", path},
                   {"c a path\r\n\r\np edge 4 2\r\ne 1 2\r\ne 2 1\r\ne\t3 2\r\n", path},
                   {"p td 4 2\n1 2\nc more\n2 3", path},
                   {"p col 3 1\nn 2 0.5\nn 3 0\ne 1 2\n", weighted},
                   {"p edge 1 0\np edge 2 0\n", R"({"vertices":1,"edges":[]} {"vertices":2,"edges":[]})"},
                   {"p edge 4 3\ne 1 2\ne 2 3\n", "!4:1:", "cut short"},
                   {"p edge 3 1\ne 1 4\n", "!2:5:", "1 to 3"},
                   {"p edge 3 1\ne 2 2\n", "!2:5:", "loop"},
                   {"p edge 3 0\nn 2 nan\n", "!2:5:", "weight"},
                   {"p edge 4000000000 1\n", "!1:8:"},
                   {"p cnf 3 1\n1 -2 0\n", "!1:1:", "p edge"},
                   {R"({"vertices":2,"edges":[[0,2]]})", "!1:27:", "--first 1"},
                   {R"({"vertices":2,"edges":[[1,1]]})", "!1:24:", "loop"},
                   {R"({"edges":[[0,1]]})", "!1:10:", "'vertices'"},
                   {R"({"vertices":2,"edges":[],"wrap":true})", "!1:1:", "--wrap"},
                   {"4 2\n1 2\n2 3\n", "!2:", "--format"}});
    expect_levels(
        chess_levels, R"({"format":"counted"})",
        {{"4 2\n1 2\n2,3\n0 0\n", path}, {"4 2\n1 2\n", "!3:1:", "cut short"}, {"4 1\n0 1\n", "!2:1:"}, {"", "!1:1:"}});
    expect_levels(chess_levels, R"({"format":"metis"})",
                  {{"% a path\n4 2\n2\n1 3\n2\n\n", path},
                   {"4 2\n2\n1 3\n2", path},
                   {"3 1 10\n1 2\n0.5 1\n0\n", weighted},
                   {"3 1 10\n1 2\n5 1\n", "!4:1:", "each of 3"},
                   {"4 2\n2\n1\n", "!4:1:", "cut short"},
                   {"3 1\n2\n3\n\n", "!1:1:", "both"}});
    expect_levels(
        chess_levels, R"({"complement":true})",
        {{"p edge 3 2\ne 1 2\ne 2 3\n", R"({"vertices":3,"edges":[[0,2]]})"}, {"KK", "!1:1:", "--complement"}});
    expect_levels(tap_levels, "{}",
                  {{"p edge 3 1\ne 1 2\n", R"({"grid":["XXX"],"vertices":3,"edges":[[0,1]]})"},
                   {R"({"vertices":2,"edges":[],"grid":[0,1],"locked":"X.","goal":"?1","weights":[1,2]})",
                    R"({"grid":[".X"],"vertices":2,"edges":[],"goal":["?X"],"locked":["X."],"weights":[1,2]})"}});
}

TEST(Graphs, NamedVerticesComeInTheOrderOfFirstMention) {
    const removals::ReadOptions options{.format = GraphFormat::edges};
    for (const char* text : {"b a {}\na c {'weight': 2}\n", "Source;Target\r\nb;a\r\n;\r\na;c",
                             ",target,source\n0,a,b\n1,c,a\n", "# masts\n\"b\",\"a\"\na,c\n", "b\ta\t0.5\na\tc\t2\n"}) {
        const removals::Level level = removals::parse_level(text, options);
        EXPECT_EQ(level.labels, (std::vector<std::string>{"b", "a", "c"})) << text;
        EXPECT_EQ(level.board, removals::Board(Graph(3, {{0, 1}, {1, 2}}))) << text;
    }
    expect_levels(chess_levels, R"({"format":"edges"})",
                  {{"3 2\n1 2\n2 3\n", "!1:1:", "--format counted"},
                   {"source target\n3 2\n1 2\n2 3\n", R"({"vertices":3,"edges":[[0,1],[1,2]]})"},
                   {"u,v\n1,2\n2,3\n", "!1:1:", "header"},
                   {"node1,node2\nann,bob\n", "!1:1:", "header"},
                   {"a b\nb c d\n", "!2:1:"},
                   {"a b\nc c\n", "!2:3:", "loop"}});
}

}  // namespace
}  // namespace fewest::testing

// Grids: symbols, separators, spreadsheets, labels and boxes.
#include <stdexcept>

#include "formats/examples.hpp"

namespace fewest::testing {
namespace {

TEST(Symbols, OnePairABoard) {
    expect_tiles({
        {"Xx.\n\n*-\n\n#.#\n\noO\n\nbWB\n\n■□\n", "XX. X. X.X XX X.X X."},
        {"True False\nfalse TRUE\n", "X./.X"},
        {"true\nfalse\n", "X/."},
        {"1.0,0.0\n0.000e+00,1.000e+00\n", "X./.X"},
        {"x--x\n----\n", "X..X/...."},
        {"O#O\n#O#\n", "!1:2:", "--lit"},
        {"OOO\n###\n", "!2:1:", "--lit"},
        {"O#O\n", "!1:2:", "--lit"},
        {"X.X\n.#.\n", "!2:2:", "--holes"},
        {"000\n0O0\n", "!2:2:", "--lit"},
        {"X.X\n.-.\n", "!2:2:"},
        {"101\n020\n", "!2:2:"},
        {"1,0,1\n0,0.5,1\n", "!2:3:"},
        {"+-+\n---\n", "!", "--lit"},
    });
}

TEST(Symbols, LitAllowsOneMore) {
    expect_tiles({{"O#\n#O\n", "X./.X"},
                  {"Title\nO@O@\n@@@@\n\n@O\n", "X.X./.... .X"},
                  {"O#\n.O\n", "!2:1:", "--lit"},
                  {"O@Z@\n@O@O\n", "!1:3:"},
                  {"o.\n.O\n", "X./.X"},
                  {"Oo\noO\n\noo\n", "X./.X .."},
                  {"oo\n", "!1:1:", "letter case"},
                  {"2 2\nO O\nO O\n0 0\n", "XX/XX"}},
                 {.lit = "O"});
    expect_tiles({{"1 2\nX.\n", ".X"}}, {.lit = "."});
    expect_tiles({{"10\n01\n", ".X/X."}, {"P1 2 1 1 0", ".X"}}, {.lit = "0"});
    expect_tiles({{"0 2\n1 0\n", ".X/X."}, {"2 2\n0 1\n2 0\n", "!1:1:", "--size"}, {"2 2\n0 1\n", "XX/.X"}},
                 {.lit = "12"});
    expect_tiles({{"+-+\n---\n", "X.X/..."}}, {.lit = "+"});
    expect_tiles({{"true,false\n", ".X"}}, {.lit = "false"});
    expect_tiles({{"|,|\n,,|\n", "!"}}, {.lit = "|", .holes = "?"});
}

TEST(Symbols, Holes) {
    expect_tiles({{"2 3\n#X.\n.#X\n\n0 0\n", "#X./.#X"},
                  {"# X .\n# # X\n", "#X./##X"},
                  {"0 # 1\n1 0 0\n", ".#X/X.."},
                  {"#O/.#\n", "#X/.#"},
                  {"1 1\n#\n", "#"}},
                 {.holes = "#"});
    expect_tiles({{"2 3\n X \nX.X\n", "#X#/X.X"}, {" X \n   \nX.X\n", "#X#/###/X.X"}}, {.holes = " "});
    expect_tiles({{"a_b\n?ba\n", "X#./#.X"}}, {.lit = "a", .holes = "_?"});
    expect_tiles({{"1 3\nX.-\n", "X#."}}, {.holes = "."});
    EXPECT_THROW((void)taps::parse("X", {.lit = "X#", .holes = "#"}), std::invalid_argument);
}

TEST(Symbols, ChessPieces) {
    expect_pieces({
        {"kQrBnPp#\n.·-_0Ee.\n", "KQRBNPp#/........"},
        {"♔♕♖♗♘♙\n♚♛♜♝♞♟\n", "KQRBNP/KQRBNp"},
        {"# K E\n# # Q\n", "#K./##Q"},
        {"0 K 0\n", ".K."},
        {"P . .\nQ . .\nR . .\n", "P../Q../R.."},
        {"010\n111\n", "!1:2:", "--piece"},
        {"1 0 0\n0 0 0\n", "!1:1:", "--piece"},
        {"10/10\n", "!1:1:", "--piece"},
    });
    expect_pieces({{"010\n1#1\n", ".N./N#N"},
                   {"K.p\n", "N.N"},
                   {"10/01", "N./.N"},
                   {"1#1/010", "N#N/.N."},
                   {"X.\n.X\n", "N./.N"},
                   {"K1/2", "N./.."},
                   {"START\n2\n1\nK E\nEND\n", "N."}},
                  {.piece = removals::Square::knight});
    EXPECT_THROW((void)removals::parse("K", {.piece = removals::Square::wall}), std::invalid_argument);
}

TEST(Spreadsheets, QuotesAndPadding) {
    expect_tiles({
        {"sep=;\n\"1\";\"0\"\n\"0\";\"1\"\n", "X./.X"},
        {"\"1,0,1\"\n\"0,1,0\"\n", "X.X/.X."},
        {"\"X.X\",\n\".X.\"\n", "X.X/.X."},
        {"1, 0, 1,\n0, 1, 0,\n", "X.X/.X."},
        {"1,1,1,\n1,1,1,\n", "!1:1:", "padding"},
        {"Pack,,,\n,,,\n1,0,,\n0,1,,\n,,,\n1,1,1,0\n,,,\n1,1,1,\n,,,\n,,,\n", "X./.X XXX. XXX"},
        {"X,X,,\nX,X,,\n,,,\nX,.,.,X\n", "XX/XX X..X"},
        {",,,\n,1,0,1\n,0,1,1\n", "X.X/.XX"},
        {",0,1\n,1,0\n", ".X/X."},
        {"2,2,,\n,,,\nX,X,,\nX,X,,\n", "XX/XX"},
        {"\tX\tX\n\tX\tX\n", "!1:1:", "padding"},
        {"X\t\n.\t\n\t\nX\t\n", "X/. X"},
        {"1,0,1\n0,,1\n", "!2:3:", "blank"},
        {"1,0,1\n0,1\n", "!2:4:"},
        {"1E+00,0E+00\n", "X."},
        {"about 1\t0\t1\n0\t1\t1\n", "!1:1:"},
        {"Pack,,\n,,\nX,,X\n", "!2:1:", "row or a gap"},
        {"1\t0\t1\n0\t\t1\n", "!2:"},
    });
}

TEST(Spreadsheets, BlankCells) {
    expect_pieces({
        {",,\nK,,\n,,\n,,Q\n,,\n", ".../K../.../..Q/..."},
        {"\t\t\n\tK\t\n\t\t\n", ".../.K./..."},
        {"K\t\tQ\n\tN\t\n", "K.Q/.N."},
        {";;\n;;\n", ".../..."},
        {"K,,\n\n,Q\n", "K.. .Q"},
        {"START,,\n3,,\n3,,\n,,\nK,,K\n,,\nEND,,\n", ".../K.K/..."},
        {"START,,,\n2,,,\n1,,,\nK,E,,\nEND,,,\n,,,\n", "K."},
        {"START\n2\n1\n,\nEND\n", ".."},
        {"K,.,\n.,Q,\n,,\nN,.,.\n", "K./.Q N.."},
    });
    expect_tiles({
        {"X,,X\n,,\n,X,\n", "X.X/.../.X."},
        {"X\t\tX\n\tX\t\n", "X.X/.X."},
        {"2 3\nX,,\n,,\n", "X../..."},
        {"X,X,,\nX,X,,\n", "!1:1:", "padding"},
        // Found by the fuzzer: a contest board before it must not matter, whichever way that was read.
        {"1 4\nX.XX\n//\nX;\n", "X.XX !4:1:", "padding"},
    });
}

TEST(Spacing, SpacesAreNoCells) {
    expect_pieces({
        {"Q\n  Q\n Q\n", "!2:1:", "line up"},
        {"|Q  |\n|  Q|\n", "!2:1:", "line up"},
        {"Q  / Q ", "!1:1:", "spaces"},
        {"[\"Q  \", \" Q \"]", "!1:2:", "spaces"},
        {"Q .\n    . Q\n", "Q./.Q"},
    });
    expect_tiles({{"X X\n X X\n", "!2:1:", "line up"}, {"  X X\n  X X\n", "XX/XX"}});
}

TEST(Labels, OnAnySide) {
    expect_pieces({
        {"  a b c\n2 K . . 2\n1 . . Q 1\n  a b c\n\nK.\n", "K../..Q K."},
        {"K . . 2\n. . Q 1\nc b a\n", "K../..Q"},
        {"  1 2 3\nA K . .\nB . . Q\n", "K../..Q"},
        {"2 K..\n1 ..Q\n  abc\n", "K../..Q"},
        {"1 K . Q\n  a b c\n", "K.Q"},
        {",A,B,C\n1,K,,\n2,,,\n3,,,Q\n", "K../.../..Q"},
        {"\ta\tb\n2\tK\t\n1\t\t\n", "K./.."},
        {"START\n2\n2\n  a b\n2 K E\n1 E Q\n  a b\nEND\n", "K./.Q"},
        {"3 K .\n2 . Q\n", "!2:1:", "missing"},
        {"2 K .\n1 . Q\n  a b c\n", "!3:3:", "3 column labels"},
        {"  a b c\n2 K .\n1 . Q\n", "!1:3:", "3 column labels"},
        {"4 K .\n3 . .\n1 . Q\n", "!"},
    });
    expect_tiles({
        {"1 0 1 1\n2 1 0 0\n", ".XX/X.."},
        {"0 0 1\n1 1 0\n2 1 1\n", ".X/X./XX"},
        {"0 0 1\n1 1 0\n", "..X/XX."},
        {"0 X .\n1 . X\n", "X./.X"},
        {",0,1,2\n0,1,0,1\n1,0,0,1\n", "X.X/..X"},
        {",0,1\n0,1,0\n1,0,0\n", "X./.."},
        {"   0  1  2\n0  1  0  1\n1  0  0  1\n", "X.X/..X"},
        {"0,1,2\n1,0,1\n", "X.X"},
        {"  1 2\n1 X .\n2 . X\n", "X./.X"},
        {"  123\n1 X..\n2 .X.\n", "X../.X."},
        {"   123456789012\n1: X..........X\n2: .X..........\n", "X..........X/.X.........."},
        {"1 101\n2 010\n", "X.X/.X."},
        {"\"\",\"V1\",\"V2\"\n\"1\",1,0\n\"2\",0,1\n", "X./.X"},
        {"row,c1,c2\nr1,1,0\nr2,0,1\n", "X./.X"},
        {"2 3\n  1 2 3\n1 X . .\n2 . X .\n  1 2 3\n\n0 0\n", "X../.X."},
        {"2 3\n0 1 0 1\n1 0 0 1\n", "!2:7:"},
        {"X . 1\n", "!1:5:"},
    });
}

TEST(Labels, FromBlacksSideLeavePawnsInDoubt) {
    expect_pieces({{"1 . P\n2 N .\n  b a\n", "!3:3:", "Black's side"},
                   {"  c b a\n1 . p .\n2 N . .\n", "!1:3:", "Black's side"},
                   {"START\n3\n2\n1 E P E\n2 N E E\n  c b a\nEND\n", "!6:3:", "Black's side"},
                   {"1 . K\n2 N .\n  b a\n", ".K/N."},
                   {"2 . P\n1 N .\n  b a\n", ".P/N."}});
}

// Each way that a message offers must lead to a board.
TEST(TwoReadings, AreAnErrorThatSizeSettles) {
    const std::string row(25, 'X');
    const std::string square = "XXXXX/XXXXX/XXXXX/XXXXX/XXXXX";
    const std::string two_rows = row + '\n' + row + '\n';
    expect_tiles(
        {{two_rows, "!1:1:", "--size 5x5 if each line is a board, or --size 2x25"}, {"X..X..X..\n", "X..X..X.."}});
    EXPECT_EQ(tiles(two_rows, {.size = Size{5, 5}}), square + ' ' + square);
    EXPECT_EQ(tiles(two_rows, {.size = Size{2, 25}}), row + '/' + row);

    expect_tiles(
        {{"X.\n\n.X\n", "X. !3:1:", "--size 1x2"}, {"One\nX.\n\nTwo\n.X\n", "X. .X"}, {"X./\n\n.X/\n", "X. .X"}});
    EXPECT_EQ(tiles("X.\n\n.X\n", {.size = Size{1, 2}}), "X. .X");
    EXPECT_EQ(tiles("X.\n\n.X\n", {.size = Size{2, 2}}), "X./.X");

    const std::string digits = "2 2\n1 0\n0 1\n";
    expect_tiles({{digits, "!1:1:", "--size 2x2 if it is a header, or --size 3x2"},
                  {digits + digits + "0 0\n", "!1:1:", "--size"},
                  {"2 2\n10\n01\n", "X./.X"},
                  {"2 2\n1 0\n", "XX/X."}},
                 {.stated = {.colours = 3}});
    EXPECT_EQ(tiles(digits, {.stated = {.colours = 3}, .size = Size{2, 2}}), "X./.X");
    EXPECT_EQ(tiles(digits, {.stated = {.colours = 3}, .size = Size{3, 2}}), "XX/X./.X");
    expect_tiles({{digits + digits, "!1:1:", "on one line"}}, {.stated = {.colours = 3}, .size = Size{2, 2}});
}

TEST(Symbols, OccupiedNamesThoseOfPieces) {
    expect_pieces({{"PH\n#P\n\n0P\nP0\n", "K./#K .K/K."}, {"PH\n.P\n", "!2:1:", "--occupied"}},
                  {.piece = removals::Square::king, .occupied = "P"});
    expect_pieces({{"2 3\n001\n100\n", "NN./.NN"}}, {.piece = removals::Square::knight, .occupied = "0"});
    expect_pieces({{".#\n..\n", "!1:1:", "--piece or --radius"}}, {.occupied = "."});
}

TEST(Boxes, AndTables) {
    expect_pieces({
        {" +---+---+\n | k |   | 2\n +---+---+\n |   | P | 1\n +---+---+\n   a   b\n\nFen: k1/1P w - - 0 1\nKey: "
         "8F8F01D4\nCheckers: \n",
         "K./.P"},
        {"  +-----+\n2 | k . |\n1 | . P |\n  +-----+\n    a b\n", "K./.P"},
        {"  -----\n2 |♚|⭘|\n  -----\n1 |⭘|♙|\n  -----\n   a b\n", "K./.P"},
        {"┌───┬───┐\n│   │   │\n├───┼───┤\n│ Q │   │\n└───┴───┘\n┌───┐\n│ K │\n└───┘\n", "../Q. K"},
        {"+---+---+\n|   |   |\n+---+---+\n\nK\n", ".. K"},
        {"2|K.|\n1|.Q|\n", "K./.Q"},
        {"| N | Z | 10\n| . | N | 9\n", "!1:7:"},
        {"|   |   | 3\n|   |   | 2\n| K |   | 1\n", "../../K."},
        {"| N | @ | 2\n| # | Q | 1\n", "!1:7:"},
        {"|   | a | b |\n|---|:-:|---|\n| 2 | K |   |\n| 1 |   |   |\n", "K./.."},
        {"| K | . |\n|-|-|\n| . | Q |\n", "K./.Q"},
        {"| K | - |\n| - | - |\n| - | Q |\n", "K./../.Q"},
        {"K |   |  \n--+---+--\n  | Q |  \n", "K../.Q."},
        {"+-+-+\n| | |\n|K| |\n+-+-+\n| | |\n| |Q|\n+-+-+\n", "!", "between two borders"},
    });
    expect_tiles({
        {"╔═══╗\n║X.X║\n║.X.║\n╚═══╝\n", "X.X/.X."},
        {"+---+\n|x-x|\n|---|\n+---+\n", "X.X/..."},
        {"| | |\n|--|--|\n| 1 | 0 |\n| 0 | 1 |\n", "X./.X"},
        {"X | .\n--- | ---\n. | X\n", "X./.X"},
        {"1|0|1\n0|1|0\n", "X.X/.X."},
        {"1 | X . X\n2 | . X .\n", "X.X/.X."},
        {"+---+---+\n| X | Z |\n+---+---+\n| . | X |\n+---+---+\n", "!2:7:"},
        {"2 2\n+--+\n|X.|\n|.X|\n+--+\n0 0\n", "X./.X"},
    });
}

}  // namespace
}  // namespace fewest::testing

// The forms that are no grids: one line, FEN, arrays, PBM and Flip; and --strict.
#include <string>

#include "formats/examples.hpp"

namespace fewest::testing {
namespace {

using namespace std::string_view_literals;

TEST(Joined, ABoardALine) {
    expect_tiles({
        {"X./.X\nx-x|---|\n--|--\n10/01/\n", "X./.X X.X/... ../.. X./.X"},
        {"X . / . X\n1,0|0,1\ntrue,false/false,false\n", "X./.X X./.X X./.."},
        {"X|.|X\n\nXX|..\n", "X/./X XX/.."},
        {"x-x|\n", "X.X"},
        {"\"X./.X\",  // first\n'XX/..',\n", "X./.X XX/.."},
        {"X../.X/XXX\n", "!1:7:"},
        {"X..|.X|XXX\n", "!1:7:"},
        {"X.//.X\n", "!1:4:"},
        {"x-x|---|xxx 5\n", "!1:"},
    });
    expect_pieces({{"QQQ/.N.\nK0|0K\nK,/,Q\n", "QQQ/.N. K./.K K./.Q"}});
}

TEST(Fen, AnySize) {
    expect_pieces({
        {"r1k/3/Pp# w KQkq - 0 1 ; bm Qd1/x; id \"a\"\0\n2/1N\0\n"sv, "R.K/.../Pp# ../.N"},
        {"Q10R/12\n", "Q..........R/............"},
        {"2/2\n", "../.."},
        {"Q1\n\nK..\n", "K.."},
        {"10/10 w - -\n", "........../.........."},
        {"KQ/rb b - - 0 1\nKQ/rb ; id 5\n", "KQ/RB KQ/RB"},
        {"K2Q\nP1\n1P\n3 w - - 0 1\nKQ w - -\n", "K..Q P. .P ... KQ"},
        {"\"1k/K1 w - -\",mate in 2\n", ".K/K."},
        {"1k/K1[Qn] w\n", ".K/K."},
        {"r1k/4/3\n", "!1:5:"},
        {"r1k/1z1/3\n", "!1:6:"},
        {"r1k/1e1/3\n", "!1:6:"},
        {"K99999999999999999999/1\n", "!1:2:", "4,096"},
    });
}

TEST(Arrays, InManyLanguages) {
    expect_tiles({
        {"[[1,0],[0,1]]\n[\"X.\",\"..\"] [[true]]\n", "X./.X X./.. X"},
        {"[[[1,0]],\n [[0],[1]], [\"XX\"]]", "X. ./X XX"},
        {"[[\"X.\",\".X\"],[\"X\",\".\"]]", "X./.X X/."},
        {"[\"X\", \".\"]\n", "X/."},
        {"[[1 0]\n [0 1]]\n", "X./.X"},
        {"[[1. 0.]\n [0. 1.]]\n", "X./.X"},
        {"[[ True False]\n [False  True]]\n", "X./.X"},
        {"array([[1, 0],\n       [0, 1]], dtype=uint8)\n", "X./.X"},
        {"board = np.array([\n  ['X', '.'],  # top row\n  ['.', 'X'],\n])\n", "X./.X"},
        {"int level[2][2] = {{1, 0}, // top\n {0, 1}};\n", "X./.X"},
        {"((1, 0), (0, 1))", "X./.X"},
        {"[[#, .], [., #]]", "X./.X"},
        {"[1 0; 0 1]", "X./.X"},
        {"[array([1, 0]),\n array([np.int64(0), 1],\n dtype=int)]", "X./.X"},
        {"[1, 0]\n[0, 1]\n\n['X', '.'],\n['X', 'X']\n", "X./.X X./XX"},
        {"[\"\\u2b1b\\u2b1c\"]", "X."},
    });
    expect_pieces({{"[[\"K\", \"\", null], [\" \", \"\\u265f\", 0]]", "K../.p."}, {"['K . Q', '0.0']", "K.Q/..."}});
}

TEST(Arrays, NameWhatIsWrong) {
    expect_tiles({
        {"[[1,0],[0]]", "!1:8:"},
        {"[[1,0],[0,2]]", "!1:11:"},
        {"[\"X.\", \".?\"]", "!1:10:"},
        {"[[1,0],[0,1]", "!1:13:", "end of the input"},
        {"[[[1]],[[0]]", "X . !1:13:"},
        {"[[1,0},[0,1]]", "!1:6:"},
        {"array([[1,0],[0,1]]\n", "!2:1:", "')'"},
        {"[[1 0 1]\n ...\n [0 1 0]]", "!2:2:", "numpy"},
        {"[[1,,0]]", "!1:5:"},
        {"[[1,0]] x", "X. !1:9:"},
        {"[]", "!1:1:"},
        {"[[]]", "!1:2:"},
        {"[1,0,1,0]", "!1:1:", "flat"},
        {"[[[[1]]]]", "!1:4:", "nested"},
        {"[[1 0 ... 0 1]]", "!1:7:", "numpy"},
        {"{\"board\": [[1]]}", "!1:1:", "object"},
        {"[{\"board\": [[1]]}]", "!1:2:", "object"},
        {"[\"X.", "!1:5:", "quote"},
    });
}

TEST(Pbm, PlainAndRaw) {
    expect_tiles({
        {"P1\n# made by hand\n3 # wide\n2\n101\n0\n1 0\n", "X.X/.X."},
        {"P1 1 1 1\nP1 2 1 01", "X .X"},
        {"P4\n9 2\n\x80\xFF\x0A\x00"sv, "X.......X/....X.X.."},
        {"P4 8 1 \x0A"
         "P4\n8 1\n\x0D\nP1 1 1 1\n",
         "....X.X. ....XX.X X"},
        {"P4\r\n8 1\r\n\x81", "X......X"},
        {"P4\n8 1\r\n", "....X.X."},
        {"P4\n8 2\n\x81", "!2:1:", "ends after 1 row"},
        {"P4\n8 1\n\x81\x00"sv, "X......X !", "after the picture"},
        {"P1\n2 1\n1 0 1\n", "!3:5:"},
        {"P1\n2 1\n1 0\n1 0\n", "X. !4:1:"},
        {"P1\n2 2\n1 0\n1", "!4:2:"},
        {"P1\n2 1\n1 2\n", "!3:3:"},
        {"P2\n1 1\n255\n0\n", "!1:1:", "grey"},
        {"P4\n70000 1\n", "!2:1:", "65536"},
    });
}

TEST(Flip, BringsItsPattern) {
    // Tile 0 flips 0 and 2, tile 1 flips 1, and tile 2 flips 1 and 2: the bits 101 010 011 and 000 to fill.
    taps::Board board = taps::parse("3x1:a98,8\n");
    EXPECT_EQ(text_of(board), "X..");
    board.tap(0, 0);
    EXPECT_EQ(text_of(board), "..X");
    board.tap(0, 2);
    EXPECT_EQ(text_of(board), ".X.");
    expect_tiles({
        {"1x3:A98,6\n3x1:a98,8\nX.\n", "./X/X X.. X."},
        {"3x1:a9,8\n", "!1:7:", "matrix"},
        {"3x1:a980,8\n", "!1:8:", "matrix"},
        {"3x1:a98,9\n", "!1:9:", "zeros"},
        {"3x1:a98\n", "!1:8:", "comma"},
        {"5x5c#123456\n", "!1:1:", "seed"},
        {"1000x1000:a\n", "!1:1:", "16384"},
        {"0x0:a\n", "!1:1:"},
    });
}

TEST(Strict, Billboards) {
    expect_tiles(
        {
            {"1 2\nX.\n\n2 1\nX\n.\n\n0 0\n", "X. X/."},
            {"0 0\n", ""},
            {"", "!1:1:"},
            {"1 2\nX.\n0 0\n", "X. !3:1:", "empty line"},
            {"1 2\nX.\n\n\n0 0\n", "X. !4:1:"},
            {"1 2\nX.\n\n", "X. !4:1:", "0 0"},
            {"1 2\nX.\n\n0 0", "X. !4:4:"},
            {"1 2\nX.\n\n0 0\n\n", "X. !5:1:"},
            {"1 2\r\nX.\r\n", "!1:4:", "carriage return"},
            {"\xEF\xBB\xBF"
             "0 0\n",
             "!1:1:", "byte-order mark"},
            {"1  2\nX.\n", "!1:3:"},
            {"01 2\nX.\n", "!1:1:"},
            {"1 17\n", "!1:3:", "16"},
            {"1 2\nx.\n", "!2:1:"},
            {"1 2\nX. \n", "!2:3:"},
            {"1 2\nX\n", "!2:2:"},
            {"START\n", "!1:1:", "fewest removals"},
        },
        {.strict = true});
}

TEST(Strict, ChessBoards) {
    const std::string one = "START\n1\n1\nK\nEND\n";
    std::string hundred;
    for (int count = 0; count < 100; ++count) hundred += one;
    EXPECT_EQ(pieces(hundred, {.strict = true}).find('!'), std::string::npos);
    EXPECT_NE(pieces(hundred + one, {.strict = true}).find("K !501:1:"), std::string::npos);
    expect_pieces(
        {
            {"START\n2\n1\nK E\nEND\n", "K."},
            {"START\n4\n4\nK K K K\nK K K K\nK K K K\nK K K E\nEND\n", "KKKK/KKKK/KKKK/KKK."},
            {"START\n4\n4\nK K K K\nK K K K\nK K K K\nK K K K\nEND\n", "!7:7:", "15"},
            {"", "!1:1:"},
            {"START\n1\n1\nK\nEND\n\n", "K !6:1:"},
            {"START\n1\n1\nK\nEND", "!5:4:"},
            {"START\n11\n1\n", "!2:1:", "10"},
            {"START\n2\n1\nKE\nEND\n", "!4:2:"},
            {"START\n2\n1\nK P\nEND\n", "!4:3:"},
            {"START\n1\n2\nK E\nEND\n", "!4:2:", "width"},
            {"1 1\nX\n", "!1:1:", "fewest taps"},
        },
        {.strict = true});
}

}  // namespace
}  // namespace fewest::testing

// Levels and packs: what they read as, and that what is written reads back.
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "core/random.hpp"
#include "formats/levels/level_examples.hpp"

namespace fewest::testing {
namespace {

TEST(Levels, EveryKindOfPackStreams) {
    const std::string_view two = R"({"grid":["X."]} {"name":"7","grid":["._"],"par":null})";
    expect_levels(
        tap_levels, "{}",
        {
            {"{\"grid\":[\"10\"]}\n\n{\"par\":null,\"name\":7,\"grid\":[[false,null]]}", two},
            {R"([{"grid":[[1.0,0]]},{"grid":[["0","_"]],"name":"7","par":-1}])", two},
            {"// pack\n{ /* a */ \"name\":\"Pack\",\r\n\"levels\":[{\"grid\":\"X./\"},\n"
             "{\"name\":\"7\",\"grid\":[\"._\"],\"par\":null}]}",
             two},
            {R"({"first":{"grid":["X."]},"second":{"name":7,"grid":["._"],"par":null}})", "!1:10:", "'first'"},
            {R"({"one":{"grid":["X."]},"two":{"name":7,"grid":["._"],"par":null}})", two},
            {"{\"grid\":[\"X\"]}\n.X", R"({"grid":["X"]} {"grid":[".X"]})"},
            {R"({"X.", ".X"})", R"({"grid":["X.",".X"]})"},
            {R"({"a":[{"grid":["X"]}],"b":[{"grid":["."]}]})", R"({"grid":["X"]} {"grid":["."]})"},
            {R"([{"grid":["X"]},3])", R"({"grid":["X"]} !1:17:)", "a level"},
            {R"([{"grid":["X"]})", R"({"grid":["X"]} !1:16:)", "the end of the input"},
        });
}

TEST(Levels, AFaultHasItsPlaceAndItsLevel) {
    expect_levels(
        tap_levels, "{}",
        {
            {"{\"grid\":[\"X.\",\n \"X?\"],\n\"name\":\"Hook\"}", "!2:4:", "(in the level 'Hook')"},
            {R"({"name":"Hook","grid":["X",]})", "!1:28:", "valid JSON"},
            {R"({"grid":[[0,12]]})", "!1:13:", "12"},
            {R"({"grid":["02"]})", "!1:12:", "--colours"},
            {R"({"grid":["03"],"colors":3})", "!1:12:", "0 to 2"},
            {R"({"grid":["X"],"grid":["."]})", "!1:22:", "again"},
            {R"({"grid":["X"],"wrap":"yes"})", "!1:22:", "true or false"},
            {R"({"grid":["X"],"par":1.5})", "!1:21:", "whole"},
            {R"({"grid":["X"],"goal":"blue"})", "!1:22:", "either"},
            {R"({"grid":["X"],"goal":["_"]})", "!1:9:", "hole"},
            {R"({"grid":["X"],"locked":["XX"]})", "!1:9:", "1x2"},
            {R"({"grid":["X"],"pattern":"plus","buttons":[[0]]})", "!1:42:", "one of them"},
            {R"({"grid":["XX"],"weights":[[1,0]]})", "!1:9:", "column 2 of the weights, expected a number above 0"},
            {R"({"grid":["XXX"],"weights":[[0.25,-1.5,2]]})", "!1:9:", "-1.5"},
            {R"({"grid":"0110"})", "!1:9:", "--size"},
            {R"({"levels":[{"id":1,"cells":[]}]})", "!1:12:", "'id', 'cells'"},
            {"{\"grid\":" + std::string(100000, '['), "!1:40:", "nested"},
        });
}

TEST(Levels, OptionsFillInAndMustAgree) {
    expect_levels(tap_levels, R"({"wrap":true,"pattern":"square","colours":3,"goal":"black"})",
                  {
                      {R"({"grid":["2"],"pattern":"XXX/XXX/XXX"})",
                       R"({"grid":["2"],"colours":3,"pattern":"square","wrap":true,"goal":"black"})"},
                      {R"({"grid":["2"],"wrap":false})", "!1:22:", "--wrap"},
                      {R"({"grid":["1"],"colours":2})", "!1:25:", "--colours"},
                      {R"({"grid":["1"],"buttons":[[0]]})", "!1:25:", "--pattern"},
                      {R"({"grid":["1"],"goal":["1"]})", "!1:22:", "--goal"},
                  });
    expect_levels(tap_levels, R"({"keys":{"grid":"cells","par":"name"},"size":[2,2]})",
                  {
                      {R"({"cells":[1,0,0,1],"name":2,"weights":[1,2,3,4]})",
                       R"({"grid":["X.",".X"],"weights":[[1,2],[3,4]],"par":2})"},
                      {R"({"cells":"1001"})", R"({"grid":["X.",".X"]})"},
                      {R"({"cells":["10"]})", "!1:10:", "--size"},
                  });
    EXPECT_THROW((void)taps::request_of(R"({"radius":2})"), std::invalid_argument);
    EXPECT_THROW(tap_levels("X", R"({"keys":{"gird":"a"}})"), std::invalid_argument);
}

TEST(Levels, RulesHoldForAllLevelsInside) {
    const std::string_view ring = R"({"grid":["X"],"wrap":true})";
    expect_levels(
        tap_levels, "{}",
        {{R"({"GRID":["X"],"Wrap":true})", ring},
         {R"({"wrap":true,"levels":[{"grid":["X"]}]})", ring},
         {R"({"levels":[{"grid":["X"]}],"wrap":true})", ring},
         {R"([{"worlds":[{"levels":[]},{"levels":[{"grid":["X"],"wrap":true}],"wrap":false}]}])", ring},
         {R"({"buttons":[[0],[]],"levels":[{"grid":["X"]},{"grid":["."],"pattern":"hex"},{"grid":["."],"buttons":null}]})",
          R"({"grid":["X"],"buttons":[[0],[]]} {"grid":["."],"pattern":"hex"} {"grid":["."]})"},
         {R"({"colours":3,"levels":[{"grid":["21"],"goal":["?2"]}]})", R"({"grid":["21"],"colours":3,"goal":["?2"]})"},
         {R"({"levels":[{"grid":["X"]},{"gird":["X"]}]})", R"({"grid":["X"]} !1:27:)", "--keys grid=gird"},
         {R"({"grid":["X."],"buttons":[[1,0],[1,1]]})", "!1:26:", "twice"}});
    expect_levels(tap_levels, R"({"wrap":true})", {{R"({"wrap":false,"levels":[{"grid":["X"]}]})", "!1:9:", "--wrap"}});
}

TEST(Levels, AKeyThatMayBeARuleIsAnError) {
    for (const std::string key :
         {"warp", "weight", "torus", "toroidal", "wrapAround", "periodic", "states", "modulus", "costs", "target",
          "locks", "lit_only", "max_taps", "radius", "Patern", "color", "define"}) {
        for (const std::string& text :
             {R"({"grid":["X"],")" + key + R"(":1})", R"({")" + key + R"(":1,"levels":[{"grid":["X"]}]})"}) {
            expect_read(tap_levels(text), {text, "!1:", "--keys"});
            expect_read(tap_levels(text), {text, "!1:", "--ignore " + key});
            EXPECT_EQ(tap_levels(text, R"({"ignore":[")" + key + R"("]})"), R"({"grid":["X"]})");
        }
    }
    EXPECT_EQ(tap_levels(R"({"grid":["X"],"Torus":true})", R"({"keys":{"wrap":"torus"}})"),
              R"({"grid":["X"],"wrap":true})");
    expect_read(chess_levels(R"({"grid":["K"],"colors":2})"), {"colors", "!1:24:", "other puzzle"});
}

TEST(Levels, BlackTilesMayBeListed) {
    const std::string_view level = R"({"grid":["X..",".XX"]})";
    expect_levels(tap_levels, "{}",
                  {{R"({"rows":2,"columns":3,"black":[0,4,5]})", level},
                   {R"({"rows":2,"columns":3,"levels":[{"black":[[0,0],[1,1],[1,2]]}]})", level},
                   {R"({"rows":2,"columns":3,"grid":[1,0,0,0,1,1]})", level},
                   {R"({"rows":2,"columns":3,"black":[1,5,6]})", "!1:36:", "--first 1"},
                   {R"({"rows":2,"columns":3,"black":[1,0,0,0,1,1]})", "!1:36:", "a mask"},
                   {R"({"black":[0]})", "!1:10:", "--size"},
                   {R"({"rows":2,"columns":3,"on":[0,4,5]})", "!1:1:", "--keys black=on"}});
    expect_levels(tap_levels, R"({"size":[2,3],"first":1})",
                  {{R"({"black":[1,5,6]})", level},
                   {R"({"black":[[1,1],[2,2],[2,3]]})", level},
                   {R"({"black":[0]})", "!1:11:"},
                   {R"({"black":[],"buttons":[[1,6]]})", R"({"grid":["...","..."],"buttons":[[0,5]]})"}});
}

TEST(Levels, WhatIsIgnoredOrDroppedGetsOneNote) {
    for (const auto& [text, note] :
         {std::pair{"{\"grid\":[\"X\"],\"id\":1}\n{\"grid\":[\"X\"],\"id\":2,\"height\":1,\"points\":5}",
                    "~1: ignored the keys 'id', 'height', 'points'"},
          {R"({"hints":[{"grid":["."]}],"grid":["X"],"black":"#000"})",
           R"({"grid":["X"]} ~1: ignored the keys 'hints', 'black')"},
          {"0 1 1\n1 0 0\n2 1 1\n", "--colours"}}) {
        const std::string read = tap_levels(text);
        EXPECT_NE(read.find(note), std::string::npos) << read;
        EXPECT_EQ(std::count(read.begin(), read.end(), '~'), 1) << read;
    }
    EXPECT_EQ(tap_levels(R"({"grid":["X"],"solution":["X"]})"), R"({"grid":["X"]})");
    std::int64_t line = 0;
    (void)taps::parse("1 1\r\nX\r\n0 0\r\n\r\nX",
                      {.on_note = [&line](std::int64_t where, std::string_view) { line = where; }});
    EXPECT_EQ(line, 5);
}

TEST(Levels, FairyLettersAreAnAlphabet) {
    const std::string_view level = R"({"grid":["A.X","..p"],"define":{"A":"QN","X":"W"}})";
    expect_levels(chess_levels, R"({"define":{"A":"QN","X":"W"}})",
                  {{"a.X\n..p", level},
                   {"A1x/2p w", level},
                   {R"({"grid":[["A",null,"X"],"..p"]})", level},
                   {"A.Z", "!1:3:", "--define"}});
    expect_levels(chess_levels, "{}",
                  {{R"({"grid":[[1,0]],"radius":2.3})", R"({"grid":["K."],"radius":2.3})"},
                   {R"({"grid":["G"],"define":{"G":"gQ"}})", "!1:24:", "hop"},
                   {R"({"grid":["K"],"weights":[[3,null],[null,null]]})", R"({"grid":["K"],"weights":[[3]]})"},
                   {R"({"grid":["K."],"weights":[[3.0,-1]]})", R"({"grid":["K."],"weights":[[3,0]]})"}});
}

taps::Board random_level(Random& random) {
    const int rows = 1 + random.below(3);
    const int columns = 1 + random.below(4);
    taps::Rules rules{
        .wrap = random.below(2) == 0, .goal = static_cast<taps::Goal>(random.below(3)), .colours = 2 + random.below(9)};
    const int kind = random.below(3);
    if (kind > 0)
        rules.pattern =
            kind == 1 ? taps::Pattern("XX./.X./..X") : taps::Pattern::of_buttons({{0}, {rows * columns - 1}});
    taps::Board board(rows, columns, rules);
    Grid locked(rows, columns);
    std::vector<std::uint8_t> goal;
    for (int tile = 0; tile < rows * columns; ++tile) {
        board.set_colour(tile / columns, tile % columns, random.below(rules.colours));
        if (random.below(6) == 0) board.set(tile / columns, tile % columns, taps::Tile::hole);
        locked.set(tile / columns, tile % columns, random.below(5) == 0);
        goal.push_back(static_cast<std::uint8_t>(random.below(rules.colours)));
    }
    if (kind < 2) board.set_locked(locked);
    if (rules.goal == taps::Goal::white && random.below(2) == 0) board.set_goal_colours(goal);
    std::vector<std::int32_t> weights(static_cast<std::size_t>(board.move_rows()) * board.move_columns());
    for (std::int32_t& weight : weights) weight = 1 + random.below(1'000'000);
    if (random.below(2) == 0) board.set_weights(weights);
    return board;
}

TEST(Levels, WhatIsWrittenReadsBackAndPassesItsCheck) {
    Random random(1);
    for (int round = 0; round < 400; ++round) {
        const taps::Level level{.board = random_level(random), .name = "\"Été\"\n"};
        const Result result = solve(level.board);
        std::string text;
        std::string answer;
        write_level([&text](std::string_view piece) { text += piece; }, level, &result);
        write_result([&answer](std::string_view piece) { answer += piece; }, level, result);
        taps::Level copy = taps::parse_level(text);
        ASSERT_TRUE(copy.board == level.board && copy.name == level.name) << text;
        EXPECT_EQ(check_par(copy).verdict, Verdict::right) << text;
        EXPECT_EQ(AnswerChecker(source_of(answer), {.prove = true}).check(copy).message, "") << text << answer;
        copy.par = copy.par.value_or(0) + 1;
        copy.unsolvable = false;
        EXPECT_EQ(check_par(copy).verdict, Verdict::wrong) << text;
    }
}

TEST(Levels, BoardsAreWrittenBackAsText) {
    for (const char* text : {"2 2\nX.\n.X\n\n", "4x3:c80e407203108c84e427213108c04e027013,b4d\n", "1x1:8,0\n"}) {
        std::string written;
        write_board([&written](std::string_view piece) { written += piece; }, taps::parse(text));
        EXPECT_EQ(written, text);
    }
    const std::vector<std::uint8_t> cells{1, 0, 255, 1};
    EXPECT_EQ(text_of(taps::board_of({2, 2}, cells)), "X./#X");
    EXPECT_EQ(text_of(removals::board_of({1, 4}, cells, {.piece = removals::Square::rook})), "R.#R");
    EXPECT_EQ(pieces("101\n011\n1#0\n", {.piece = removals::Square::rook}), "R.R/.RR/R#.");
    EXPECT_THROW((void)taps::board_of({2, 3}, cells), std::invalid_argument);
}

TEST(Reading, BoardsOfOneSize) {
    expect_tiles({{"2\n100\n001\n1,1,1,0,0,0\n", "X../..X XXX/..."},
                  {"2 3\nX..\n..X\n// next\nXXX...\n0 0\n", "X../..X XXX/..."},
                  {"[[1,0,0,0,0,1],\n[1,1,1,0,0,0]]", "X../..X XXX/..."},
                  {R"(["100001", "111000"])", "X../..X XXX/..."},
                  {"[[1,0,0],[0,0,1]]\n[1,1,1,0,0,0]", "X../..X XXX/..."},
                  {"3\n100001\n", "X../..X !3:1:", "the 3"},
                  {"1\n100001\n100001\n", "X../..X !3:1:", "the 1"},
                  {"100\n\n001\n100\n", "X../..X !5:1:", "--size"},
                  {"10000\n", "!1:", "--size"},
                  {"X./.X", "!1:1:", "2x3"}},
                 {.size = Size{2, 3}});
}

TEST(Reading, Digits) {
    const std::string_view level = R"({"grid":["012","2_0"],"colours":3})";
    expect_levels(tap_levels, R"({"colours":3})",
                  {{"012\n2_0", level},
                   {"2 3\n.12\n2_.\n\n0 0", level},
                   {"0,1.0,2\n2.0,_,0", level},
                   {"012|2_0", level},
                   {R"([[0,1,2],[2,"_",0]])", level},
                   {"0,1,2\n2,,0", "!2:3:", "blank"},
                   {"P1 1 1 1", "!1:4:", "two colours"}});
}

TEST(Reading, CommentsBracketsAndEndings) {
    expect_tiles({{"/* a\nX.\n*/\nX. /* b */\n.X\n/* c\n*/", "X./.X"},
                  {"X\n.\n#\n# Next level\n#\n.X", "X/. .X"},
                  {"// a comment\n#\n.\n", "!2:1:", "lone #"},
                  {"/* a\nX.", "!1:1:", "*/"},
                  {"[1][0]\n[0] [1]", "X./.X"},
                  {"[ ][ ]\n[ ][x]", "../.X"},
                  {"1\nX\n0\n", "X"},
                  {"\"\"\n1\n\"\"\n", "./X/."},
                  {"2:edb7,9", "X./.X"},
                  {"P4 1 1\f\x80", "X"},
                  {"P1 2 1 11 0", "!1:11:"},
                  {"1,0\n0,#DIV/0!\n", "!2:"},
                  {"1,1\n1,#DIV/0!\n", "!2:3:", "'#DIV/0!'"},
                  {"SAVEFILE:41:Simon", "!1:1:", "save file"}});
    const std::string eight = "8/8/8/8/8/8/8/Q~7";
    EXPECT_EQ(pieces(eight + "/nn w"), pieces(eight + "[nn] w"));
    EXPECT_EQ(pieces(eight + "/7n w"), pieces(eight) + "/.......N");
}

}  // namespace
}  // namespace fewest::testing

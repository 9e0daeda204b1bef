// Drawings of the rules that only levels have. The command's tests cover the rest.
#include <gtest/gtest.h>

#include <set>
#include <string>
#include <vector>

#include <fewest/fewest.hpp>

namespace fewest {
namespace {

std::string as_text(const Drawing& drawing) {
    std::string text;
    write_text([&text](std::string_view piece) { text += piece; }, drawing);
    return text;
}

/// The red, green and blue of each pixel, or only whether it is dark.
std::string as_pixels(const Drawing& drawing, bool only_ink = false) {
    std::string pixels;
    write_pixels([](const PixelFormat& /*format*/) {},
                 [&](std::span<const std::uint8_t> row) {
                     for (const std::uint8_t value : row) pixels += static_cast<char>(only_ink ? value < 70 : value);
                 },
                 drawing);
    return pixels;
}

TEST(Draw, ColoursAreToldApartWithoutColour) {
    std::set<std::string> pictures;
    taps::Board board(1, 1, {.colours = 10});
    for (int colour = 0; colour < 10; ++colour) {
        board.set_colour(0, 0, colour);
        pictures.insert(as_pixels({&board}, true));
    }
    EXPECT_EQ(pictures.size(), 10U);
}

TEST(Draw, EveryRuleChangesThePicture) {
    std::set<std::string> pictures;
    for (const char* rules :
         {"", R"(,"locked":["X."])", R"(,"weights":[[1,2]])", R"(,"weights":[[2,1]])", R"(,"buttons":[[0]])"}) {
        const taps::Board board = taps::parse(std::string(R"({"grid":["XX"])") + rules + '}');
        EXPECT_TRUE(pictures.insert(as_pixels({&board})).second) << rules;
    }
    removals::Board chess(1, 1);
    for (char letter = 'A'; letter <= 'Z'; letter += letter == 'D' ? 2 : 1) {
        chess.define(letter, "W");
        chess.set(0, 0, removals::Square{letter});
        EXPECT_TRUE(pictures.insert(as_pixels({&chess})).second) << letter;
    }
}

TEST(Draw, ButtonsAreListed) {
    const taps::Board board = taps::parse(R"({"grid":["12"],"colours":3,"buttons":[[0],[0,1],[1]],"weights":[1,9,1]})");
    const Result result = solve(board);
    EXPECT_EQ(
        as_text({&board, &result}),
        "\n    1  2\n 1  1  2\n\nThe weights of the buttons: 1 9 1\nPress these buttons, counted from 1: 1 (x2) 3\n\n");
}

std::string as_svg(const Drawing& drawing) {
    std::string text;
    write_svg([&text](std::string_view piece) { text += piece; }, drawing);
    return text;
}

bool has(const std::string& text, std::string_view part) { return text.find(part) != std::string::npos; }

TEST(Draw, HexagonsTouchTheTilesThatTheyTurn) {
    taps::Board board(3, 3, {.pattern = taps::Pattern("hex")});
    board.tap(1, 1);
    board.set_goal_colours({taps::any_colour, 0, 0, 0, 1, 0, 0, 0, 0});
    EXPECT_EQ(as_text({&board}),
              "\n     1   2   3\n 1   .   X   X\n 2     X   X   X\n 3       X   X   .\n\nThe goal:\n"
              "\n     1   2   3\n 1   ?   .   .\n 2     .   X   .\n 3       .   .   .\n\n");
    // The centre, and its neighbours above and below, each 90 away.
    for (const char* place : {R"(x="135" y="78")", R"(x="90" y="0")", R"(x="180" y="0")", R"(x="90" y="156")"}) {
        EXPECT_TRUE(has(as_svg({&board}), place)) << place;
    }
    std::set<std::string> pictures;
    for (const std::uint8_t wanted : {std::uint8_t{0}, std::uint8_t{1}, taps::any_colour}) {
        board.set_goal_colours({wanted, 0, 0, 0, 1, 0, 0, 0, 0});
        pictures.insert(as_pixels({&board}));
    }
    EXPECT_EQ(pictures.size(), 3U);
}

TEST(Draw, LockedPiecesInConflictAreTheWitness) {
    removals::Board board = removals::parse("KK.K");
    const std::string unlocked = as_pixels({&board});
    Grid locked(1, 4);
    for (const int column : {0, 1, 3}) locked.set(0, column, true);
    board.set_locked(locked);
    const Result result = solve(board);
    const std::string text = as_text({&board, &result});
    EXPECT_TRUE(has(text, "<K><K> . (K)")) << text;
    EXPECT_TRUE(has(text, "The witness is the 2 pieces marked < >: a1 b1\nBoth are locked")) << text;
    EXPECT_EQ((std::set{unlocked, as_pixels({&board}), as_pixels({&board, &result})}.size()), 3U);
}

TEST(Draw, AGraphIsListedAndHasNoPicture) {
    const removals::Board board(Graph(3, {{0, 1}, {1, 2}}));
    const Result result = solve(board);
    const std::vector<std::string> labels{"ann", "bo", "cy"};
    EXPECT_EQ(as_text({&board, &result}),
              "Remove 1 vertex, counted from 0: 1\nKeep 2 vertices, counted from 0: 0 2\n\n");
    EXPECT_EQ(as_text({.board = &board, .result = &result, .labels = labels}),
              "Remove 1 vertex: 'bo'\nKeep 2 vertices: 'ann' 'cy'\n\n");
    EXPECT_THROW(as_svg({&board}), std::invalid_argument);

    taps::Board path(1, 3, {.pattern = taps::Pattern::of_tiles({{0, 1}, {0, 1, 2}, {1, 2}})});
    path.tap(0, 1);
    const Result taps = solve(path);
    const Drawing drawing{.board = &path, .result = &taps, .is_graph = true, .labels = labels};
    EXPECT_EQ(as_text(drawing), "Tap 1 vertex: 'bo'\n\n");
    EXPECT_THROW(as_pixels(drawing), std::invalid_argument);
}

TEST(Draw, PositionsAreDotsWhereTheyLie) {
    removals::Board board(Graph::of_points(2, {0, 0, 1, 0, 2, 0, 0, 4}, 1));
    board.set_weights({15, 5, 100, 0}, {.decimals = 2});
    const Result result = solve(board);
    const std::string svg = as_svg({&board, &result});
    for (const char* part :
         {R"(<path d="M64 584L194 584"/>)", R"(cx="64" cy="584" r="20" fill="#252b36")",
          R"(cx="194" cy="584" r="20" fill="#ffffff")", R"(cx="64" cy="64")", ">0.05<", ">1<", ">0<"}) {
        EXPECT_TRUE(has(svg, part)) << part << '\n' << svg;
    }
    const std::string dark = as_pixels({&board, &result}, true);
    const auto is_dark = [&](std::size_t x, std::size_t y) { return dark.at(3 * (y * 388 + x)) != 0; };
    EXPECT_TRUE(is_dark(64, 584));
    EXPECT_FALSE(is_dark(194, 584));

    for (const std::vector<double>& odd :
         {std::vector<double>{}, {1, 1, 1, 1, 1, 1}, {-1e308, 0, 1e308, 1e308, 0, 0}}) {
        const removals::Board points(Graph::of_points(3, odd, 1));
        EXPECT_FALSE(has(as_svg({&points}), "nan"));
        EXPECT_FALSE(as_pixels({&points}).empty());
    }
}

TEST(Draw, MarginalsColourEachKindOfPicture) {
    const removals::Board chess = removals::parse("KK");
    const removals::Board points(Graph::of_points(2, {0, 0, 1, 0}, 1));
    const taps::Board tiles(1, 2);
    const taps::Board flat(1, 300);
    for (Drawing drawing : {Drawing{&chess}, {&points}, {&tiles}, {&flat}}) {
        std::vector<double> shares(std::visit([](const auto* board) { return board->columns(); }, drawing.board));
        drawing.marginals = shares;
        shares[1] = 1;
        EXPECT_TRUE(has(as_svg(drawing), "#e0452f"));
        shares[1] = 0.999;
        EXPECT_FALSE(has(as_svg(drawing), "#e0452f"));
        EXPECT_TRUE(has(as_text(drawing), "99"));
        drawing.marginals = drawing.marginals.first(1);
        EXPECT_THROW(as_svg(drawing), std::invalid_argument);
    }
}

TEST(Draw, RefusesTheResultOfAnotherBoard) {
    const taps::Board board(2, 2);
    const Result result = solve(taps::Board(2, 3));
    EXPECT_THROW(as_text({&board, &result}), std::invalid_argument);
    const taps::Board large(501, 500);
    EXPECT_THROW(write_svg([](std::string_view /*text*/) {}, {&large}), std::invalid_argument);
}

}  // namespace
}  // namespace fewest

// Drawings of the rules that only levels have. The command's tests cover the rest.
#include <gtest/gtest.h>

#include <set>
#include <string>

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

TEST(Draw, RefusesTheResultOfAnotherBoard) {
    const taps::Board board(2, 2);
    const Result result = solve(taps::Board(2, 3));
    EXPECT_THROW(as_text({&board, &result}), std::invalid_argument);
    const taps::Board large(501, 500);
    EXPECT_THROW(write_svg([](std::string_view /*text*/) {}, {&large}), std::invalid_argument);
}

}  // namespace
}  // namespace fewest

// The examples in docs/formats.md read as the page says. Each fence names its puzzle and options.
#include <fstream>
#include <sstream>
#include <string>

#include "formats/examples.hpp"

namespace fewest::testing {
namespace {

template <class Board>
void expect_true_par(const Level<Board>& level) {
    const Result result = solve(level.board);
    EXPECT_EQ(result.status, Status::optimal);
    EXPECT_EQ(result.cost.value_or(result.count), level.par);
}

void expect_page_example(const std::string& fence, const std::string& text) {
    SCOPED_TRACE(fence + '\n' + text);
    std::string language;
    std::string puzzle;
    std::string option;
    std::string value;
    std::istringstream(fence) >> language >> puzzle >> option >> value;
    if (text.find("\"par\"") != std::string::npos) {
        puzzle == "taps" ? expect_true_par(taps::parse_level(text)) : expect_true_par(removals::parse_level(text));
    }
    if (puzzle == "taps") {
        EXPECT_EQ(tiles(text, {.lit = option == "--lit" ? value : "", .strict = option == "--strict"}),
                  "X.XX/.X../XX.X");
    } else if (option == "--piece") {
        EXPECT_EQ(pieces(text, {.piece = static_cast<removals::Square>(value.at(0))}), "N..N/..../.NN.");
    } else {
        EXPECT_EQ(pieces(text), "K..Q/..../.Np.");
    }
}

TEST(FormatsPage, EveryExampleIsTheSameBoard) {
    std::ifstream page(FEWEST_SOURCE_DIR "/docs/formats.md");
    int examples = 0;
    for (std::string fence; std::getline(page, fence);) {
        if (!fence.starts_with("```")) continue;
        std::string text;
        for (std::string line; std::getline(page, line) && line != "```";) text += line + '\n';
        expect_page_example(fence, text);
        ++examples;
    }
    EXPECT_GE(examples, 20);
}

TEST(FormatsPage, TheMessageIsTheReaders) {
    std::ostringstream page;
    page << std::ifstream(FEWEST_SOURCE_DIR "/docs/formats.md").rdbuf();
    EXPECT_NE(page.str().find("boards.txt:" + tiles("2 4\nX...\n...?\n").substr(1) + '\n'), std::string::npos);
}

}  // namespace
}  // namespace fewest::testing

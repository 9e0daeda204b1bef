// Boards come as soon as they are whole, and no input takes memory without bound.

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "core/vector_levels.hpp"
#include "formats/build/pack_rows.hpp"
#include "formats/examples.hpp"

namespace fewest::testing {
namespace {

using namespace std::string_view_literals;

/// Like a pipe that stays open: asking for more than the text is an error.
Source open_pipe(std::string_view text, std::size_t piece) {
    return [source = in_pieces(text, piece)](std::span<char> buffer) {
        const std::size_t size = source(buffer);
        if (size == 0) throw std::runtime_error("the reader waits");
        return size;
    };
}

template <class Reader, class Board>
void expect_without_waiting(std::string_view text, std::string_view expected) {
    for (const std::size_t piece : {std::size_t{1}, text.size()}) {
        SCOPED_TRACE(::testing::PrintToString(std::string(text)));
        Reader reader(open_pipe(text, piece));
        Board board;
        EXPECT_NO_THROW(reader.next(board));
        EXPECT_EQ(text_of(board), expected);
    }
}

/// `start`, and then `repeated` for ever. It counts the bytes that it gives.
Source endless(std::string_view start, std::string_view repeated, std::size_t& given) {
    std::string block;
    while (block.size() < 4096) block += repeated;
    return [start, block, &given](std::span<char> buffer) {
        const std::size_t size = given < start.size()
                                     ? start.copy(buffer.data(), buffer.size(), given)
                                     : block.copy(buffer.data(), buffer.size(), (given - start.size()) % block.size());
        given += size;
        return size;
    };
}

TEST(Streaming, ABoardComesWithItsLastRow) {
    for (const Example& example : std::initializer_list<Example>{
             {"2 2\nX.\n.X\n", "X./.X"},
             {"2 2\r\nX.\r\n.X\r", "X./.X"},
             {"2 2\rX.\r.X\r", "X./.X"},
             {"1 1\nX\n", "X"},
             {"1 1\n1\n", "X"},
             {"1\nX\n", "X"},
             {"Title\n2 2\n1 0\n0 1\n", "X./.X"},
             {"2 2\n1 X .\n2 . X\n", "X./.X"},
             {"2 2\n1\t0\n0\t1\n", "X./.X"},
             {"2 2\nX,\n,\n", "X./.."},
             {"X.\n.X\n\n", "X./.X"},
             {"1 0\n0 1\n\n", "X./.X"},
             {"X.\r.X\r\r", "X./.X"},
             {"X./.X\n", "X./.X"},
             {"[[1,0],[0,1]]\n", "X./.X"},
             {"[\n[[1,0],[0,1]]", "X./.X"},
             {"P1 2 1 1 0\n", "X."},
             {"P4 2 1 \x80", "X."},
             {"3x1:a98,8\n", "X.."},
             {"\xFF\xFE"
              "1\0\n\0X\0\n\0"sv,
              "X"},
         }) {
        expect_without_waiting<taps::Reader, taps::Board>(example.input, example.expected);
    }
    for (const Example& example : std::initializer_list<Example>{
             {"START\n2\n1\nK E\nEND\n", "K."}, {"START\r\n2\r\n1\r\nK E\r\nEND\r", "K."}, {"K1/2 w - -\n", "K./.."}}) {
        expect_without_waiting<removals::Reader, removals::Board>(example.input, example.expected);
    }
}

TEST(Streaming, NothingIsReadAfterZeroZero) {
    taps::Reader reader(open_pipe("1 1\nX\n\n0 0\n", 1));
    taps::Board board;
    EXPECT_TRUE(reader.next(board));
    EXPECT_FALSE(reader.next(board));
    EXPECT_FALSE(reader.next(board));
}

TEST(Streaming, AnErrorIsFinal) {
    taps::Reader reader(in_pieces("X.\n.?\nXX\n\nX.\n", 100));
    taps::Board board;
    EXPECT_THROW(reader.next(board), InputError);
    EXPECT_THROW(reader.next(board), InputError);
}

TEST(Streaming, LinesAreCountedThroughManyBuffers) {
    std::string text;
    for (int count = 0; count < 50'000; ++count) text += "2 3\r\nX..\r\n.X.\r\n\r\n";
    text += "1 1\r\n?\r\n";
    const std::string read = read_all(in_pieces(text, text.size()), taps::ReadOptions{});
    EXPECT_EQ(read.find('!'), 50'000 * "X../.X. "sv.size());
    EXPECT_NE(read.find("!200002:1:"), std::string::npos);
}

TEST(Limits, EndlessInputIsRefused) {
    struct Endless {
        std::string_view start;
        std::string_view repeated;
        std::string_view cause;
        std::size_t most_bytes;
    };
    for (const Endless& input : std::initializer_list<Endless>{
             {"", "X", "20,000,000", 22'000'000},
             {"2 2\n", " ", "20,000,000", 22'000'000},
             {"", "[", "nested", 5000},
             {"", "[\n", "nested", 5000},
             {"[[", "1,", "65536", 500'000},
             {"[\"", "X", "300,000", 700'000},
             {"", "X.\n", "65536", 500'000},
             {"65537 1\n", "X\n", "65536", 5000},
             {"99999999999999999999999 1\n", "X\n", "65536", 5000},
         }) {
        std::size_t given = 0;
        expect_read(read_all(endless(input.start, input.repeated, given), taps::ReadOptions{}),
                    {input.repeated, "!", input.cause});
        EXPECT_LE(given, input.most_bytes) << input.start << input.repeated;
    }
}

TEST(Limits, HoldAtTheirEdge) {
    EXPECT_EQ(taps::parse(std::string(65536, 'X')).columns(), 65536);
    EXPECT_THROW((void)taps::parse(std::string(65537, 'X')), InputError);
    EXPECT_EQ(removals::parse("K4095/4096").columns(), 4096);
    EXPECT_THROW((void)removals::parse(std::string(4097, 'K')), InputError);
    expect_tiles({{"65536 65536\nX.\n", "!2:3:"}});
    expect_tiles({{"5000 5000\nX.\n", "!1:1:"}}, {.stated = {.wrap = true}});
    expect_tiles({{"5000 2\nX#\n", "!2:2:", "holes"}}, {.holes = "#"});
    expect_tiles({{"X.\n.X\n", "X./.X"}, {"X.\n", "!1:1:", "4"}},
                 {.stated = {.pattern = taps::Pattern::of_tiles(taps::Buttons(4))}});
    expect_pieces({{"START\n4097\n1\n", "!2:1:", "4,096"}});
}

TEST(Limits, ALargeBoardGrowsAsItsRowsArrive) {
    constexpr int side = 4500;
    std::string text;
    for (int row = 0; row < side; ++row) text += std::string(row, '.') + 'X' + std::string(side - 1 - row, '.') + '\n';
    for (const std::string& input : {text, "4500 4500\n" + text}) {
        const taps::Board board = taps::parse(input);
        ASSERT_EQ(board.rows(), side);
        EXPECT_EQ(board.black().count(), side);
        for (int row = 0; row < side; ++row) ASSERT_TRUE(board.black().at(row, row));
    }
}

TEST(PackRows, MatchesALoopOnEveryVectorTarget) {
    on_each_vector_level([] {
        Random random(1);
        for (const std::size_t columns : {1, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 200}) {
            constexpr std::size_t rows = 3;
            const std::size_t stride = (columns + 63) / 64;
            std::string text(rows * (columns + 1) + 64, '\n');
            std::vector<std::uint64_t> expected(rows * stride);
            for (std::size_t row = 0; row < rows; ++row) {
                for (std::size_t column = 0; column < columns; ++column) {
                    const auto bit = static_cast<std::uint64_t>(random.below(2));
                    text[row * (columns + 1) + column] = ".X"[bit];
                    expected[row * stride + column / 64] |= bit << (column % 64);
                }
            }
            std::vector<std::uint64_t> words(expected.size(), ~std::uint64_t{0});
            EXPECT_TRUE(formats::pack_rows({text, rows, columns, columns + 1}, 'X', '.', words.data()));
            EXPECT_EQ(words, expected) << columns;
            for (std::size_t column = 0; column < columns; ++column) {
                std::string spoiled = text;
                spoiled[columns + 1 + column] = 'x';
                EXPECT_FALSE(formats::pack_rows({spoiled, rows, columns, columns + 1}, 'X', '.', words.data()));
            }
        }
    });
}

}  // namespace
}  // namespace fewest::testing

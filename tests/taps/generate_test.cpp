// Generated boards: their pars, their stability, and the refusals.
#include <gtest/gtest.h>

#include "gf2/lightest.hpp"
#include "taps/games.hpp"
#include "taps/generate/generator.hpp"

namespace fewest::taps::test {
namespace {

std::string text_of(const Board& board) {
    std::string text = board.black().row_text(0);
    for (int row = 1; row < board.rows(); ++row) text += '/' + board.black().row_text(row);
    return text;
}

std::string refusal_of(const Board& shape, const GenerateOptions& options) {
    try {
        return std::to_string(generate(shape, options).size()) + " boards";
    } catch (const std::invalid_argument& error) {
        return error.what();
    }
}

TEST(Generate, ReachesEveryParOfTheToyWithDistinctBoards) {
    const PlainSolver plain(flips_of("plus", 5, 5, false), {});
    for (std::size_t par = 0; par <= 15; ++par) {
        const std::int64_t count = par == 0 ? 1 : par == 1 ? 25 : 200;
        std::set<std::string> texts;
        for (const Board& board : generate(Board(5, 5), {static_cast<std::int64_t>(par), count, 1})) {
            EXPECT_EQ(plain.minimum(tiles_of(board, Tile::black)), par);
            texts.insert(text_of(board));
        }
        EXPECT_EQ(static_cast<std::int64_t>(texts.size()), count);
    }
}

TEST(Generate, KeepsTheHolesRulesAndGoalOfTheShape) {
    Random random(1);
    for (const char* name : {"plus", "knight", "lines", "XX./X.X/..X"}) {
        for (int trial = 0; trial < 8; ++trial) {
            Board shape(random_grid(5, 6, random), {Pattern(name), trial >= 4, static_cast<Goal>(trial % 4 % 3)});
            shape.set(1, 2, Tile::hole);
            if (trial % 4 == 3) shape.set_goal(random_grid(5, 6, random));
            for (const Board& board : generate(shape, {.par = 6, .count = 5, .seed = 2})) {
                EXPECT_EQ(tiles_of(board, Tile::hole), tiles_of(shape, Tile::hole));
                EXPECT_EQ(solve(board).count, 6);
            }
        }
    }
}

// These boards are promised for ever. If this test fails, mend the generator, not the test.
TEST(Generate, ASeedAlwaysGivesTheSameBoards) {
    Board holed(4, 5, {Pattern("square"), true, Goal::either});
    holed.set(1, 1, Tile::hole);
    EXPECT_EQ(text_of(generate(Board(5, 5), {.par = 6, .count = 1, .seed = 0}).back()),
              "XX.XX/.XXXX/...XX/..X../.XXX.");
    EXPECT_EQ(text_of(generate(Board(5, 5), {.par = 15, .count = 50, .seed = 7}).back()),
              "XXXX./.X.X./XX.X./.XX.X/.....");
    EXPECT_EQ(text_of(generate(Board(4, 4), {.par = 7, .count = 30, .seed = 1}).back()), "X..X/...X/.XX./.X.X");
    EXPECT_EQ(text_of(generate(holed, {.par = 7, .count = 20, .seed = ~std::uint64_t{0}}).back()),
              "X.X.X/...../.XXX./X.X..");
}

std::string digits_of(const Board& board, int image = 0) {
    std::string text;
    for (int tile = 0; tile < board.rows() * board.columns(); ++tile) {
        int row = (image & 1) != 0 ? board.rows() - 1 - tile / board.columns() : tile / board.columns();
        int column = (image & 2) != 0 ? board.columns() - 1 - tile % board.columns() : tile % board.columns();
        if ((image & 4) != 0) std::swap(row, column);
        text += std::to_string(board.colour(row, column));
    }
    return text;
}

// These are promised too.
TEST(Generate, ASeedGivesTheSameBoardsUnderEveryRule) {
    Board weighted(3, 3, {.colours = 4});
    weighted.set_weights({1, 2, 3, 4, 5, 6, 7, 8, 9});
    EXPECT_EQ(digits_of(generate(Board(5, 5, {.colours = 3}), {.par = 20, .count = 9, .seed = 1}).back()),
              "2011201010020120021012000");
    EXPECT_EQ(digits_of(generate(weighted, {.par = 40, .count = 9, .seed = 2}).back()), "201131002");
    EXPECT_EQ(
        digits_of(generate(Board(5, 5), {.par = 3, .count = 2, .last_par = 6, .symmetry = Symmetry::mirror}).back()),
        "1101110001101011000111011");
}

TEST(Generate, MeetsItsParUnderAllRules) {
    Random random(2);
    for (int trial = 0; trial < 150; ++trial) {
        SCOPED_TRACE(trial);
        Game game = random_game(random, 2000);
        const Truth truth = truth_of(game);
        if (truth.by_cost.empty() || truth.minimum() > 200) continue;
        // The game itself shows that the par can be reached.
        const bool unique = truth.by_cost.begin()->second.size() == 1;
        const auto check = [&](const Board& board, const Result& result) {
            game.board = board;
            const Truth own = truth_of(game);
            EXPECT_EQ(own.minimum(), truth.minimum());
            EXPECT_TRUE(own.by_cost.begin()->second.contains(taps_of(result)));
            EXPECT_TRUE(!unique || own.by_cost.begin()->second.size() == 1);
        };
        EXPECT_EQ(generate(Board(game.board), {.par = truth.minimum(), .unique = unique}, check), StopReason::none);
    }
}

TEST(Generate, ARangeRisesAndKeepsItsBoardsMoreThanAMoveApart) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const int colours = seed % 4 == 0 ? 2 : 3;
        const std::vector<Board> boards =
            generate(Board(3, 4, {.colours = colours}), {.par = 1, .count = 4, .seed = seed, .last_par = 5});
        ASSERT_EQ(boards.size(), 20U);
        for (std::size_t index = 0; index < boards.size(); ++index) {
            EXPECT_EQ(solve(boards[index]).count, static_cast<std::int64_t>(1 + index / 4));
            for (int tile = 0; tile < 12; ++tile) {
                Board next = boards[index];
                next.tap(tile / 4, tile % 4);
                EXPECT_EQ(std::count(boards.begin(), boards.end(), next), 0);
            }
        }
    }
}

TEST(Generate, GivesSymmetricBoardsEvenWhereThePatternIsNot) {
    for (const char* pattern : {"plus", "XX./.X./..."}) {
        for (const int colours : {2, 3}) {
            for (const Symmetry symmetry : {Symmetry::mirror, Symmetry::turn}) {
                const Board shape(5, 5, {.pattern = Pattern(pattern), .colours = colours});
                for (const Board& board :
                     generate(shape, {.par = 11 * (colours - 1), .count = 5, .symmetry = symmetry})) {
                    EXPECT_EQ(digits_of(board), digits_of(board, symmetry == Symmetry::mirror ? 2 : 3));
                    EXPECT_EQ(solve(board).count, 11 * (colours - 1));
                }
            }
        }
    }
    Board holed(5, 5);
    holed.set(0, 0, Tile::hole);
    EXPECT_THROW((void)generate(holed, {.symmetry = Symmetry::mirror}), std::invalid_argument);
}

TEST(Generate, UpToSymmetryASquareOfNineHasThreeBoardsOfOneTap) {
    std::set<std::string> texts;
    for (const Board& board : generate(Board(3, 3), {.par = 1, .count = 3, .up_to_symmetry = true})) {
        for (int image = 0; image < 8; ++image) texts.insert(digits_of(board, image));
    }
    EXPECT_EQ(texts.size(), 9U);
    EXPECT_THROW((void)generate(Board(3, 3), {.par = 1, .count = 4, .up_to_symmetry = true}), std::invalid_argument);
}

TEST(Generate, StreamsUntilALimitEndsIt) {
    int boards = 0;
    const auto count = [&](const Board&, const Result&) { ++boards; };
    const GenerateOptions endless{.par = 20, .count = std::int64_t{1} << 40};
    EXPECT_EQ(generate(Board(9, 9), endless, count, {.stop = [&] { return boards == 3; }}), StopReason::requested);
    EXPECT_EQ(boards, 3);
    EXPECT_EQ(generate(Board(9, 9), endless, count, {.time_limit = std::chrono::seconds(0)}), StopReason::time_limit);
    EXPECT_EQ(generate(Board(9, 9), endless, count, {.memory_limit = 1000}), StopReason::memory_limit);
}

TEST(Generate, ALongerListStartsWithTheShorter) {
    EXPECT_EQ(generate(Board(9, 9), {.par = 33, .count = 9})[2].black(),
              generate(Board(9, 9), {.par = 33, .count = 3})[2].black());
}

struct Highest {
    std::int64_t at_least = -1;
    std::int64_t at_most = -1;
    std::vector<Board> boards{};
    StopReason reason = StopReason::none;
};

Highest highest_of(const Board& shape, GenerateOptions options = {}, const Options& limits = {}) {
    Highest highest;
    options.par = highest_par;
    options.on_highest = [&](std::int64_t at_least, std::int64_t at_most) { highest = {at_least, at_most}; };
    const auto keep = [&](const Board& board, const Result& result) {
        EXPECT_EQ(result.cost.value_or(result.count), highest.at_least);
        highest.boards.push_back(board);
    };
    const StopReason reason = generate(shape, options, keep, limits);
    highest.reason = reason;
    return highest;
}

// Makes the moves in every way, and keeps the least cost of each board that they solve, with the number of such ways.
std::int64_t plain_highest(const Game& game, bool unique) {
    const int colours = game.board.rules().colours;
    std::map<Taps, std::pair<std::int64_t, int>> best;
    const auto make = [&](const auto& self, std::size_t place, Taps state, std::int64_t cost) -> void {
        if (place == game.moves.size()) {
            auto& [least, ways] = best.try_emplace(state, cost, 0).first->second;
            ways = cost < least ? 1 : ways + (cost == least ? 1 : 0);
            least = std::min(least, cost);
            return;
        }
        for (int times = 0; times < (game.moves[place] ? colours : 1); ++times) {
            self(self, place + 1, state, cost + times * game.weights[place]);
            for (std::size_t tile = 0; game.moves[place] && tile < state.size(); ++tile)
                state[tile] = (state[tile] + colours - (*game.moves[place])[tile]) % colours;
        }
    };
    for (const Taps& goal : game.goals) make(make, 0, goal, 0);
    std::int64_t highest = 0;
    for (const auto& [state, own] : best) highest = !unique || own.second == 1 ? std::max(highest, own.first) : highest;
    return highest;
}

TEST(Hardest, IsTheHighestMinimumOfAnyBoardAndLeadsToEveryLowerPar) {
    Random random(3);
    int searched = 0;
    for (int trial = 0; trial < 400; ++trial) {
        SCOPED_TRACE(trial);
        Game game = random_game(random, 1100);
        const bool unique = trial % 3 == 0;
        const std::int64_t truth = plain_highest(game, unique);
        const Highest highest = highest_of(game.board, {.seed = random.next(), .unique = unique});
        EXPECT_EQ(highest.reason, StopReason::none);
        EXPECT_EQ(std::pair(highest.at_least, highest.at_most), std::pair(truth, truth));

        const QuietPatterns quiet(game.board);
        int steps = 0;
        const Hardest early(game.board, quiet, unique, 0, [&](std::uint64_t) { return ++steps < 2; });
        EXPECT_TRUE(early.found() <= truth && truth <= early.bound());
        searched += early.found() < early.bound() ? 1 : 0;
        const Spend always = [](std::uint64_t) { return true; };
        const std::int64_t par = game.board.weights().empty() ? random.below(static_cast<int>(truth) + 1) : truth;
        const Taps taps = Hardest(game.board, quiet, unique, 0, always).draw(par, random, always).value_or(Taps());
        ASSERT_EQ(taps.size(), game.moves.size());
        game.board = Climber(game.board, {}).undone(taps);
        EXPECT_EQ(truth_of(game).minimum(), par);
    }
    EXPECT_GT(searched, 20);
}

TEST(Hardest, HasThePublishedValues) {
    for (const auto [rows, columns, colours, par] : {std::array{4, 4, 2, 7},
                                                     {5, 5, 2, 15},
                                                     {8, 6, 2, 22},
                                                     {11, 11, 2, 65},
                                                     {14, 14, 2, 123},
                                                     {17, 17, 2, 199},
                                                     {5, 5, 3, 24}}) {
        const Highest highest = highest_of(Board(rows, columns, {.colours = colours}));
        EXPECT_EQ(std::pair(highest.at_least, highest.at_most), (std::pair<std::int64_t, std::int64_t>(par, par)));
    }
    // Promised, like the boards of a climb.
    EXPECT_EQ(text_of(generate(Board(4, 4), {.par = highest_par, .count = 9, .seed = 1}).back()),
              "..XX/XXXX/XXX./.XX.");
}

TEST(Hardest, GivesABoardAndBothBoundsWithoutAProof) {
    const Highest stopped = highest_of(Board(9, 9), {.count = 5}, {.stop = [] { return true; }});
    EXPECT_EQ(stopped.reason, StopReason::requested);
    EXPECT_EQ(stopped.boards.size(), 1U);
    EXPECT_LT(stopped.at_least, stopped.at_most);
    int polls = 0;
    const Highest climbed = highest_of(Board(19, 19), {}, {.stop = [&] { return ++polls > 500; }});
    EXPECT_EQ(climbed.boards.size(), 1U);
    EXPECT_TRUE(climbed.at_least > 100 && climbed.at_least < climbed.at_most);
    const Highest mirrored = highest_of(Board(5, 5), {.symmetry = Symmetry::mirror});
    EXPECT_EQ(digits_of(mirrored.boards.at(0)), digits_of(mirrored.boards.at(0), 2));
}

TEST(Generate, MakesTheRestOfARangeAndNamesWhatIsMissing) {
    std::vector<std::string> missing;
    GenerateOptions options{.par = 0, .count = 4, .last_par = 1'000'000'000, .up_to_symmetry = true};
    options.on_missing = [&](const std::string& words) { missing.push_back(words.substr(0, 40)); };
    std::set<std::int64_t> pars;
    for (const Board& board : generate(Board(2, 2), options)) pars.insert(solve(board).count);
    EXPECT_TRUE(pars.contains(0) && !pars.contains(1) && pars.contains(2));
    EXPECT_EQ(missing.at(0), "found only 1 distinct board with par 0, ");
    EXPECT_EQ(missing.back(), "found the pars 5..1000000000, expected 0");
    options.on_missing = nullptr;
    EXPECT_THROW((void)generate(Board(2, 2), options), std::invalid_argument);
    EXPECT_EQ(solve(generate(Board(4, 4), {.par = 6, .last_par = highest_par}).at(1)).count, 7);
}

TEST(Generate, SeesSoonThatThereAreNoMoreBoardsOfOneTap) {
    int polls = 0;
    const auto ignore = [](const Board&, const Result&) {};
    EXPECT_THROW(generate(Board(5, 5), {.par = 1, .count = 7, .up_to_symmetry = true}, ignore,
                          {.stop = [&] { return ++polls > 100; }}),
                 std::invalid_argument);
}

TEST(Generate, GivesUnsolvableBoardsWhereThereAreAny) {
    Random random(4);
    int made = 0;
    for (int trial = 0; trial < 100; ++trial) {
        Game game = random_game(random, 500);
        if (QuietPatterns(game.board).solvable_one_in() == "1") {
            EXPECT_THROW((void)generate(game.board, {.unsolvable = true}), std::invalid_argument);
            continue;
        }
        game.board = generate(game.board, {.seed = random.next(), .unsolvable = true}).at(0);
        EXPECT_TRUE(truth_of(game).by_cost.empty());
        ++made;
    }
    EXPECT_GT(made, 30);
    EXPECT_EQ(text_of(generate(Board(4, 4), {.count = 9, .seed = 1, .unsolvable = true}).back()),
              "X.XX/X..X/.X../X..X");
    EXPECT_EQ(refusal_of(Board(1, 2), {.count = 3, .unsolvable = true}).substr(0, 28), "found only 2 distinct boards");
}

TEST(Generate, SaysWhyItCannot) {
    const auto says = [](const std::string& message, const char* part) {
        return message.find(part) != std::string::npos;
    };
    EXPECT_PRED2(says, refusal_of(Board(5, 5), {.par = 16}), "expected 0 to 15");
    EXPECT_PRED2(says, refusal_of(Board(2, 2, {.colours = 3}), {.par = 9}), "expected 0 to 3: ");
    EXPECT_PRED2(says, refusal_of(Board(5, 5), {.par = -1}), "expected 0 to 15");
    EXPECT_PRED2(says, refusal_of(Board(5, 5), {.par = 1, .count = 26}), "expected at most 25");
    EXPECT_PRED2(says, refusal_of(Board(5, 5), {.count = std::int64_t{1} << 60}), "found a count");
    // Its 32 boards need 0 to 3 taps: 1, 9, 15 and 7 of them.
    const Board tiny(3, 3, {.pattern = Pattern("lines")});
    EXPECT_PRED2(says, refusal_of(tiny, {.par = 4}), "expected 0 to 3: ");
    EXPECT_PRED2(says, refusal_of(tiny, {.par = 3, .count = 8}), "only 7 distinct boards");
    const Retuned brief(gf2::brief_work, 20'000'000);
    EXPECT_PRED2(says, refusal_of(Board(45, 45, {.pattern = Pattern("lines")}), {.par = 900}), "cannot be proven");
}

}  // namespace
}  // namespace fewest::taps::test

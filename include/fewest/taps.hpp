// Lights Out: the fewest taps that clear a board.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <fewest/grid.hpp>
#include <fewest/input.hpp>
#include <fewest/result.hpp>

namespace fewest::taps {

/// The tiles that a tap flips.
class Pattern {
public:
    /// `plus`: the tile and those that share a side with it.
    Pattern() = default;
    /// `plus`, `diagonal`, `square`, `knight`, `lines`, or a picture with odd sides such as ".X./X.X/.X.".
    /// Throws std::invalid_argument for anything else.
    explicit Pattern(std::string_view name_or_picture);
    /// Any rule at all: tapping tile i flips tile j if `flips.at(i, j)`, with tiles numbered row by row.
    /// Throws std::invalid_argument unless the grid is square.
    explicit Pattern(Grid flips);

private:
    friend struct BoardAccess;
    struct Shape;
    std::shared_ptr<const Shape> shape_;
};

/// The state to reach. To reach a picture, see `Board::set_goal`.
enum class Goal : std::uint8_t { white, black, either };

struct Rules {
    Pattern pattern{};
    /// Whether the board is a torus.
    bool wrap = false;
    Goal goal = Goal::white;
};

enum class Tile : std::uint8_t { white, black, hole };

/// Tiles and the rules that they are played by. Squares off the board throw std::out_of_range.
class Board {
public:
    /// One white tile.
    Board();
    /// All white. Throws std::invalid_argument for a side below 1 or past the limit of these rules.
    Board(int rows, int columns, Rules rules = {});
    /// Black where `black` is marked.
    explicit Board(Grid black, Rules rules = {});

    [[nodiscard]] int rows() const noexcept { return black_.rows(); }
    [[nodiscard]] int columns() const noexcept { return black_.columns(); }
    [[nodiscard]] const Rules& rules() const noexcept { return rules_; }
    [[nodiscard]] const Grid& black() const noexcept { return black_; }

    [[nodiscard]] Tile at(int row, int column) const;
    /// A hole throws std::invalid_argument on a board too large to have any.
    void set(int row, int column, Tile tile);
    /// Makes one move. Tapping a hole does nothing.
    void tap(int row, int column);
    /// Replaces the goal of the rules: the marked tiles must end black and the others white.
    /// Throws std::invalid_argument if the sizes differ.
    void set_goal(Grid picture);

private:
    friend struct BoardAccess;
    Grid black_;
    Grid holes_;
    int hole_count_ = 0;
    std::shared_ptr<const Grid> goal_picture_;
    Rules rules_;
};

/// The fewest taps that reach the goal. The solution or witness is replayed before it is returned.
[[nodiscard]] Result solve(const Board& board, const Options& options = {});

/// Whether tapping the marked tiles reaches the goal. It says nothing of minimality.
[[nodiscard]] bool is_solution(const Board& board, const Grid& taps);
/// Whether the marked tiles prove that the goal cannot be reached.
[[nodiscard]] bool is_witness(const Board& board, const Grid& witness);

/// The contest's line for a result, without a newline.
[[nodiscard]] std::string answer_line(const Result& result);

struct ReadOptions {
    /// Given to every board. A Flip game ID brings its own pattern.
    Rules rules{};
    /// The symbols for black tiles, in UTF-8. By default they are recognised.
    std::string lit{};
    /// The symbols for missing tiles, in UTF-8.
    std::string holes{};
    /// Accept only what the contest's statement allows, to the byte.
    bool strict = false;
    TitleHandler on_title = nullptr;
};

/// The one board in `text`, in any form. Throws InputError.
[[nodiscard]] Board parse(std::string_view text, const ReadOptions& options = {});

/// Reads boards one at a time, in memory that does not grow with their number.
class Reader {
public:
    explicit Reader(Source source, const ReadOptions& options = {});
    Reader(const Reader&) = delete;
    Reader& operator=(const Reader&) = delete;
    Reader(Reader&&) noexcept;
    Reader& operator=(Reader&&) noexcept;
    ~Reader();

    /// Replaces `board` with the next one, or returns false at the end. Throws InputError.
    bool next(Board& board);

private:
    class State;
    std::unique_ptr<State> state_;
};

/// A basis of the sets of taps that change nothing, each made on demand.
class QuietPatterns {
public:
    QuietPatterns(int rows, int columns, const Rules& rules = {});
    /// Uses the board's size, holes and rules; its colours do not matter.
    explicit QuietPatterns(const Board& board);

    /// The number d of patterns. A solvable board has 2^d solutions, and one board in 2^d can be cleared.
    [[nodiscard]] int nullity() const noexcept;
    /// Throws std::out_of_range unless 0 <= index < nullity().
    [[nodiscard]] Grid at(int index) const;

private:
    class State;
    std::shared_ptr<const State> state_;
};

struct GenerateOptions {
    std::int64_t par = 1;
    std::int64_t count = 1;
    std::uint64_t seed = 0;
};

/// Distinct boards with the size, holes, rules and goal of `shape` whose proven minimum is exactly `par`.
/// A seed gives the same boards on every platform and in every release.
/// Throws std::invalid_argument, saying why, if they do not exist or a bounded search does not find them.
[[nodiscard]] std::vector<Board> generate(const Board& shape, const GenerateOptions& options);

}  // namespace fewest::taps

// Chess pieces: the fewest to remove so that none attacks another.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <fewest/grid.hpp>
#include <fewest/input.hpp>
#include <fewest/result.hpp>

namespace fewest::removals {

/// What stands on a square. Each value is the symbol of its text form.
enum class Square : char {
    empty = '.',
    king = 'K',
    queen = 'Q',
    rook = 'R',
    bishop = 'B',
    knight = 'N',
    pawn_up = 'P',    ///< Attacks diagonally towards row 0.
    pawn_down = 'p',  ///< Attacks diagonally away from row 0.
    wall = '#',       ///< Stops sliding pieces; knights jump it.
};

struct Rules {
    /// Whether the board is a torus.
    bool wrap = false;
};

/// Pieces and the rules that they move by. Squares off the board throw std::out_of_range.
class Board {
public:
    /// One empty square.
    Board();
    /// All empty. Throws std::invalid_argument for a side below 1 or above 4,096.
    Board(int rows, int columns, Rules rules = {});

    [[nodiscard]] int rows() const noexcept { return rows_; }
    [[nodiscard]] int columns() const noexcept { return columns_; }
    [[nodiscard]] const Rules& rules() const noexcept { return rules_; }

    [[nodiscard]] Square at(int row, int column) const;
    /// Throws std::invalid_argument for a value that `Square` does not name.
    void set(int row, int column, Square square);

private:
    friend struct BoardAccess;
    int rows_;
    int columns_;
    Rules rules_;
    std::vector<Square> squares_;
};

/// The fewest pieces to remove. The solution is replayed before it is returned.
[[nodiscard]] Result solve(const Board& board, const Options& options = {});

/// Whether only pieces are marked and no attack is left without them. It says nothing of minimality.
[[nodiscard]] bool is_solution(const Board& board, const Grid& removed);

/// The pieces that the piece on this square attacks as the board stands, with blocking.
[[nodiscard]] Grid attacked_by(const Board& board, int row, int column);

/// The contest's line for a result, without a newline.
[[nodiscard]] std::string answer_line(const Result& result);

struct ReadOptions {
    /// Given to every board.
    Rules rules{};
    /// Every occupied square holds this piece: for 0/1 masks, and files where `K` means knight.
    std::optional<Square> piece = std::nullopt;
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

struct GenerateOptions {
    std::int64_t pieces = 1;
    /// The symbols to draw from, each with the same chance.
    std::string kinds = "KQRBN";
    std::int64_t count = 1;
    std::uint64_t seed = 0;
};

/// Copies of `shape` with `pieces` more pieces on random empty squares.
/// A seed gives the same boards on every platform and in every release.
/// Throws std::invalid_argument if the pieces do not fit or a kind is unknown.
[[nodiscard]] std::vector<Board> generate(const Board& shape, const GenerateOptions& options);

}  // namespace fewest::removals

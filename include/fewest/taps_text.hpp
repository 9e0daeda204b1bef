// Reading Lights Out boards, and writing them and their answers.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <fewest/graph.hpp>
#include <fewest/input.hpp>
#include <fewest/level.hpp>
#include <fewest/optima.hpp>
#include <fewest/result.hpp>
#include <fewest/taps_board.hpp>

namespace fewest::taps {

class QuietPatterns;

using Level = fewest::Level<Board>;

/// The keys of a level besides its grid. Each is stated or left open.
struct StatedRules {
    std::optional<Pattern> pattern = std::nullopt;
    std::optional<bool> wrap = std::nullopt;
    std::optional<int> colours = std::nullopt;
    std::optional<Goal> goal = std::nullopt;
    /// In place of `goal`: the tiles to reach.
    std::shared_ptr<const Board> picture = nullptr;
    std::optional<Grid> locked = std::nullopt;
    std::shared_ptr<const WeightTable> weights = nullptr;
    /// The tiles of `picture` that may end in any colour.
    Grid any{};
    /// The number of the first tile or vertex in lists of them: 0 or 1.
    std::optional<int> first = std::nullopt;
    /// Swaps the edges and non-edges of a graph.
    std::optional<bool> complement = std::nullopt;
};

struct ReadOptions {
    /// The symbols for black tiles, in UTF-8. By default they are recognised.
    std::string lit{};
    /// The symbols for missing tiles, in UTF-8.
    std::string holes{};
    /// Accept only what the contest's statement allows, to the byte.
    bool strict = false;
    /// Given to every board. A level that contradicts them is an error.
    StatedRules stated{};
    /// Every board has this size, so that boards need no empty line between them and may be flat.
    std::optional<Size> size = std::nullopt;
    /// A pack's own names for the keys of a level, such as {"grid", "cells"}.
    std::map<std::string, std::string> keys{};
    NoteHandler on_note = nullptr;
    /// Whether the source would answer without waiting. Only then does a reader fetch what follows `0 0`, for a note.
    std::function<bool()> ready = nullptr;
    /// Keys of a pack, or columns of a list of points, that mean nothing whatever their names.
    std::vector<std::string> ignore{};
    /// The input is graphs in this form.
    std::optional<GraphFormat> format = std::nullopt;
};

/// The one board in `text`, in any form. Throws InputError.
[[nodiscard]] Board parse(std::string_view text, const ReadOptions& options = {});
[[nodiscard]] Level parse_level(std::string_view text, const ReadOptions& options = {});
/// The board with these colours, row by row, or a white one if there are none. 255 is a hole.
/// Throws std::invalid_argument.
[[nodiscard]] Board board_of(Size size, std::span<const std::uint8_t> cells, const ReadOptions& options = {});
/// The level of a graph, all black, with the rules that the options state. Throws std::invalid_argument.
[[nodiscard]] Level level_of(const Graph& graph, const ReadOptions& options = {});
/// States the one board in the source as the picture to reach. It may have `?` for any colour. Throws InputError.
void read_goal(Source source, ReadOptions& options);

/// Reads boards one at a time, in memory that does not grow with their number.
class Reader {
public:
    explicit Reader(Source source, const ReadOptions& options = {});
    Reader(const Reader&) = delete;
    Reader& operator=(const Reader&) = delete;
    Reader(Reader&&) noexcept;
    Reader& operator=(Reader&&) noexcept;
    ~Reader();

    /// Both replace their argument with the next one, or return false at the end. They throw InputError.
    bool next(Board& board);
    bool next(Level& level);

private:
    class State;
    std::unique_ptr<State> state_;
};

/// The contest's line for a result, or its cost under weights, without a newline.
[[nodiscard]] std::string answer_line(const Result& result);

/// The tiles in the contest's format, with `hole` for a hole. A board with a list for each tile is a game ID of Flip.
void write_board(const Sink& sink, const Board& board, std::string_view hole = "#");

// Each of these writes one JSON object and no newline.

/// A level with all its rules. A `solved` result adds `solution`, and if it is proven gives the par.
void write_level(const Sink& sink, const Level& level, const Result* solved = nullptr);
void write_result(const Sink& sink, const Level& level, const Result& result, const Origin& origin = {});
/// Counts the best solutions as `optima` does, and writes any that are listed or drawn as they come.
Optima write_optima(const Sink& sink, const Level& level, const OptimaOptions& wanted, const Options& options = {},
                    const Origin& origin = {});
/// What holds for all boards of one shape.
void write_size(const Sink& sink, Size size, const QuietPatterns& patterns);

}  // namespace fewest::taps

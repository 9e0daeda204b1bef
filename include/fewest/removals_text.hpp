// Reading chess boards, and writing them and their answers.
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
#include <fewest/removals_board.hpp>
#include <fewest/result.hpp>

namespace fewest::removals {

using Level = fewest::Level<Board>;

/// The keys of a level besides its grid. Each is stated or left open.
struct StatedRules {
    std::optional<bool> wrap = std::nullopt;
    std::optional<double> radius = std::nullopt;
    /// The moves of fairy pieces, by letter.
    std::map<char, std::string> define{};
    std::shared_ptr<const WeightTable> weights = nullptr;
    /// The pieces that must stay.
    std::optional<Grid> locked = std::nullopt;
    /// The number of the first tile or vertex in lists of them: 0 or 1.
    std::optional<int> first = std::nullopt;
    /// Swaps the edges and non-edges of a graph.
    std::optional<bool> complement = std::nullopt;
};

struct ReadOptions {
    /// Every occupied square holds this piece: for 0/1 masks, and files where `K` means knight.
    std::optional<Square> piece = std::nullopt;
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
    /// The input lists pieces by their coordinates, with or without weights. It needs `piece` or a radius.
    bool points = false;
    /// Keys of a pack, or columns of a list of points, that mean nothing whatever their names.
    std::vector<std::string> ignore{};
    /// The input is graphs in this form.
    std::optional<GraphFormat> format = std::nullopt;
    /// With `piece` or a radius: the symbols of the squares that hold a piece, in UTF-8.
    std::string occupied{};
};

/// The one board in `text`, in any form. Throws InputError.
[[nodiscard]] Board parse(std::string_view text, const ReadOptions& options = {});
[[nodiscard]] Level parse_level(std::string_view text, const ReadOptions& options = {});
/// The board with this mask of 0 and 1, row by row, or an empty one if there are no cells. 255 is a wall.
/// Throws std::invalid_argument.
[[nodiscard]] Board board_of(Size size, std::span<const std::uint8_t> cells, const ReadOptions& options = {});
/// The level of a graph, with the rules that the options state. Throws std::invalid_argument.
[[nodiscard]] Level level_of(const Graph& graph, const ReadOptions& options = {});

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
/// The same, but a graph without positions gets the line of its vertex cover and independent set.
[[nodiscard]] std::string answer_line(const Board& board, const Result& result);

/// The squares in the contest's format.
void write_board(const Sink& sink, const Board& board);

// Each of these writes one JSON object and no newline.

/// A level with all its rules. A `solved` result adds `solution`, and if it is proven gives the par.
void write_level(const Sink& sink, const Level& level, const Result* solved = nullptr);
void write_result(const Sink& sink, const Level& level, const Result& result, const Origin& origin = {});
/// Counts the best solutions as `optima` does, and writes any that are listed or drawn as they come.
Optima write_optima(const Sink& sink, const Level& level, const OptimaOptions& wanted, const Options& options = {},
                    const Origin& origin = {});

}  // namespace fewest::removals

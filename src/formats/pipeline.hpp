// Text passes through one pipeline for both puzzles:
//   TextInput (bytes to lines), BoardFinder (lines to boards, with a reader for each form),
//   CellSplitter (rows to cells), BoardBuilder (cells to tiles or pieces).
// Levels in JSON, graphs and points leave it at the finder, since each brings rules of its own.
#pragma once

#include <exception>
#include <functional>
#include <optional>

#include "formats/board_finder.hpp"
#include "formats/build/removals_builder.hpp"
#include "formats/build/taps_builder.hpp"
#include "formats/forms/strict_reader.hpp"
#include "formats/levels/pack_reader.hpp"

namespace fewest::formats {

template <class Builder>
class Pipeline {
public:
    using Board = typename Builder::Board;
    using Options = typename Builder::Options;

    Pipeline(Source source, const Options& options);

    /// Throws InputError, and the same again if it is called again.
    bool next(Level<Board>& level);
    bool next(Board& board);
    /// Throws InputError unless there is exactly one.
    Level<Board> only_level();

    [[nodiscard]] Builder& builder() noexcept { return builder_; }
    /// Of the latest level, if that was an object in JSON.
    std::optional<Extent> extent;
    /// If set, it is told of each faulty level in JSON, and reading goes on.
    std::function<void(const InputError& error)> on_fault;

private:
    bool read(Level<Board>& level);
    bool read_from_pack(Level<Board>& level);
    bool take_board(Level<Board>& level);
    bool take_graph(GraphFormat format, Level<Board>& level);

    Options options_;
    TextInput input_;
    Builder builder_;
    BoardFinder finder_{input_, builder_};
    std::optional<StrictReader> strict_;
    std::optional<PackReader> pack_;
    Level<Board> spare_;
    std::exception_ptr failure_;
    bool shortcut_ = builder_.suits_shortcut();
    bool started_ = false;
    bool in_pack_ = false;
    bool more_points_ = true;
};

extern template class Pipeline<TapsBuilder>;
extern template class Pipeline<RemovalsBuilder>;

}  // namespace fewest::formats

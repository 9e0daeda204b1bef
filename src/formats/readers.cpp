// The public readers. Text passes through one pipeline for both puzzles:
//   TextInput (bytes to lines), BoardSplitter (lines to boards, with a reader for each form),
//   CellSplitter (rows to cells), BoardBuilder (cells to tiles or pieces).
#include <exception>
#include <optional>
#include <utility>

#include <fewest/removals.hpp>
#include <fewest/taps.hpp>

#include "formats/build/removals_builder.hpp"
#include "formats/build/taps_builder.hpp"
#include "formats/detect/board_splitter.hpp"
#include "formats/forms/contest_reader.hpp"
#include "formats/forms/strict_reader.hpp"

namespace fewest::formats {
namespace {

bool suits_shortcut(const TapsBuilder& builder) {
    return builder.meaning('X') == Meaning::filled && builder.meaning('.') == Meaning::empty &&
           !builder.splitter().declared('x');
}

bool suits_shortcut(const RemovalsBuilder& /*builder*/) { return true; }

}  // namespace

template <class Builder, class Board>
class Pipeline {
public:
    template <class Options>
    Pipeline(Source source, const Options& options)
        : input_(std::move(source)),
          builder_(options),
          splitter_(input_, builder_, options.on_title),
          shortcut_(suits_shortcut(builder_)) {
        if (options.strict) strict_.emplace(input_, builder_);
    }

    bool next(Board& board) {
        // After an error the input stands in the middle of a board, and what follows must not pass for one.
        if (failure_) std::rethrow_exception(failure_);
        try {
            return read(board);
        } catch (...) {
            failure_ = std::current_exception();
            throw;
        }
    }

    Board only_board() {
        Board board;
        if (!next(board)) fail({1, 1}, "found no board, expected one");
        shortcut_ = false;
        if (Board another; next(another)) fail(builder_.position(), "found a second board, expected only one");
        return board;
    }

private:
    bool read(Board& board) {
        if (!strict_) {
            if (!std::exchange(started_, true)) input_.decode();
            if (shortcut_ && splitter_.between_boards() && try_contest_board(input_, builder_, board)) {
                splitter_.note_headed_board(board.columns());
                return true;
            }
        }
        if (!(strict_ ? strict_->next() : splitter_.next())) return false;
        builder_.move_to(board);
        return true;
    }

    TextInput input_;
    Builder builder_;
    BoardSplitter splitter_;
    std::optional<StrictReader> strict_;
    std::exception_ptr failure_;
    bool shortcut_;
    bool started_ = false;
};

using TapsPipeline = Pipeline<TapsBuilder, taps::Board>;
using RemovalsPipeline = Pipeline<RemovalsBuilder, removals::Board>;

namespace {

Source source_of_text(std::string_view text) {
    return [text](std::span<char> buffer) mutable {
        const std::size_t size = text.copy(buffer.data(), buffer.size());
        text.remove_prefix(size);
        return size;
    };
}

}  // namespace
}  // namespace fewest::formats

namespace fewest::taps {

class Reader::State : public formats::TapsPipeline {
    using Pipeline::Pipeline;
};

Reader::Reader(Source source, const ReadOptions& options)
    : state_(std::make_unique<State>(std::move(source), options)) {}
Reader::Reader(Reader&&) noexcept = default;
Reader& Reader::operator=(Reader&&) noexcept = default;
Reader::~Reader() = default;

bool Reader::next(Board& board) { return state_ && state_->next(board); }

Board parse(std::string_view text, const ReadOptions& options) {
    return formats::TapsPipeline(formats::source_of_text(text), options).only_board();
}

}  // namespace fewest::taps

namespace fewest::removals {

class Reader::State : public formats::RemovalsPipeline {
    using Pipeline::Pipeline;
};

Reader::Reader(Source source, const ReadOptions& options)
    : state_(std::make_unique<State>(std::move(source), options)) {}
Reader::Reader(Reader&&) noexcept = default;
Reader& Reader::operator=(Reader&&) noexcept = default;
Reader::~Reader() = default;

bool Reader::next(Board& board) { return state_ && state_->next(board); }

Board parse(std::string_view text, const ReadOptions& options) {
    return formats::RemovalsPipeline(formats::source_of_text(text), options).only_board();
}

}  // namespace fewest::removals

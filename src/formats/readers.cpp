// The public readers. Text passes through one pipeline for both puzzles:
//   TextInput (bytes to lines), BoardSplitter (lines to boards, with a reader for each form),
//   CellSplitter (rows to cells), BoardBuilder (cells to tiles or pieces).
// Levels in JSON leave it at the splitter for PackReader, and each gets a builder with its own rules.
#include <exception>
#include <optional>
#include <type_traits>
#include <utility>

#include <fewest/removals_text.hpp>
#include <fewest/taps_text.hpp>

#include "formats/build/removals_builder.hpp"
#include "formats/build/taps_builder.hpp"
#include "formats/detect/board_splitter.hpp"
#include "formats/forms/cells_reader.hpp"
#include "formats/forms/contest_reader.hpp"
#include "formats/forms/strict_reader.hpp"
#include "formats/levels/level_rules.hpp"
#include "formats/levels/pack_reader.hpp"
#include "formats/levels/points_reader.hpp"

namespace fewest::formats {

template <class Builder>
class Pipeline {
public:
    using Board = typename Builder::Board;
    using Options = typename Builder::Options;

    Pipeline(Source source, const Options& options)
        : options_(options),
          input_(std::move(source), options.on_note, options.ready),
          builder_(options),
          splitter_(input_, builder_, options.on_title),
          shortcut_(builder_.suits_shortcut()) {
        if (options.strict) strict_.emplace(input_, builder_);
        if (!options.keys.empty()) names_.emplace(builder_.puzzle(), options.keys);
    }

    bool next(Level<Board>& level) {
        // After an error the input stands in the middle of a board, and what follows must not pass for one.
        if (failure_) std::rethrow_exception(failure_);
        try {
            return read(level);
        } catch (...) {
            failure_ = std::current_exception();
            throw;
        }
    }

    bool next(Board& board) {
        if (!next(spare_)) return false;
        std::swap(board, spare_.board);
        return true;
    }

    static Level<Board> only_level(std::string_view text, Options options) {
        options.ready = [] { return true; };
        Pipeline pipeline(source_of(text), options);
        Level<Board> level;
        if (!pipeline.next(level)) fail({1, 1}, "found no board, expected one");
        pipeline.shortcut_ = false;
        if (pipeline.next(pipeline.spare_)) fail({pipeline.spare_.line, 1}, "found a second board, expected only one");
        return level;
    }

private:
    bool read(Level<Board>& level) {
        level.name.clear();
        level.par.reset();
        level.unsolvable = false;
        level.points.clear();
        if (strict_) return strict_->next() && take_board(level);
        if (!std::exchange(started_, true)) input_.decode();
        if constexpr (std::is_same_v<Board, removals::Board>) {
            if (options_.points) return more_points_ && (more_points_ = read_points(input_, options_, level), true);
        }
        while (!read_from_pack(level)) {
            if (shortcut_ && splitter_.between_boards() && try_contest_board(input_, builder_, level)) {
                splitter_.note_headed_board(level.board.columns());
                return true;
            }
            const BoardSplitter::Next next = splitter_.next();
            level.name = splitter_.take_title();
            if (next != BoardSplitter::Next::levels) return next == BoardSplitter::Next::board && take_board(level);
            if (!names_) names_.emplace(builder_.puzzle(), options_.keys);
            pack_.emplace(input_, *names_);
        }
        return true;
    }

    bool take_board(Level<Board>& level) {
        level.line = builder_.position().line;
        builder_.move_to(level.board);
        return true;
    }

    bool read_from_pack(Level<Board>& level) {
        if (!pack_) return false;
        const LevelFields* fields = pack_->next();
        fields != nullptr ? read_level(*fields, options_, level) : pack_.reset();
        return fields != nullptr;
    }

    Options options_;
    TextInput input_;
    Builder builder_;
    BoardSplitter splitter_;
    std::optional<StrictReader> strict_;
    std::optional<KeyNames> names_;
    std::optional<PackReader> pack_;
    Level<Board> spare_;
    std::exception_ptr failure_;
    bool shortcut_;
    bool started_ = false;
    bool more_points_ = true;
};

using TapsPipeline = Pipeline<TapsBuilder>;
using RemovalsPipeline = Pipeline<RemovalsBuilder>;

namespace {

template <class Builder>
typename Builder::Board board_of_cells(Size size, std::span<const std::uint8_t> cells,
                                       const typename Builder::Options& options) try {
    Builder builder(options);
    if (cells.empty()) return builder.blank(size);
    read_cells(size, cells, builder);
    typename Builder::Board board;
    builder.move_to(board);
    return board;
} catch (const InputError& error) {
    throw std::invalid_argument(std::string(cause_of(error)));
}

}  // namespace
}  // namespace fewest::formats

namespace fewest {

Source source_of(std::string_view text) {
    return [text](std::span<char> buffer) mutable {
        const std::size_t size = text.copy(buffer.data(), buffer.size());
        text.remove_prefix(size);
        return size;
    };
}

}  // namespace fewest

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
bool Reader::next(Level& level) { return state_ && state_->next(level); }

Level parse_level(std::string_view text, const ReadOptions& options) {
    return formats::TapsPipeline::only_level(text, options);
}

Board parse(std::string_view text, const ReadOptions& options) { return parse_level(text, options).board; }

Board board_of(Size size, std::span<const std::uint8_t> cells, const ReadOptions& options) {
    return formats::board_of_cells<formats::TapsBuilder>(size, cells, options);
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
bool Reader::next(Level& level) { return state_ && state_->next(level); }

Level parse_level(std::string_view text, const ReadOptions& options) {
    return formats::RemovalsPipeline::only_level(text, options);
}

Board parse(std::string_view text, const ReadOptions& options) { return parse_level(text, options).board; }

Board board_of(Size size, std::span<const std::uint8_t> cells, const ReadOptions& options) {
    return formats::board_of_cells<formats::RemovalsBuilder>(size, cells, options);
}

}  // namespace fewest::removals

// The public readers.
#include <utility>

#include "formats/levels/level_parts.hpp"
#include "formats/pipeline.hpp"

namespace fewest::formats {
namespace {

template <class Builder>
Level<typename Builder::Board> only_level_in(std::string_view text, typename Builder::Options options) {
    options.ready = [] { return true; };
    return Pipeline<Builder>(source_of(text), options).only_level();
}

template <class Builder>
typename Builder::Board board_of_cells(Size size, std::span<const std::uint8_t> cells,
                                       const typename Builder::Options& options) try {
    Builder builder(options);
    if (cells.empty()) return builder.blank(size);
    builder.add_values(size, cells);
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

class Reader::State : public formats::Pipeline<formats::TapsBuilder> {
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
    return formats::only_level_in<formats::TapsBuilder>(text, options);
}

Board parse(std::string_view text, const ReadOptions& options) { return parse_level(text, options).board; }

Board board_of(Size size, std::span<const std::uint8_t> cells, const ReadOptions& options) {
    return formats::board_of_cells<formats::TapsBuilder>(size, cells, options);
}

void read_goal(Source source, ReadOptions& options) {
    formats::Pipeline<formats::TapsBuilder> pipeline(std::move(source), formats::goal_options(options));
    pipeline.builder().note_questions();
    Board picture = pipeline.only_level().board;
    formats::take_goal(pipeline.builder(), std::move(picture), options.stated);
}

}  // namespace fewest::taps

namespace fewest::removals {

class Reader::State : public formats::Pipeline<formats::RemovalsBuilder> {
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
    return formats::only_level_in<formats::RemovalsBuilder>(text, options);
}

Board parse(std::string_view text, const ReadOptions& options) { return parse_level(text, options).board; }

Board board_of(Size size, std::span<const std::uint8_t> cells, const ReadOptions& options) {
    return formats::board_of_cells<formats::RemovalsBuilder>(size, cells, options);
}

}  // namespace fewest::removals

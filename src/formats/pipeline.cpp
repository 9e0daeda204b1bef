#include "formats/pipeline.hpp"

#include <type_traits>
#include <utility>

#include "formats/forms/contest_reader.hpp"
#include "formats/forms/graph_reader.hpp"
#include "formats/levels/points_reader.hpp"

namespace fewest::formats {

template <class Builder>
Pipeline<Builder>::Pipeline(Source source, const Options& options)
    : options_(options), input_(std::move(source), options.on_note, options.ready), builder_(options) {
    bool points = false;
    if constexpr (std::is_same_v<Board, removals::Board>) points = options.points;
    if (int{options.strict} + int{points} + int{options.format.has_value()} > 1) {
        throw std::invalid_argument(
            "found more than one of --strict, --points and --format, expected only one of them");
    }
    if (options.strict) strict_.emplace(input_, builder_);
    if (!options.keys.empty() && !points)
        pack_.emplace(input_, KeyNames(builder_.puzzle(), options.keys, options.ignore));
}

template <class Builder>
bool Pipeline<Builder>::next(Level<Board>& level) {
    // After an error the input stands in the middle of a board, and what follows must not pass for one.
    if (failure_) std::rethrow_exception(failure_);
    try {
        if (read(level)) return true;
    } catch (...) {
        failure_ = std::current_exception();
        throw;
    }
    input_.finish_notes();
    if (pack_) pack_->finish_notes();
    return false;
}

template <class Builder>
bool Pipeline<Builder>::next(Board& board) {
    if (!next(spare_)) return false;
    std::swap(board, spare_.board);
    return true;
}

template <class Builder>
auto Pipeline<Builder>::only_level() -> Level<Board> {
    Level<Board> level;
    if (!next(level)) fail({1, 1}, "found no board, expected one");
    shortcut_ = false;
    if (next(spare_)) fail({spare_.line, 1}, "found a second board, expected only one");
    return level;
}

template <class Builder>
bool Pipeline<Builder>::read(Level<Board>& level) {
    level.name.clear();
    level.par.reset();
    level.unsolvable = level.is_graph = false;
    level.points.clear();
    level.labels.clear();
    level.first_vertex = 0;
    if (strict_) return strict_->next() && take_board(level);
    const bool first = !std::exchange(started_, true);
    if (first) input_.decode();
    if constexpr (std::is_same_v<Board, removals::Board>) {
        if (options_.points) return more_points_ && (more_points_ = read_points(input_, options_, level), true);
    }
    if (options_.format) {
        if (take_graph(*options_.format, level)) return true;
        if (first) fail({1, 1}, "found no graph, expected one");
        return false;
    }
    while (!in_pack_ || !read_from_pack(level)) {
        if (shortcut_ && finder_.between_boards() && try_contest_board(input_, builder_, level)) {
            finder_.note_headed_board(level.board.columns());
            return true;
        }
        const BoardFinder::Found found = finder_.next();
        if (found == BoardFinder::Found::graph) take_graph(GraphFormat::dimacs, level);
        level.name = finder_.take_title();
        if (found == BoardFinder::Found::board) return take_board(level);
        if (found != BoardFinder::Found::levels) return found == BoardFinder::Found::graph;
        if (!pack_) pack_.emplace(input_, KeyNames(builder_.puzzle(), options_.keys, options_.ignore));
        pack_->open();
        in_pack_ = true;
    }
    return true;
}

template <class Builder>
bool Pipeline<Builder>::take_board(Level<Board>& level) {
    level.line = builder_.position().line;
    builder_.move_to(level.board);
    return true;
}

template <class Builder>
bool Pipeline<Builder>::take_graph(GraphFormat format, Level<Board>& level) {
    GraphText text = read_graph(input_, format);
    if (text.vertices == 0) return false;
    Options own = options_;
    if (text.weights && own.stated.weights)
        fail({text.line, 1}, "found a graph with weights, expected them here or in --weights");
    if (text.weights) own.stated.weights = text.weights;
    level = blame({text.line, 1}, [&] { return level_of(Graph(text.vertices, std::move(text.edges)), own); });
    level.line = text.line;
    level.labels = std::move(text.labels);
    level.first_vertex = 1;
    return true;
}

template <class Builder>
bool Pipeline<Builder>::read_from_pack(Level<Board>& level) {
    while (pack_ && pack_->next()) {
        extent = pack_->extent();
        try {
            pack_->read(options_, level);
            return true;
        } catch (const InputError& error) {
            if (!on_fault) throw;
            on_fault(error);
        }
    }
    extent.reset();
    return in_pack_ = false;
}

template class Pipeline<TapsBuilder>;
template class Pipeline<RemovalsBuilder>;

}  // namespace fewest::formats

#include "formats/levels/level_reader.hpp"

#include <cmath>
#include <utility>

#include "formats/build/removals_builder.hpp"
#include "formats/build/rules.hpp"
#include "formats/levels/level_parts.hpp"
#include "keys/table.hpp"

namespace fewest::formats {
namespace {

template <class Request, class ReadOptions>
ReadOptions with_rules(const Fields& fields, ReadOptions options) {
    Request request{.reading = std::move(options)};
    for (const keys::Entry& entry : keys::table()) {
        const Json* value = entry.key.group == KeyGroup::rule ? fields(entry.key.name) : nullptr;
        if (value != nullptr && entry.serves(request)) entry.set(request, *value);
    }
    return std::move(request.reading);
}

int vertices_in(const Fields& fields) {
    if (fields("vertices") == nullptr) refuse(*fields("edges"), "edges", "the number of 'vertices' beside it");
    return static_cast<int>(whole_in(*fields("vertices"), "vertices", 1, Graph::most_vertices));
}

Graph graph_in(const Fields& fields, int first) {
    const int vertices = vertices_in(fields);
    const Json* list = fields("edges");
    if (list == nullptr) refuse(*fields("vertices"), "vertices", "a list of 'edges' beside it");
    if (!list->is_array()) refuse(*list, "edges", "a list of pairs");
    std::vector<Graph::Edge> edges;
    edges.reserve(list->size());
    for (const Json& edge : *list) {
        if (!edge.is_array() || edge.size() != 2) refuse(edge, "edges", "a pair of vertices");
        const std::int64_t one = number_in(edge[0], "edges", first, vertices);
        const std::int64_t other = number_in(edge[1], "edges", first, vertices);
        if (one == other) throw BadValue(edge, "found a loop in 'edges', expected two different vertices");
        edges.emplace_back(one, other);
    }
    return {vertices, std::move(edges)};
}

Graph positions_in(const Json& points, std::optional<double> radius) {
    if (!radius) refuse(points, "points", "a 'radius' beside it, or --radius");
    const WeightTable table =
        points.is_array() && !points.empty() && points[0].is_array() ? weights_in(points) : WeightTable{};
    if (table.size.columns != 2 && table.size.columns != 3) refuse(points, "points", "a list of pairs or of triples");
    for (std::size_t index = 0; index < table.values.size(); ++index) {
        if (std::isnan(table.values[index])) refuse(points[index / table.size.columns], "points", "only numbers in it");
    }
    return Graph::of_points(table.size.columns, table.values, *radius);
}

// The size that a list of black tiles or a flat grid lacks.
std::optional<Size> size_in(const Fields& fields) {
    const Json* grid = fields("grid");
    const bool has_rows =
        grid != nullptr && grid->is_array() && !grid->empty() &&
        (grid->front().is_array() || (grid->front().is_string() && grid->front().get<std::string>().size() > 1));
    if (has_rows || fields("rows") == nullptr || fields("columns") == nullptr) return std::nullopt;
    return Size{static_cast<int>(whole_in(*fields("rows"), "rows", 1, 65536)),
                static_cast<int>(whole_in(*fields("columns"), "columns", 1, 65536))};
}

template <class ReadOptions>
void state_size(std::optional<Size> size, ReadOptions& options) {
    if (size && options.size.value_or(*size) != *size) {
        throw std::invalid_argument(
            fmt::format("found a level of {}x{}, expected it to agree with --size; leave that option out", size->rows,
                        size->columns));
    }
    if (size) options.size = size;
}

taps::Board board_with_black(const Json& list, const taps::ReadOptions& options) {
    if (!options.size) refuse(list, "black", "'rows' and 'columns' beside it, or --size");
    if (!list.is_array()) refuse(list, "black", "a list of numbers, or of [row, column] pairs");
    if (options.stated.colours > 2) refuse(list, "black", "a 'grid' of digits for more than two colours");
    const auto [rows, columns] = *options.size;
    const int first = options.stated.first.value_or(0);
    taps::Board board = TapsBuilder(options).blank({rows, columns});
    for (const Json& item : list) {
        if (item.is_array() && item.size() != 2) refuse(item, "black", "a pair [row, column]");
        const std::int64_t tile = item.is_array() ? number_in(item[0], "black", first, rows) * columns +
                                                        number_in(item[1], "black", first, columns)
                                                  : number_in(item, "black", first, std::int64_t{rows} * columns);
        const auto row = static_cast<int>(tile / columns);
        const auto column = static_cast<int>(tile % columns);
        if (board.at(row, column) == taps::Tile::black)
            refuse(item, "black", "each tile once, not again; a mask belongs under 'grid'");
        board.set(row, column, taps::Tile::black);
    }
    return board;
}

// A tap on a vertex turns it and its neighbours.
taps::ReadOptions with_graph(const Graph& given, taps::ReadOptions options) {
    taps::StatedRules& stated = options.stated;
    if (stated.pattern || stated.wrap.value_or(false)) {
        throw std::invalid_argument("found a graph with a pattern, buttons or a torus, expected its edges alone");
    }
    if (given.vertices() > 65536) {
        throw std::invalid_argument(
            fmt::format("found {} vertices, expected at most 65536 for taps", given.vertices()));
    }
    const Graph graph = std::exchange(stated.complement, std::nullopt).value_or(false) ? given.complement() : given;
    taps::Buttons lists(graph.vertices());
    for (int vertex = 0; vertex < graph.vertices(); ++vertex) lists[vertex].push_back(vertex);
    for (const auto& [one, other] : graph.edges()) {
        lists[one].push_back(other);
        lists[other].push_back(one);
    }
    stated.pattern = taps::Pattern::of_tiles(std::move(lists));
    state_size(Size{1, graph.vertices()}, options);
    return options;
}

// A cost in the units of a board's weights, if it is a whole number of them.
std::optional<std::int64_t> units_of(double cost, WeightScale scale) {
    const double units = cost / scale.value_of(1);
    const double slack = scale.tolerance > 0 ? 0.5 : scale.decimals == 0 ? 0 : 1e-12 * units;
    const bool is_whole = units >= 0 && units < 9e18 && std::abs(units - std::round(units)) <= slack;
    return is_whole ? std::optional<std::int64_t>(std::llround(units)) : std::nullopt;
}

template <class Board>
void read_claims(const Fields& fields, Level<Board>& level) {
    level.name = fields.name();
    const Json* par = fields("par");
    // As among answers, -1 is none too.
    level.unsolvable = fields.contains("par") && (par == nullptr || *par == -1);
    if (par == nullptr || level.unsolvable) return;
    const WeightScale scale = level.board.weight_scale();
    level.par = par->is_number() ? units_of(par->get<double>(), scale) : std::nullopt;
    if (!level.par) refuse(*par, "par", scale.decimals == 0 ? "a whole number from 0 up" : "a sum of the weights");
}

}  // namespace

std::string Fields::name() const {
    const Json* value = (*this)("name");
    return value == nullptr || value->is_structured() ? ""
           : value->is_string()                       ? value->get<std::string>()
                                                      : value->dump();
}

void read_level(const Fields& fields, const taps::ReadOptions& options, taps::Level& level) {
    const bool is_graph = fields("edges") != nullptr || fields("vertices") != nullptr;
    taps::ReadOptions own = options;
    state_size(is_graph ? Size{1, vertices_in(fields)} : size_in(fields), own);
    if (fields("pattern") != nullptr && fields("buttons") != nullptr) {
        throw BadValue(*fields("buttons"), "found 'buttons' and 'pattern', expected one of them");
    }
    own = with_rules<taps::Request>(fields, std::move(own));
    level.first_vertex = own.stated.first.value_or(0);
    if (is_graph) own = with_graph(graph_in(fields, level.first_vertex), own);
    if (fields.contains("grid")) {
        TapsBuilder builder(with_level_symbols(std::move(own)));
        level.board = board_in(*fields.at("grid"), "grid", builder);
    } else if (fields.contains("black")) {
        level.board = board_with_black(*fields.at("black"), own);
    } else {
        level.board = taps::board_of(own.size.value_or(Size{}), std::vector<std::uint8_t>(vertices_in(fields), 1), own);
    }
    level.is_graph = is_graph;
    read_claims(fields, level);
}

void read_level(const Fields& fields, const removals::ReadOptions& options, removals::Level& level) {
    removals::ReadOptions own = with_rules<removals::Request>(fields, options);
    const Json* edges = fields("edges") != nullptr ? fields("edges") : fields("vertices");
    if (edges != nullptr && (fields.contains("grid") || fields.contains("points"))) {
        throw BadValue(*edges, "found a graph beside a board or points, expected one of them; --ignore skips a key");
    }
    if (fields.contains("grid")) {
        state_size(size_in(fields), own);
        RemovalsBuilder builder(own);
        level.board = board_in(*fields.at("grid"), "grid", builder);
    } else if (fields.contains("points")) {
        level = removals::level_of(positions_in(*fields.at("points"), own.stated.radius), own);
    } else {
        level = removals::level_of(graph_in(fields, own.stated.first.value_or(0)), own);
        level.first_vertex = own.stated.first.value_or(0);
    }
    read_claims(fields, level);
}

}  // namespace fewest::formats

namespace fewest {

taps::Level taps::level_of(const Graph& graph, const ReadOptions& options) {
    const ReadOptions own = formats::with_graph(graph, options);
    const std::vector<std::uint8_t> black(graph.vertices(), 1);
    return {.board = board_of({1, graph.vertices()}, black, {.stated = own.stated}), .is_graph = true};
}

removals::Level removals::level_of(const Graph& graph, const ReadOptions& options) {
    StatedRules stated = options.stated;
    const bool has_radius = stated.radius && graph.dimensions() == 0;
    if (stated.wrap.value_or(false) || !stated.define.empty() || options.piece || has_radius) {
        throw std::invalid_argument(
            "found a graph or real positions with a rule of boards, expected no --wrap, --define or --piece, and a "
            "--radius only with points");
    }
    const bool swaps = std::exchange(stated.complement, std::nullopt).value_or(false);
    Level level{.board = Board(swaps ? graph.complement() : graph), .is_graph = swaps || graph.dimensions() == 0};
    formats::add_to_board(stated, true, level.board);
    return level;
}

}  // namespace fewest

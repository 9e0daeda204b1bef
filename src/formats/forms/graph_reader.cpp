#include "formats/forms/graph_reader.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "formats/forms/edge_list.hpp"
#include "formats/text/cells.hpp"

namespace fewest::formats {
namespace {

bool is_dimacs_comment(std::string_view text) {
    return text.starts_with('c') && (text.size() == 1 || is_space(text[1]));
}

bool is_problem_line(std::string_view text) {
    const std::string_view kind = CellSplitter().trim(text.substr(std::min<std::size_t>(text.size(), 1)));
    return text.size() > 4 && text[0] == 'p' && is_space(text[1]) &&
           is_one_of(kind.substr(0, kind.find_first_of(" \t")), "edge edges col td cnf wcnf sp");
}

class NumberedGraph {
public:
    NumberedGraph(TextInput& input, GraphFormat format) : input_(input), format_(format) {}

    GraphText read() {
        if (!next_line(false) || (format_ == GraphFormat::counted && rest_ == "0 0")) return {};
        if (format_ == GraphFormat::dimacs && (take_word() != "p" || !is_one_of(take_word(), "edge edges col td"))) {
            fail({line_.number, 1}, "found {}, expected a graph's line `p edge`, `p col` or `p td`", quote(line_.text));
        }
        graph_.line = line_.number;
        graph_.vertices = static_cast<int>(take_whole("the number of vertices", 1, Graph::most_vertices));
        stated_edges_ =
            take_whole("the number of edges", 0, Graph::most_edges * (format_ == GraphFormat::dimacs ? 2 : 1));
        format_ == GraphFormat::metis ? read_neighbours() : read_pairs();
        if (!weights_.empty()) {
            WeightTable table{{1, graph_.vertices}, std::vector<double>(graph_.vertices, 1)};
            for (const auto& [vertex, weight] : weights_) table.values[vertex] = weight;
            graph_.weights = std::make_shared<const WeightTable>(std::move(table));
        }
        return std::move(graph_);
    }

private:
    // False at the end of the input, or with `in_graph` at the next graph.
    bool next_line(bool in_graph) {
        while (const std::optional<Line> line = input_.peek_line()) {
            line_ = *line;
            rest_ = splitter_.trim(line->text);
            if (in_graph && rest_.starts_with('p')) return false;
            input_.skip_line(*line);
            if (rest_.find_first_not_of(",; \t") == std::string_view::npos) {
                rest_ = rest_.substr(rest_.size());
                if (in_graph && format_ == GraphFormat::metis) return true;
            } else if (!is_dimacs_comment(rest_) && !among(U"%#", rest_[0]) && !rest_.starts_with("//")) {
                return true;
            }
        }
        return false;
    }

    std::string_view take_word() {
        const auto is_gap = [](char byte) { return byte == ' ' || byte == '\t' || byte == ',' || byte == ';'; };
        word_ = rest_.substr(0, std::find_if(rest_.begin(), rest_.end(), is_gap) - rest_.begin());
        rest_.remove_prefix(std::find_if_not(rest_.begin() + word_.size(), rest_.end(), is_gap) - rest_.begin());
        return word_;
    }

    [[noreturn]] void refuse_word(std::string_view expected) const {
        fail(line_.position_of(word_), "found {}, expected {}", word_.empty() ? describe('\n') : quote(word_),
             expected);
    }

    std::int64_t take_whole(std::string_view what, std::int64_t least, std::int64_t most) {
        std::string_view digits = take_word();
        const std::int64_t number = take_number(digits);
        if (number < least || number > most || !digits.empty())
            refuse_word(fmt::format("{}, from {} to {}", what, least, most));
        return number;
    }

    int take_vertex() { return static_cast<int>(take_whole("a vertex", 1, graph_.vertices)) - 1; }

    void take_weight(int vertex) {
        const double weight = decimal_in(take_word()).value_or(-1);
        if (weight < 0) refuse_word("a weight: a number from 0 up");
        if (!weights_.try_emplace(vertex, weight).second && weights_[vertex] != weight)
            refuse_word("one weight a vertex");
    }

    void take_edge_from(int vertex) {
        const int other = take_vertex();
        if (other == vertex) refuse_word("another vertex: an edge may be no loop");
        if (std::ssize(graph_.edges) == 2 * Graph::most_edges) refuse_word("fewer edges");
        graph_.edges.emplace_back(vertex, other);
    }

    void require_line_end() {
        if (!rest_.empty() && !rest_.starts_with("//") && !take_word().empty()) refuse_word("the end of the line");
    }

    void require_edges(std::int64_t found) const {
        if (found == stated_edges_ || (found > stated_edges_ && format_ == GraphFormat::dimacs)) return;
        fail({input_.line_number(), 1}, "found {}, expected the {} that line {} gives; the file may be cut short",
             counted(found, "edge"), stated_edges_, graph_.line);
    }

    // DIMACS files often state each edge once and list it both ways, so they may have more.
    void read_pairs() {
        const bool dimacs = format_ == GraphFormat::dimacs;
        for (require_line_end(); (dimacs || std::ssize(graph_.edges) < stated_edges_) && next_line(true);
             require_line_end()) {
            const std::string_view kind = dimacs && !is_digit(rest_[0]) ? take_word() : "e";
            if (kind != "e" && kind != "n") refuse_word("a line that starts with e, n or c");
            kind == "n" ? take_weight(take_vertex()) : take_edge_from(take_vertex());
        }
        require_edges(std::ssize(graph_.edges));
    }

    // The header's third number has a digit each for vertex sizes, vertex weights and edge weights.
    void read_neighbours() {
        const std::int64_t parts = rest_.empty() ? 0 : take_whole("the format", 0, 111);
        if (parts % 10 > 1 || parts / 10 % 10 > 1) refuse_word("a format such as 10, for vertex weights");
        if (!rest_.empty()) take_whole("the number of weights a vertex", 0, 1);
        require_line_end();
        if (parts % 10 == 1) input_.note(graph_.line, "ignored the weights of the edges");
        std::int64_t balance = 0;
        // Editors drop the empty lines of the last vertices.
        for (int vertex = 0; vertex < graph_.vertices && next_line(true); ++vertex) {
            if (parts >= 100) take_word();
            if (parts / 10 % 10 == 1) take_weight(vertex);
            while (!rest_.empty()) {
                take_edge_from(vertex);
                balance += graph_.edges.back().second - vertex;
                if (parts % 10 == 1) take_word();
            }
        }
        if (!weights_.empty() && std::ssize(weights_) < graph_.vertices) {
            fail({input_.line_number(), 1}, "found the end of the input, expected a line for each of {} vertices",
                 graph_.vertices);
        }
        require_edges(std::ssize(graph_.edges) / 2);
        if (balance != 0) fail({graph_.line, 1}, "found an edge that only one of its ends lists, expected it at both");
    }

    TextInput& input_;
    const GraphFormat format_;
    const CellSplitter splitter_;
    Line line_;
    std::string_view rest_;
    std::string_view word_;
    GraphText graph_;
    std::int64_t stated_edges_ = 0;
    std::unordered_map<int, double> weights_;
};

}  // namespace

bool at_dimacs(TextInput& input, std::string_view start) {
    if (!is_dimacs_comment(start)) return is_problem_line(start);
    const TextInput::Lookahead lookahead(input);
    for (std::optional<Line> line; !lookahead.far() && (line = input.read_line());) {
        const std::string_view text = CellSplitter().trim(line->text);
        if (!text.empty() && !is_dimacs_comment(text)) return is_problem_line(text);
    }
    return false;
}

GraphText read_graph(TextInput& input, GraphFormat format) {
    return format == GraphFormat::edges ? read_edge_list(input) : NumberedGraph(input, format).read();
}

}  // namespace fewest::formats

#include "formats/forms/edge_list.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>

#include "formats/text/cells.hpp"

namespace fewest::formats {
namespace {

class EdgeList {
public:
    explicit EdgeList(TextInput& input) : input_(input) {}

    GraphText read() {
        while (const std::optional<Line> line = input_.read_line()) {
            std::string_view text = splitter_.trim(line->text);
            if (text.empty() || among(U"#%", text[0]) || text.starts_with("//") || text.starts_with("```") ||
                is_word(text.substr(0, 4), "sep="))
                continue;
            // networkx ends a line with the edge's attributes.
            text = line->text.substr(0, text.ends_with('}') ? line->text.find('{') : std::string_view::npos);
            if (width_ == 0) separator_ = splitter_.separator_of(text);
            if (width_ == 0 && separator_ == Separator::spaces && splitter_.trim(text).find('\t') != text.npos)
                separator_ = Separator::tab;
            splitter_.split(text, separator_, fields_);
            while (!fields_.empty() && fields_.back().blank()) fields_.pop_back();
            if (!fields_.empty()) add_line(*line);
        }
        graph_.vertices = static_cast<int>(graph_.labels.size());
        if (!has_header_ && graph_.edges.size() > 1) require_first_line_to_be_an_edge();
        return std::move(graph_);
    }

private:
    [[nodiscard]] std::size_t column_named(std::string_view names) const {
        const auto is_named = [names](const Cell& field) { return is_one_of(field.text, names); };
        return static_cast<std::size_t>(std::find_if(fields_.begin(), fields_.end(), is_named) - fields_.begin());
    }

    void add_line(const Line& line) {
        if (width_ == 0 && fields_.size() == 1) return input_.note_title(line.number, fields_[0].text);
        if (width_ == 0) {
            width_ = fields_.size();
            graph_.line = line.number;
            const std::array named{column_named("source from src"), column_named("target to dst")};
            has_header_ = named[0] < width_ && named[1] < width_;
            if (width_ > 2) input_.note(line.number, "ignored all columns but the two ends of each edge");
            if (has_header_) return void(ends_ = named);
        }
        const bool fits =
            has_header_ ? fields_.size() > std::max(ends_[0], ends_[1]) && fields_.size() <= width_
                        : fields_.size() == width_ && (width_ == 2 || (width_ == 3 && decimal_in(fields_[2].text)));
        if (!fits || fields_[ends_[0]].blank() || fields_[ends_[1]].blank()) {
            fail({line.number, 1},
                 "found {}, expected the two ends of an edge, laid out as on line {}; a header "
                 "`source,target` names their columns, and # starts a comment",
                 quote(line.text), graph_.line);
        }
        const Graph::Edge edge{number_of(fields_[ends_[0]].text), number_of(fields_[ends_[1]].text)};
        if (edge.first == edge.second) {
            fail(line.position_of(fields_[ends_[1]].text), "found a loop, expected an edge between two vertices{}",
                 graph_.edges.empty() ? "; if this line counts vertices and edges, give --format counted" : "");
        }
        if (std::ssize(graph_.edges) == 2 * Graph::most_edges || std::ssize(graph_.labels) > Graph::most_vertices) {
            fail({line.number, 1}, "found more than {} vertices or {} edges, expected fewer", Graph::most_vertices,
                 Graph::most_edges);
        }
        graph_.edges.push_back(edge);
    }

    int number_of(std::string_view name) {
        int& place = place_of(name);
        if (place == 0) {
            graph_.labels.push_back(to_utf8(name));
            place = static_cast<int>(graph_.labels.size());
        }
        return place - 1;
    }

    // Most large files number their vertices, and a list finds those several times as fast as a hash table.
    int& place_of(std::string_view name) {
        std::string_view rest = name;
        const std::int64_t number = name.size() > 1 && name[0] == '0' ? -1 : take_number(rest);
        if (number < 0 || number > Graph::most_vertices || !rest.empty()) return by_name_[std::string(name)];
        if (number >= std::ssize(by_number_)) by_number_.resize(static_cast<std::size_t>(number) + 1);
        return by_number_[number];
    }

    // It may as well count vertices and edges, or be a header with other names.
    void require_first_line_to_be_an_edge() const {
        const std::vector<std::string>& labels = graph_.labels;
        const auto number = [](std::string_view text) { return is_digit(text.back()) ? take_number(text) : -1; };
        const auto all_others = [&](const auto& holds) {
            const auto for_both = [&](const Graph::Edge& edge) { return holds(edge.first) && holds(edge.second); };
            return std::all_of(graph_.edges.begin() + 1, graph_.edges.end(), for_both);
        };
        const auto in_range = [&](int vertex) {
            return number(labels[vertex]) >= 0 && number(labels[vertex]) <= number(labels[0]);
        };
        if (number(labels[1]) == std::ssize(graph_.edges) - 1 && all_others(in_range)) {
            fail({graph_.line, 1},
                 "found a first line that may count the vertices and edges, expected --format counted "
                 "if so, or else a header `source target` above it");
        }
        const std::string_view stem = std::string_view(labels[0]).substr(0, 4);
        const bool like_header = is_one_of(stem, "node vert v1 id1 id_1 head star");
        const auto is_unlike = [&](int vertex) {
            return vertex > 1 && (number(labels[vertex]) >= 0 || (like_header && !labels[vertex].starts_with(stem)));
        };
        if (number(labels[0]) < 0 && all_others(is_unlike)) {
            fail({graph_.line, 1},
                 "found a first line that may be a header, expected `source` and `target` as its names; "
                 "if it is an edge, put such a header above it");
        }
    }

    TextInput& input_;
    const CellSplitter splitter_;
    Separator separator_ = Separator::spaces;
    Cells fields_;
    std::size_t width_ = 0;
    std::array<std::size_t, 2> ends_{0, 1};
    bool has_header_ = false;
    /// The place of each label, counted from 1.
    std::unordered_map<std::string, int> by_name_;
    std::vector<int> by_number_;
    GraphText graph_;
};

}  // namespace

GraphText read_edge_list(TextInput& input) { return EdgeList(input).read(); }

}  // namespace fewest::formats

#include "draw/graph_text.hpp"

#include "draw/scene.hpp"
#include "formats/text/characters.hpp"

namespace fewest::draw {
namespace {

// `suffix` gives what follows a vertex's name, or nothing to leave it out.
template <class Suffix>
std::string vertex_list(const Drawing& drawing, int vertices, const std::string& verb, const Suffix& suffix) {
    const int most = vertices > most_text_squares ? 500 : vertices;
    std::string list;
    int count = 0;
    for (int vertex = 0; vertex < vertices; ++vertex) {
        const std::optional<std::string> after = suffix(vertex);
        if (!after || ++count > most) continue;
        const bool has_label = vertex < std::ssize(drawing.labels);
        list += ' ' +
                (has_label ? formats::quote(drawing.labels[vertex]) : std::to_string(vertex + drawing.first_vertex)) +
                *after;
    }
    if (count > most) list += " and " + std::to_string(count - most) + " more";
    return verb + ' ' + std::to_string(count) + (count == 1 ? " vertex" : " vertices") +
           (count == 0               ? "."
            : drawing.labels.empty() ? ", counted from " + std::to_string(drawing.first_vertex) + ":"
                                     : ":") +
           list;
}

}  // namespace

std::vector<std::string> paragraphs_on_graph(const Drawing& drawing) {
    const Scene scene(drawing, false);
    const auto list = [&](const std::string& verb, const auto& is_listed) {
        return vertex_list(drawing, scene.columns(), verb, [&](int vertex) -> std::optional<std::string> {
            const Look look = scene.look(0, vertex);
            if (!is_listed(look)) return std::nullopt;
            return look.marks > 1 ? "(x" + std::to_string(look.marks) + ')' : "";
        });
    };
    const auto is_marked = [](const Look& look) { return look.marks > 0; };
    std::vector<std::string> paragraphs;
    if (drawing.result == nullptr) {
        paragraphs.push_back(list("The graph has", [](const Look& /*look*/) { return true; }));
    } else if (scene.mark() == Mark::witness) {
        paragraphs.push_back(list("The witness is", is_marked));
        paragraphs.push_back(why_unsolvable(drawing));
    } else if (scene.is_chess()) {
        paragraphs.push_back(list("Remove", is_marked));
        paragraphs.push_back(list("Keep", [](const Look& look) { return look.marks == 0; }));
    } else {
        paragraphs.push_back(list("Tap", is_marked));
    }
    if (scene.has_shares()) {
        const std::string verb = scene.is_chess() ? "Some best solutions remove" : "Some best solutions tap";
        paragraphs.push_back(vertex_list(drawing, scene.columns(), verb, [&](int vertex) {
            const std::string share = scene.percentage(0, vertex);
            return share == "0" ? std::nullopt : std::optional('(' + share + "%)");
        }));
    }
    return paragraphs;
}

}  // namespace fewest::draw

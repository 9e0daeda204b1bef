// SVG: each kind of square is defined where it first appears and used from then on, so rows stream out.
#include <set>
#include <stdexcept>
#include <string>

#include "draw/plot.hpp"
#include "formats/text/characters.hpp"
#include "formats/write/text_writer.hpp"

namespace fewest::draw {
namespace {

using formats::TextWriter;

void write_xml_text(TextWriter& out, std::string_view text) {
    while (!text.empty()) {
        const formats::Character character = formats::first_character(text);
        const char32_t code = character.code;
        const bool stray = character.size == 1 && code >= 0x80;
        if (stray || code < ' ' || formats::is_control(code) || code == 0xFFFE || code == 0xFFFF) {
            out << '?';
        } else {
            out << (code == '<'   ? "&lt;"
                    : code == '>' ? "&gt;"
                    : code == '&' ? "&amp;"
                                  : text.substr(0, character.size));
        }
        text.remove_prefix(character.size);
    }
}

std::string colour_text(Colour colour) {
    std::string text = "#";
    for (int shift = 20; shift >= 0; shift -= 4) text += "0123456789abcdef"[(colour >> shift) & 15U];
    return text;
}

void write_rectangle(TextWriter& out, int width, int height, Colour colour) {
    out << "<rect width=\"" << width << "\" height=\"" << height << "\" fill=\"" << colour_text(colour) << "\"/>\n";
}

void write_shape(TextWriter& out, const Shape& shape) {
    out << "<path d=\"" << shape.path << "\" fill=\"" << (shape.fill ? colour_text(*shape.fill) : "none") << '"';
    if (shape.line_width > 0) {
        out << " stroke=\"" << colour_text(shape.line) << "\" stroke-width=\"" << decimal(shape.line_width) << '"';
    }
    if (shape.scale != 1 || shape.left != 0 || shape.top != 0) {
        out << " transform=\"translate(" << decimal(shape.left) << ' ' << decimal(shape.top) << ") scale("
            << decimal(shape.scale) << ")\"";
    }
    out << "/>";
}

void write_drawn_squares(TextWriter& out, const Scene& scene, const Layout& layout) {
    out << "<g transform=\"translate(" << layout.left << ' ' << layout.top << ") scale("
        << decimal(layout.square / 100.0) << ")\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n";
    if (!layout.hex) write_rectangle(out, scene.columns() * 100, scene.rows() * 100, ground_colour(scene));
    // Pictures pasted into one page share their ids, so an id must always mean the same drawing.
    const std::string family = "fewest-" + std::to_string(static_cast<int>(scene.mark())) +
                               (scene.colours() > 2 ? "c" : "") + (layout.hex ? "h" : "") +
                               (scene.is_chess() && !scene.has_solution() ? "p" : "") +
                               (scene.has_weights() || scene.has_shares() ? "w-" : "-");
    std::set<int> defined;
    for (int row = 0; row < scene.rows(); ++row) {
        for (int column = 0; column < scene.columns(); ++column) {
            const Look look = scene.look(row, column);
            if (defined.insert(look.kind()).second) {
                out << "<defs><g id=\"" << family << look.kind() << "\">";
                for (const Shape& shape : shapes_of(scene, look)) write_shape(out, shape);
                out << "</g></defs>\n";
            }
            out << "<use xlink:href=\"#" << family << look.kind() << "\" x=\"" << layout.across(row, column)
                << "\" y=\"" << layout.down(row) << "\"/>\n";
        }
    }
    out << "</g>\n";
}

// One path for each colour of each row, with a stroke for each run of squares.
void write_flat_squares(TextWriter& out, const Scene& scene, const Layout& layout) {
    const std::vector<Colour> colours = flat_colours(scene);
    out << "<g transform=\"scale(" << layout.square << ")\" shape-rendering=\"crispEdges\">\n";
    write_rectangle(out, scene.columns(), scene.rows(), colours[0]);
    for (int row = 0; row < scene.rows(); ++row) {
        std::vector<std::string> paths(colours.size());
        std::vector<int> pens(colours.size());
        for (int first = 0, end = 0; first < scene.columns(); first = end) {
            const std::uint8_t index = flat_colour_index(scene, scene.look(row, first));
            while (end < scene.columns() && flat_colour_index(scene, scene.look(row, end)) == index) ++end;
            paths[index] += 'm' + std::to_string(first - pens[index]) + " 0h" + std::to_string(end - first);
            pens[index] = end;
        }
        for (std::size_t index = 1; index < paths.size(); ++index) {
            if (paths[index].empty()) continue;
            out << "<path d=\"M0 " << row << ".5" << paths[index] << "\" stroke=\"" << colour_text(colours[index])
                << "\"/>\n";
        }
    }
    out << "</g>\n";
}

void write_labels(TextWriter& out, const std::vector<Label>& labels) {
    out << "<g font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\">\n";
    for (const Label& label : labels) {
        out << "<text x=\"" << label.x << "\" y=\"" << label.y + label.font_size / 3 << "\" font-size=\""
            << label.font_size << "\" fill=\"" << colour_text(label.colour) << "\">" << label.text << "</text>\n";
    }
    out << "</g>\n";
}

void write_plot(TextWriter& out, const Plot& plot) {
    write_rectangle(out, plot.width, plot.height, paper_colour);
    out << "<g stroke=\"" << colour_text(edge_colour) << "\" stroke-width=\"" << decimal(plot.line_width) << "\">\n";
    const auto spot = [&](int vertex) { return decimal(plot.dots[vertex].x) + ' ' + decimal(plot.dots[vertex].y); };
    for (const auto& [from, to] : plot.edges) out << "<path d=\"M" << spot(from) << 'L' << spot(to) << "\"/>\n";
    for (const Dot& dot : plot.back_to_front()) {
        out << "<circle cx=\"" << decimal(dot.x) << "\" cy=\"" << decimal(dot.y) << "\" r=\"" << decimal(plot.radius)
            << "\" fill=\"" << colour_text(dot.fill) << "\" stroke=\"" << colour_text(dot.line) << "\"/>\n";
    }
    out << "</g>\n";
    write_labels(out, plot.labels);
}

void write_heading(TextWriter& out, int width, int height, std::string_view title) {
    out << R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width=")" << width
        << "\" height=\"" << height << "\" viewBox=\"0 0 " << width << ' ' << height << "\" role=\"img\">\n<title>";
    write_xml_text(out, title);
    out << "</title>\n";
}

void write_board(TextWriter& out, const Scene& scene, const Layout& layout) {
    if (layout.flat) return write_flat_squares(out, scene, layout);
    write_rectangle(out, layout.width, layout.height, paper_colour);
    write_drawn_squares(out, scene, layout);
    write_labels(out, layout.labels);
}

}  // namespace
}  // namespace fewest::draw

void fewest::write_svg(const Sink& sink, const Drawing& drawing) {
    require_picture(drawing);
    const draw::Scene scene(drawing, true);
    if (scene.area() > most_svg_squares) {
        throw std::invalid_argument("found a board of over 250,000 squares, expected PNG for it in place of SVG");
    }
    formats::TextWriter out(sink);
    if (draw::graph_of(drawing) != nullptr) {
        const draw::Plot plot(drawing);
        draw::write_heading(out, plot.width, plot.height, drawing.title);
        draw::write_plot(out, plot);
    } else {
        const draw::Layout layout(scene);
        draw::write_heading(out, layout.width, layout.height, drawing.title);
        draw::write_board(out, scene, layout);
    }
    out << "</svg>\n";
    out.flush();
}

// SVG: each kind of square is defined where it first appears and used from then on, so rows stream out.
#include <set>
#include <stdexcept>
#include <string>

#include "draw/layout.hpp"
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
    if (shape.scale != 1) {
        out << " transform=\"translate(" << decimal(shape.left) << ' ' << decimal(shape.top) << ") scale("
            << decimal(shape.scale) << ")\"";
    }
    out << "/>";
}

void write_drawn_squares(TextWriter& out, const Scene& scene, const Layout& layout) {
    out << "<g transform=\"translate(" << layout.left << ' ' << layout.top << ") scale("
        << decimal(layout.square / 100.0) << ")\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n";
    write_rectangle(out, scene.columns() * 100, scene.rows() * 100, ground_colour(scene));
    // Pictures pasted into one page share their ids, so an id must always mean the same drawing.
    const std::string family = "fewest-" + std::to_string(static_cast<int>(scene.mark())) +
                               (scene.colours() > 2 ? "c" : "") + (scene.has_weights() ? "w-" : "-");
    std::set<int> defined;
    for (int row = 0; row < scene.rows(); ++row) {
        for (int column = 0; column < scene.columns(); ++column) {
            const Look look = scene.look(row, column);
            if (defined.insert(look.kind()).second) {
                out << "<defs><g id=\"" << family << look.kind() << "\">";
                for (const Shape& shape : shapes_of(scene, look)) write_shape(out, shape);
                out << "</g></defs>\n";
            }
            out << "<use xlink:href=\"#" << family << look.kind() << "\" x=\"" << column * 100 << "\" y=\"" << row * 100
                << "\"/>\n";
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
            const std::uint8_t index = flat_colour_index(scene.look(row, first));
            while (end < scene.columns() && flat_colour_index(scene.look(row, end)) == index) ++end;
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

void write_labels(TextWriter& out, const Layout& layout) {
    out << "<g font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\">\n";
    for (const Label& label : layout.labels) {
        out << "<text x=\"" << label.x << "\" y=\"" << label.y + label.font_size / 3 << "\" font-size=\""
            << label.font_size << "\" fill=\"" << colour_text(label.colour) << "\">" << label.text << "</text>\n";
    }
    out << "</g>\n";
}

}  // namespace
}  // namespace fewest::draw

void fewest::write_svg(const Sink& sink, const Drawing& drawing) {
    const draw::Scene scene(drawing, true);
    if (scene.area() > most_svg_squares) {
        throw std::invalid_argument("found a board of over 250,000 squares, expected PNG for it in place of SVG");
    }
    const draw::Layout layout(scene);
    formats::TextWriter out(sink);
    out << R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width=")"
        << layout.width << "\" height=\"" << layout.height << "\" viewBox=\"0 0 " << layout.width << ' '
        << layout.height << "\" role=\"img\">\n<title>";
    draw::write_xml_text(out, drawing.title);
    out << "</title>\n";
    if (layout.flat) {
        draw::write_flat_squares(out, scene, layout);
    } else {
        draw::write_rectangle(out, layout.width, layout.height, draw::paper_colour);
        draw::write_drawn_squares(out, scene, layout);
        draw::write_labels(out, layout);
    }
    out << "</svg>\n";
    out.flush();
}

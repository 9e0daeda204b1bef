// SVG: each kind of square is defined where it first appears and used from then on, so rows stream out.
#include <bitset>
#include <string>

#include "draw/artwork.hpp"
#include "draw/picture.hpp"
#include "io/text.hpp"

namespace fewest::cli {
namespace {

std::string as_xml_text(std::string_view text) {
    std::string escaped;
    for (const char byte : printable(text)) {
        escaped += byte == '<' ? "&lt;" : byte == '>' ? "&gt;" : byte == '&' ? "&amp;" : std::string{byte};
    }
    return escaped;
}

void write_shape(Output& output, const Shape& shape) {
    output.print(R"(<path d="{}" fill="{}")", shape.path, shape.fill ? fmt::format("#{:06x}", *shape.fill) : "none");
    if (shape.line_width > 0) output.print(R"( stroke="#{:06x}" stroke-width="{}")", shape.line, shape.line_width);
    output.write("/>");
}

void write_drawn_squares(Output& output, const Scene& scene, const Layout& layout) {
    output.print(R"svg(<g transform="translate({} {}) scale({})" stroke-linecap="round" stroke-linejoin="round">)svg",
                 layout.left, layout.top, layout.square / 100.0);
    output.print("\n<rect width=\"{}\" height=\"{}\" fill=\"#{:06x}\"/>\n", scene.columns() * 100, scene.rows() * 100,
                 ground_colour(scene));
    std::bitset<Look::kinds> defined;
    for (int row = 0; row < scene.rows(); ++row) {
        for (int column = 0; column < scene.columns(); ++column) {
            const Look look(scene, row, column);
            // Pictures pasted into one page share their ids, so an id must always mean the same drawing.
            const std::string id = fmt::format("fewest-{}-{}", static_cast<int>(scene.mark), look.kind());
            if (!defined[look.kind()]) {
                defined.set(look.kind());
                output.print(R"(<defs><g id="{}">)", id);
                for (const Shape& shape : shapes_of(scene, look)) write_shape(output, shape);
                output.write("</g></defs>\n");
            }
            output.print("<use xlink:href=\"#{}\" x=\"{}\" y=\"{}\"/>\n", id, column * 100, row * 100);
        }
    }
    output.write("</g>\n");
}

// One path for each colour of each row, with a stroke for each run of squares.
void write_flat_squares(Output& output, const Scene& scene, const Layout& layout) {
    const FlatColours colours = flat_colours(scene);
    output.print("<g transform=\"scale({})\" shape-rendering=\"crispEdges\">\n", layout.square);
    output.print("<rect width=\"{}\" height=\"{}\" fill=\"#{:06x}\"/>\n", scene.columns(), scene.rows(), colours[0]);
    for (int row = 0; row < scene.rows(); ++row) {
        std::array<std::string, std::tuple_size_v<FlatColours>> paths;
        for (int first = 0, end = 0; first < scene.columns(); first = end) {
            const std::uint8_t index = flat_colour_index({scene, row, first});
            while (end < scene.columns() && flat_colour_index({scene, row, end}) == index) ++end;
            if (index != 0) paths[index] += fmt::format("M{} {}.5h{}", first, row, end - first);
        }
        for (std::size_t index = 0; index < paths.size(); ++index) {
            if (!paths[index].empty())
                output.print("<path d=\"{}\" stroke=\"#{:06x}\"/>\n", paths[index], colours[index]);
        }
    }
    output.write("</g>\n");
}

void write_labels(Output& output, const Layout& layout) {
    output.print(R"(<g font-family="Helvetica, Arial, sans-serif" font-size="{}" text-anchor="middle" fill="#{:06x}">)",
                 layout.font_size, label_colour);
    for (const Label& label : layout.labels) {
        output.print("\n<text x=\"{}\" y=\"{}\">{}</text>", label.x, label.y + layout.font_size / 3, label.text);
    }
    output.write("\n</g>\n");
}

}  // namespace

void write_svg(Output& output, const Scene& scene, std::string_view title) {
    const Layout layout(scene);
    output.print(R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
                 R"(width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img">)",
                 layout.width, layout.height);
    output.print("\n<title>{}</title>\n", as_xml_text(title));
    if (layout.flat) {
        write_flat_squares(output, scene, layout);
    } else {
        output.print("<rect width=\"{}\" height=\"{}\" fill=\"#{:06x}\"/>\n", layout.width, layout.height,
                     paper_colour);
        write_drawn_squares(output, scene, layout);
        write_labels(output, layout);
    }
    output.write("</svg>\n");
}

}  // namespace fewest::cli

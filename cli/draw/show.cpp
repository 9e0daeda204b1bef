#include "draw/show.hpp"

#include <unistd.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <string>

#include "io/text.hpp"

namespace fewest::cli {
namespace {

constexpr int rows_of_a_corner = 32;
constexpr std::int64_t squares_listed_of_a_large_board = 500;

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

struct Screen {
    int width;
    bool colour;
};

const Screen& screen() {
    static const Screen found = [] {
        int width = terminal_width(STDOUT_FILENO);
        if (width == 0) width = number_in<int>(environment("COLUMNS")).value_or(80);
        const bool colour =
            isatty(STDOUT_FILENO) != 0 && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
        return Screen{std::clamp(width, 20, 4096), colour};
    }();
    return found;
}

// A square takes three columns where the board fits the screen that way, and else two or one.
struct TextLayout {
    int margin;
    int square;
    int columns_across;
};

TextLayout text_layout(const Scene& scene) {
    const int margin = static_cast<int>(std::to_string(scene.rows()).size()) + 2;
    const int room = screen().width - margin;
    const int square = std::clamp(room / scene.columns(), 1, scene.columns() < 100 ? 3 : 2);
    return {margin, square, square > 1 || scene.columns() <= room ? scene.columns() : room / 10 * 10};
}

std::string square_text(const Scene& scene, char symbol, bool marked, int width) {
    if (width == 3) {
        const std::string_view sides = !marked ? "  " : scene.mark == Mark::witness ? "<>" : "[]";
        return {sides[0], symbol, sides[1]};
    }
    if (marked) symbol = scene.is_chess() ? '*' : symbol == Scene::black ? '@' : 'o';
    return width == 2 ? std::string{' ', symbol} : std::string{symbol};
}

// Both colours of a square are set, from the fixed part of the 256, so that light and dark terminals look alike.
std::string square_colours(const Scene& scene, int row, int column, char symbol, bool marked) {
    const auto on = [](int ink, int ground, bool bold) {
        return fmt::format("\x1b[0;{}38;5;{};48;5;{}m", bold ? "1;" : "", ink, ground);
    };
    if (symbol == Scene::hole) return "\x1b[0m";
    if (symbol == '#') return on(250, 239, false);
    if (scene.is_chess()) {
        const int ground = scene.is_dark_square(row, column) ? 180 : 223;
        return marked ? on(231, 160, true) : symbol == '.' ? on(137, ground, false) : on(16, ground, true);
    }
    const bool black = symbol == Scene::black;
    if (!marked) return black ? on(246, 237, false) : on(245, 254, false);
    if (scene.mark == Mark::witness) return black ? on(231, 25, true) : on(16, 153, true);
    return black ? on(231, 130, true) : on(16, 221, true);
}

void write_line(Output& output, std::string line) {
    line.erase(line.find_last_not_of(' ') + 1);
    output.write(line + '\n');
}

// Each name ends above its column.
std::string ruler(const Scene& scene, const TextLayout& layout, int first, int end) {
    const int step = scene.has_letters() || layout.square == 3 ? 1 : layout.square == 2 ? 5 : 10;
    std::string line(static_cast<std::size_t>(layout.margin + (end - first) * layout.square), ' ');
    for (int column = first; column < end; ++column) {
        const bool alone = column == first && (first == 0 || end - first < step);
        if ((column + 1) % step != 0 && !alone) continue;
        const std::string name = scene.column_name(column);
        const std::size_t stop = layout.margin + (column - first + 1) * layout.square - (layout.square == 3 ? 1 : 0);
        line.replace(stop - std::min(stop, name.size()), std::min(stop, name.size()), name);
    }
    return line;
}

void show_panel(Output& output, const Scene& scene, const TextLayout& layout, int rows, int first, int end) {
    output.write("\n");
    if (!scene.has_letters()) write_line(output, ruler(scene, layout, first, end));
    for (int row = 0; row < rows; ++row) {
        std::string line = fmt::format("{:>{}} ", scene.row_number(row), layout.margin - 1);
        for (int column = first; column < end; ++column) {
            const char symbol = scene.symbol(row, column);
            const bool marked = scene.marks->at(row, column);
            if (screen().colour) line += square_colours(scene, row, column, symbol, marked);
            line += square_text(scene, symbol, marked, layout.square);
        }
        write_line(output, screen().colour ? line + "\x1b[0m" : line);
    }
    if (scene.has_letters()) write_line(output, ruler(scene, layout, first, end));
}

std::string key_to_marks(const Scene& scene) {
    if (text_layout(scene).square == 3) return scene.mark == Mark::witness ? "marked < >" : "marked [ ]";
    return scene.is_chess() ? "marked *" : "marked @ on black and o on white";
}

std::string marked_squares(const Scene& scene, std::int64_t count) {
    const std::int64_t most = scene.area() > largest_board_shown ? squares_listed_of_a_large_board : count;
    std::string list = scene.has_letters() ? ":" : ", as (row,column):";
    std::int64_t listed = 0;
    for (int row = 0; row < scene.rows() && listed < most; ++row) {
        int first = 0;
        for (std::uint64_t word : scene.marks->row_bits(row)) {
            for (; word != 0 && listed < most; word &= word - 1, ++listed) {
                const std::string column = scene.column_name(first + std::countr_zero(word));
                list += scene.has_letters() ? fmt::format(" {}{}", column, scene.row_number(row))
                                            : fmt::format(" ({},{})", scene.row_number(row), column);
            }
            first += 64;
        }
    }
    return listed < count ? fmt::format("{} and {} more", list, count - listed) : list;
}

}  // namespace

void show_words(Output& output, std::string_view text) {
    const auto width = static_cast<std::size_t>(std::min(screen().width, 100));
    while (!text.empty()) {
        std::size_t end = text.size() <= width ? text.size() : text.rfind(' ', width);
        if (end == std::string_view::npos) end = std::min(text.find(' '), text.size());
        output.print("{}\n", text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
}

void show_grid(Output& output, const Scene& scene) {
    const TextLayout layout = text_layout(scene);
    const bool cut = scene.area() > largest_board_shown;
    const int rows = cut ? std::min(scene.rows(), rows_of_a_corner) : scene.rows();
    const int columns = cut ? layout.columns_across : scene.columns();
    for (int first = 0; first < columns; first += layout.columns_across) {
        show_panel(output, scene, layout, rows, first, std::min(first + layout.columns_across, columns));
    }
    output.write("\n");
}

void show_answer(Output& output, const Scene& scene, const Result& result, bool either_goal) {
    show_grid(output, scene);
    if (scene.area() > largest_board_shown) {
        show_words(output, fmt::format("This is the top left corner of {}x{}; --picture and --json give all of it.",
                                       scene.rows(), scene.columns()));
    }
    const std::int64_t count = scene.marks->count();
    const std::string squares = fmt::format("the {} {}{}", counted(count, scene.is_chess() ? "piece" : "tile"),
                                            key_to_marks(scene), marked_squares(scene, count));
    if (result.status == Status::unsolvable) {
        show_words(output, "The witness is " + squares);
        show_words(output, fmt::format("Every tap flips an even number of these tiles, but an odd number of them must "
                                       "change{}, so no taps can solve the board.",
                                       either_goal ? " to reach either colour" : ""));
    } else if (count == 0) {
        show_words(output, scene.is_chess() ? "No piece attacks another." : "The board is solved as it stands.");
    } else {
        show_words(output, (scene.is_chess() ? "Remove " : "Tap ") + squares);
    }
    if (result.status == Status::stopped) show_words(output, "This is the best solution found, not a proven minimum.");
    output.write("\n");
}

}  // namespace fewest::cli

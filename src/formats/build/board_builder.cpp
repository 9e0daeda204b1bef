#include "formats/build/board_builder.hpp"

#include <algorithm>

#include "formats/text/characters.hpp"

namespace fewest::formats {

void BoardBuilder::start(Position position) {
    header_ = {0, 0, position};
    rows_ = 0;
    columns_ = 0;
    clear();
}

void BoardBuilder::start(const Header& header) {
    start(header.position);
    if (!allows(header.rows, header.columns)) fail(header.position, size_refusal(header.rows, header.columns));
    header_ = header;
    columns_ = header.columns;
}

std::optional<Refusal> BoardBuilder::add_row(std::span<const Cell> cells) {
    const auto width = static_cast<std::int64_t>(cells.size());
    if (width == 0) return Refusal{0, "found a row without cells, expected at least one"};
    if (columns_ != 0 && width != columns_) return wrong_width(cells);
    if (!allows(rows_ + 1, width)) {
        // The rest of the board has not been read, so its true size is not known.
        return Refusal{0, size_refusal(rows_ + 1, width) + " (counting up to here)"};
    }
    columns_ = width;
    std::optional<Refusal> refusal = append(cells);
    if (!refusal) ++rows_;
    return refusal;
}

void BoardBuilder::add_row(std::span<const Cell> cells, const Line& line, std::string_view row_text) {
    if (const std::optional<Refusal> refusal = add_row(cells)) {
        const bool at_cell = refusal->cell < cells.size();
        fail(line.position_of(at_cell ? cells[refusal->cell].text : row_text.substr(row_text.size())),
             refusal->message);
    }
}

bool BoardBuilder::add_plain_row(std::string_view text) {
    const auto width = static_cast<std::size_t>(columns_);
    if (width == 0 || (text.size() != width && text.size() != 2 * width - 1)) return false;
    if (header_.rows == 0 && !allows(rows_ + 1, columns_)) return false;
    const std::size_t step = text.size() == width ? 1 : 2;
    if (step == 2) {
        const char separator = text[1];
        if (separator != ' ' && separator != ',' && separator != ';' && separator != '\t') return false;
        int others = splitter_.declared(separator) ? 1 : 0;
        for (std::size_t index = 3; index < text.size(); index += 2) others |= text[index] ^ separator;
        if (others != 0) return false;
    }
    if (!append_plain(text, step)) return false;
    ++rows_;
    return true;
}

Refusal BoardBuilder::wrong_width(std::span<const Cell> cells) const {
    // A stray character or a missing separator is the likelier cause, and the more useful one to hear of.
    const auto stray = std::find_if(cells.begin(), cells.end(),
                                    [this](const Cell& cell) { return meaning(cell.symbol) == Meaning::unknown; });
    if (stray != cells.end() && !is_row(cells)) {
        return {static_cast<std::size_t>(stray - cells.begin()), unknown_symbol(*stray)};
    }
    const std::string found = cells.size() >= most_cells ? "over " + counted(most_cells - 1, "cell")
                                                         : counted(static_cast<std::int64_t>(cells.size()), "cell");
    const std::string source = header_.rows == 0 ? " as in the first row"
                                                 : ", the width given on line " + std::to_string(header_.position.line);
    return {std::min(cells.size(), static_cast<std::size_t>(columns_)),
            "found a row of " + found + ", expected " + std::to_string(columns_) + source + header_.reminder};
}

}  // namespace fewest::formats

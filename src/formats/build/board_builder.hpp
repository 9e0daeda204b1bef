// The last stage of reading: rows of symbols become a board. An alphabet says what the symbols mean, a sink stores
// their values, and the builder of each puzzle chooses both and knows its limits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <fewest/level.hpp>

#include "formats/build/alphabet.hpp"
#include "formats/build/sinks.hpp"

namespace fewest::formats {

/// The size that a header gives.
struct Header {
    std::int64_t rows = 0;
    std::int64_t columns = 0;
    Position position;
    /// Said of a row that has the wrong width.
    const char* reminder = "";
    /// Whether the size comes from the options, and no line gives it.
    bool from_options = false;

    [[nodiscard]] std::string source() const {
        return from_options ? "given by --size" : fmt::format("given on line {}", position.line);
    }
};

class BoardBuilder {
public:
    BoardBuilder(const BoardBuilder&) = delete;
    BoardBuilder& operator=(const BoardBuilder&) = delete;
    virtual ~BoardBuilder() = default;

    [[nodiscard]] Puzzle puzzle() const noexcept { return puzzle_; }
    [[nodiscard]] const CellSplitter& splitter() const noexcept { return splitter_; }

    [[nodiscard]] Meaning meaning(char32_t symbol) const noexcept { return alphabet_->meaning(symbol); }
    [[nodiscard]] bool is_row(std::u32string_view symbols) const { return alphabet_->is_row(symbols); }
    /// The size that every board must have, if the options give one.
    [[nodiscard]] const std::optional<Size>& wanted_size() const noexcept { return wanted_size_; }
    /// Whether the rows so far have a symbol for a white tile or an empty square.
    [[nodiscard]] virtual bool has_empty() const = 0;
    [[nodiscard]] virtual bool has_pawns() const { return false; }

    /// Begins a board whose size its rows will tell.
    void start(Position position);
    /// Begins a board of known size. It is checked against the limits, but no memory is set aside for it.
    void start(const Header& header);

    std::optional<Refusal> add_row(std::span<const Cell> cells);
    /// The same for cells that are pieces of `line`; a refusal is thrown.
    void add_row(std::span<const Cell> cells, const Line& line, std::string_view row_text);
    /// All rows of the wanted size, one after another.
    std::optional<Refusal> add_flat_board(std::span<const Cell> cells);
    /// A whole board that is numbers in memory already: a digit's value for each cell, or 255 for a hole or a wall.
    void add_values(Size size, std::span<const std::uint8_t> values);
    /// The fast way for ASCII rows, bare or with one separator between cells. If it returns false, use add_row.
    /// The text must lie in a TextInput, for the padding after it.
    bool add_plain_row(std::string_view text);

    [[nodiscard]] std::int64_t rows() const noexcept { return rows_; }
    /// 0 until a header or a row has told.
    [[nodiscard]] std::int64_t columns() const noexcept { return columns_; }
    [[nodiscard]] Position position() const noexcept { return header_.position; }

protected:
    BoardBuilder(Puzzle puzzle, std::u32string declared, std::optional<Size> wanted_size);

    void use(Alphabet& alphabet) noexcept { alphabet_ = &alphabet; }
    /// Of the row being added, on a board whose sides are at most `longest_side`.
    [[nodiscard]] RowPlace place(int longest_side) const noexcept {
        return {static_cast<std::size_t>(rows_), static_cast<std::size_t>(columns_),
                static_cast<std::uint64_t>(header_.rows > 0 ? header_.rows : longest_side)};
    }
    void require_wanted_size() const;
    void count_row() noexcept { ++rows_; }

private:
    virtual void clear() = 0;
    /// Whether a board of this size is within the limits, so far.
    [[nodiscard]] virtual bool allows(std::int64_t rows, std::int64_t columns) const noexcept = 0;
    [[nodiscard]] virtual std::string size_refusal(std::int64_t rows, std::int64_t columns) const = 0;
    virtual void put(std::span<const Cell> cells, const std::uint8_t* values) = 0;
    /// The cells are `step` bytes apart. Nothing changes if it returns false.
    virtual bool put_plain(std::string_view text, std::size_t step) = 0;

    [[nodiscard]] Refusal wrong_width(std::span<const Cell> cells) const;

    Puzzle puzzle_;
    Alphabet* alphabet_ = nullptr;
    std::optional<Size> wanted_size_;
    std::vector<std::uint8_t> values_;
    CellSplitter splitter_;
    Header header_;
    std::int64_t rows_ = 0;
    std::int64_t columns_ = 0;
};

}  // namespace fewest::formats

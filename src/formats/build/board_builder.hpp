// The last stage of reading: rows of symbols become a board. Each puzzle says what its symbols mean.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "formats/text/cells.hpp"
#include "formats/text/text_input.hpp"

namespace fewest::formats {

enum class Puzzle : std::uint8_t { taps, removals };

enum class Meaning : std::uint8_t {
    unknown,
    empty,   ///< A white tile or an empty square.
    filled,  ///< A black tile or a piece.
    missing  ///< A hole or a wall.
};

/// The size that a header gives.
struct Header {
    std::int64_t rows = 0;
    std::int64_t columns = 0;
    Position position;
    /// Said of a row that has the wrong width.
    const char* reminder = "";
};

/// Why a row was not added, and at which cell. For a short row that is one past the last.
struct Refusal {
    std::size_t cell = 0;
    std::string message;
};

class BoardBuilder {
public:
    BoardBuilder(const BoardBuilder&) = delete;
    BoardBuilder& operator=(const BoardBuilder&) = delete;
    virtual ~BoardBuilder() = default;

    [[nodiscard]] Puzzle puzzle() const noexcept { return puzzle_; }
    [[nodiscard]] const CellSplitter& splitter() const noexcept { return splitter_; }

    [[nodiscard]] virtual Meaning meaning(char32_t symbol) const noexcept = 0;
    /// Whether these symbols, taken by themselves, go together.
    [[nodiscard]] virtual bool is_row(std::span<const Cell> cells) const = 0;
    /// The message for a cell that is no symbol.
    [[nodiscard]] virtual std::string unknown_symbol(const Cell& cell) const = 0;
    /// Whether the rows so far have a symbol for a white tile or an empty square.
    [[nodiscard]] virtual bool has_empty() const = 0;

    /// Begins a board whose size its rows will tell.
    void start(Position position);
    /// Begins a board of known size. It is checked against the limits, but no memory is set aside for it.
    void start(const Header& header);

    std::optional<Refusal> add_row(std::span<const Cell> cells);
    /// The same for cells that are pieces of `line`; a refusal is thrown.
    void add_row(std::span<const Cell> cells, const Line& line, std::string_view row_text);
    /// The fast way for ASCII rows, bare or with one separator between cells. If it returns false, use add_row.
    /// The text must lie in a TextInput, for the padding after it.
    bool add_plain_row(std::string_view text);

    [[nodiscard]] std::int64_t rows() const noexcept { return rows_; }
    /// 0 until a header or a row has told.
    [[nodiscard]] std::int64_t columns() const noexcept { return columns_; }
    [[nodiscard]] Position position() const noexcept { return header_.position; }

protected:
    BoardBuilder(Puzzle puzzle, std::u32string declared) : puzzle_(puzzle), splitter_(std::move(declared)) {}

    /// 0 without a header.
    [[nodiscard]] std::int64_t promised_rows() const noexcept { return header_.rows; }
    void count_row() noexcept { ++rows_; }

private:
    virtual void clear() = 0;
    /// Whether a board of this size is within the limits, so far.
    [[nodiscard]] virtual bool allows(std::int64_t rows, std::int64_t columns) const noexcept = 0;
    [[nodiscard]] virtual std::string size_refusal(std::int64_t rows, std::int64_t columns) const = 0;
    virtual std::optional<Refusal> append(std::span<const Cell> cells) = 0;
    /// The cells are `step` bytes apart. Nothing changes if it returns false.
    virtual bool append_plain(std::string_view text, std::size_t step) = 0;

    [[nodiscard]] Refusal wrong_width(std::span<const Cell> cells) const;

    Puzzle puzzle_;
    CellSplitter splitter_;
    Header header_;
    std::int64_t rows_ = 0;
    std::int64_t columns_ = 0;
};

}  // namespace fewest::formats

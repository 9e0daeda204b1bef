// Builds tap boards: two symbols become bits, and digits become bytes.
#pragma once

#include <cstdint>
#include <optional>

#include <fewest/taps_text.hpp>

#include "formats/build/board_builder.hpp"
#include "formats/build/digit_alphabet.hpp"
#include "formats/build/sinks.hpp"
#include "formats/build/tile_alphabet.hpp"

namespace fewest::formats {

class TapsBuilder final : public BoardBuilder {
public:
    using Board = taps::Board;
    using Options = taps::ReadOptions;

    /// Throws std::invalid_argument for options that cannot hold.
    explicit TapsBuilder(const Options& options);

    [[nodiscard]] bool has_empty() const override { return digits_ || tiles_.palette().white() != TilePalette::none; }
    /// The rules that every board gets.
    [[nodiscard]] const taps::Rules& rules() const noexcept { return rules_; }
    /// Whether X and '.' have their usual meaning, and the options add nothing to a board but its `rules`.
    [[nodiscard]] bool suits_shortcut() const;

    /// Where the latest board has `?`, which must be among the holes, if `note_questions` was called before it.
    [[nodiscard]] std::span<const Point> questions() const noexcept { return questions_; }
    void note_questions() noexcept { notes_questions_ = true; }

    /// Begins a board of a form that is bits already, which is called `form`. It may bring a pattern.
    void start_bits(const Header& header, const char* form, std::optional<taps::Pattern> pattern = std::nullopt);
    /// Adds a white row to it and returns its words.
    std::span<std::uint64_t> add_white_row();

    /// A white board with all that the options state.
    [[nodiscard]] taps::Board blank(Size size) const;
    /// Hands over the finished board, with all that the options state.
    void move_to(taps::Board& board);

private:
    TapsBuilder(const Options& options, const DeclaredTiles& declared);

    void clear() override;
    [[nodiscard]] bool allows(std::int64_t rows, std::int64_t columns) const noexcept override;
    [[nodiscard]] std::string size_refusal(std::int64_t rows, std::int64_t columns) const override;
    void put(std::span<const Cell> cells, const std::uint8_t* values) override;
    bool put_plain(std::string_view text, std::size_t step) override;

    [[nodiscard]] bool has_gaps() const noexcept { return bits_.has_holes() || stated_.locked || !stated_.any.empty(); }
    void settle_other_case();
    void paint_digits(taps::Board& board) const;

    taps::Rules rules_;
    taps::StatedRules stated_;
    TileAlphabet tiles_;
    BitSink bits_;
    /// With more than two colours, these two serve in place of those above.
    std::optional<DigitAlphabet> digits_;
    ByteSink<std::uint8_t> bytes_;
    std::optional<taps::Pattern> own_pattern_;
    bool notes_questions_ = false;
    std::vector<Point> questions_;
    /// What the other letter case of --lit meant on the last board that showed it.
    std::optional<taps::Tile> other_case_means_;
};

}  // namespace fewest::formats

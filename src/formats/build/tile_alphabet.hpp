// The tiles of a board with two colours. A board has one symbol for black and one for white, besides those that
// --lit and --holes name; a third is an error, so that no typo and no third state passes for a colour.
#pragma once

#include <optional>
#include <string>
#include <utility>

#include <fewest/taps_text.hpp>

#include "formats/build/alphabet.hpp"

namespace fewest::formats {

/// The symbols that --lit and --holes name.
struct DeclaredTiles {
    /// Throws std::invalid_argument if a symbol is in both.
    explicit DeclaredTiles(const taps::ReadOptions& options);

    std::u32string lit;
    std::u32string holes;

    [[nodiscard]] Meaning meaning(char32_t symbol) const noexcept;
    /// Whether it is a symbol of --lit in the other letter case. Only the whole board tells what that means.
    [[nodiscard]] bool is_other_case(char32_t symbol) const noexcept;
    [[nodiscard]] std::string unknown_symbol(const Cell& cell) const;
};

/// The symbols that one board has used so far.
class TilePalette {
public:
    explicit TilePalette(const DeclaredTiles& declared) noexcept : declared_(&declared) {}

    /// Nothing if the symbol is unknown or does not go with the others.
    std::optional<taps::Tile> read(char32_t symbol) {
        if (symbol == lit_) return taps::Tile::black;
        if (symbol == white_) return taps::Tile::white;
        return learn(symbol);
    }
    /// Why `read` returned nothing.
    [[nodiscard]] std::string refusal(const Cell& cell) const;

    static constexpr char32_t none = 0xFFFFFFFF;
    [[nodiscard]] char32_t lit() const noexcept { return lit_; }
    [[nodiscard]] char32_t white() const noexcept { return white_; }

private:
    std::optional<taps::Tile> learn(char32_t symbol);

    const DeclaredTiles* declared_;
    char32_t lit_ = none;
    char32_t white_ = none;
};

class TileAlphabet final : public Alphabet {
public:
    explicit TileAlphabet(DeclaredTiles declared) : declared_(std::move(declared)), palette_(declared_) {}

    [[nodiscard]] Meaning meaning(char32_t symbol) const noexcept override { return declared_.meaning(symbol); }
    [[nodiscard]] bool is_row(std::u32string_view symbols) const override;
    [[nodiscard]] std::string unknown_symbol(const Cell& cell) const override { return declared_.unknown_symbol(cell); }
    void begin_board() override { palette_ = TilePalette(declared_); }
    std::optional<Refusal> translate(std::span<const Cell> cells, std::uint8_t* values) override;

    [[nodiscard]] const TilePalette& palette() const noexcept { return palette_; }

private:
    DeclaredTiles declared_;
    TilePalette palette_;
};

}  // namespace fewest::formats

#include "formats/build/pack_rows.hpp"

#include <algorithm>
#include <array>

#include "core/vectors.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "formats/build/pack_rows.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fewest::formats::HWY_NAMESPACE {

namespace vector = hwy::HWY_NAMESPACE;
using ByteLanes = vector::CappedTag<std::uint8_t, 64>;

template <class Mask>
HWY_INLINE std::uint64_t bits_of(Mask mask) {
    std::array<std::uint8_t, 8> bytes{};
    vector::StoreMaskBits(ByteLanes(), mask, bytes.data());
    std::uint64_t bits = 0;
    hwy::CopyBytes<8>(bytes.data(), &bits);
    return bits;
}

bool pack_rows_on_target(const TextRows& rows, char lit, char white, std::uint64_t* words) {
    const ByteLanes lanes;
    const auto lit_bytes = vector::Set(lanes, static_cast<std::uint8_t>(lit));
    const auto white_bytes = vector::Set(lanes, static_cast<std::uint8_t>(white));
    std::uint64_t strays = 0;
    const auto pack = [&](const std::uint8_t* text, std::size_t size) HWY_ATTR {
        std::uint64_t lit_bits = 0;
        std::uint64_t white_bits = 0;
        for (std::size_t done = 0; done < size; done += vector::Lanes(lanes)) {
            const auto bytes = vector::LoadU(lanes, text + done);
            lit_bits |= bits_of(vector::Eq(bytes, lit_bytes)) << done;
            white_bits |= bits_of(vector::Eq(bytes, white_bytes)) << done;
        }
        const std::uint64_t used = ~std::uint64_t{0} >> (64 - size);
        strays |= ~(lit_bits | white_bits) & used;
        return lit_bits & used;
    };
    const TextRows shape = rows;  // A copy that the stores below cannot change.
    for (std::size_t row = 0; row < shape.rows; ++row) {
        const auto* text = reinterpret_cast<const std::uint8_t*>(shape.text.data()) + row * shape.pitch;
        std::size_t column = 0;
        for (; column + 64 <= shape.columns; column += 64) *words++ = pack(text + column, 64);
        if (column < shape.columns) *words++ = pack(text + column, shape.columns - column);
    }
    return strays == 0;
}

bool pack_pieces_on_target(const TextRows& rows, std::uint8_t* squares) {
    const vector::CappedTag<std::uint8_t, widest_packed_pieces> lanes;
    const auto all = [lanes](char byte) HWY_ATTR { return vector::Set(lanes, static_cast<std::uint8_t>(byte)); };
    const TextRows shape = rows;
    if (vector::Lanes(lanes) < shape.columns) return false;
    const auto cells = vector::FirstN(lanes, shape.columns);
    const auto gaps = vector::FirstN(lanes, shape.columns - 1);
    auto strays = vector::FirstN(lanes, 0);
    for (std::size_t row = 0; row < shape.rows; ++row) {
        auto letters = vector::Zero(lanes);
        auto spaces = vector::Zero(lanes);
        vector::LoadInterleaved2(lanes, reinterpret_cast<const std::uint8_t*>(shape.text.data()) + row * shape.pitch,
                                 letters, spaces);
        const auto empty = vector::Eq(letters, all('E'));
        auto known = empty;
        for (const char piece : {'K', 'Q', 'R', 'B', 'N'}) known = vector::Or(known, vector::Eq(letters, all(piece)));
        strays = vector::Or(
            strays, vector::Or(vector::AndNot(known, cells), vector::AndNot(vector::Eq(spaces, all(' ')), gaps)));
        vector::StoreU(vector::IfThenElse(empty, all('.'), letters), lanes, squares + row * shape.columns);
    }
    return vector::AllFalse(lanes, strays);
}

}  // namespace fewest::formats::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fewest::formats {

bool pack_rows(const TextRows& rows, char lit, char white, std::uint64_t* words) {
    return FEWEST_BEST_VERSION(pack_rows_on_target)(rows, lit, white, words);
}

bool pack_pieces(const TextRows& rows, std::uint8_t* squares) {
    return FEWEST_BEST_VERSION(pack_pieces_on_target)(rows, squares);
}

}  // namespace fewest::formats
#endif

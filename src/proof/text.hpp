// Buffered text on its way to a sink.
#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include <fewest/proof.hpp>

namespace fewest::proof {

/// A variable that is named after a square, such as `r3c5`. The square counts from 0, and its name from 1.
struct SquareName {
    char before;
    int row;
    char between;
    int column;
};

/// A weight from 0 up, which is written exactly in the unit that it was given in.
struct Decimal {
    std::int64_t units;
    WeightScale scale;
};

class Text {
public:
    explicit Text(Sink sink) : sink_(std::move(sink)) {}

    Text& operator<<(std::string_view words) {
        buffer_ += words;
        if (buffer_.size() >= chunk) flush();
        return *this;
    }
    Text& operator<<(char symbol) { return *this << std::string_view(&symbol, 1); }
    template <std::integral Number>
    Text& operator<<(Number number) {
        std::array<char, 24> digits{};
        const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
        return *this << std::string_view(digits.data(), end - digits.data());
    }
    Text& operator<<(SquareName name) {
        return *this << name.before << name.row + 1 << name.between << name.column + 1;
    }

    Text& operator<<(Decimal number) {
        constexpr int most_places = 18;
        const int places = number.scale.decimals;
        if (places == 0) return *this << number.units;
        if (places < 0 || places > most_places) return *this << number.units << 'e' << -places;
        std::int64_t one = 1;
        for (int place = 0; place < places; ++place) one *= 10;
        *this << number.units / one << '.';
        for (one /= 10; one > 0; one /= 10) *this << number.units / one % 10;
        return *this;
    }

    /// The destructor does not flush, since a sink may throw.
    void flush() {
        sink_(buffer_);
        buffer_.clear();
    }

private:
    static constexpr std::size_t chunk = 1 << 16;
    Sink sink_;
    std::string buffer_;
};

/// The terms of a sum in the LP format, whose readers limit the length of a line.
class LpTerms {
public:
    explicit LpTerms(Text& text) : text_(&text) {}

    template <class Name>
    void add(std::int64_t factor, Name name, WeightScale scale = {}) {
        if (++terms_ % 10 == 0) *text_ << "\n ";
        *text_ << (factor < 0 ? " - " : " + ") << Decimal{factor < 0 ? -factor : factor, scale} << ' ' << name;
    }

private:
    Text* text_;
    std::int64_t terms_ = 0;
};

}  // namespace fewest::proof

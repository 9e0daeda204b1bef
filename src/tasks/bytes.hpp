// Numbers and text as bytes that mean the same on every platform. A number takes seven bits a byte, low bits first.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/random.hpp"

namespace fewest::tasks {

class Packer {
public:
    /// Any integer or enumeration. It must be read back with the same signedness.
    template <class Number>
    Packer& number(Number value) {
        auto rest = static_cast<std::uint64_t>(value);
        if constexpr (std::is_signed_v<Number>) rest = value < 0 ? ~(rest << 1U) : rest << 1U;
        for (; rest >= 128; rest >>= 7U) bytes_.push_back(static_cast<char>(rest | 128U));
        bytes_.push_back(static_cast<char>(rest));
        return *this;
    }

    template <class Numbers>
    Packer& numbers(const Numbers& values) {
        number(values.size());
        for (const auto value : values) number(value);
        return *this;
    }

    Packer& text(std::string_view text) {
        number(text.size());
        bytes_ += text;
        return *this;
    }

    [[nodiscard]] std::string take() { return std::move(bytes_); }

private:
    std::string bytes_;
};

/// Throws std::invalid_argument where the bytes end too soon. They must outlive it.
class Unpacker {
public:
    explicit Unpacker(std::string_view bytes) : rest_(bytes) {}

    [[nodiscard]] bool at_end() const noexcept { return rest_.empty(); }

    template <class Number = std::uint64_t>
    Number number() {
        std::uint64_t value = 0;
        for (unsigned shift = 0, byte = 128; byte >= 128; shift += 7) {
            require(!rest_.empty() && shift < 64);
            byte = static_cast<unsigned char>(rest_.front());
            rest_.remove_prefix(1);
            value |= std::uint64_t{byte & 127U} << shift;
        }
        if constexpr (std::is_signed_v<Number>) value = (value & 1U) != 0 ? ~(value >> 1U) : value >> 1U;
        return static_cast<Number>(value);
    }

    /// The length of a list, whose entries take a byte or more each.
    std::size_t length() {
        const std::uint64_t length = number();
        require(length <= rest_.size());
        return static_cast<std::size_t>(length);
    }

    template <class Number = std::uint64_t>
    std::vector<Number> numbers() {
        std::vector<Number> values(length());
        for (Number& value : values) value = number<Number>();
        return values;
    }

    std::string_view text() {
        const std::size_t size = length();
        const std::string_view text = rest_.substr(0, size);
        rest_.remove_prefix(size);
        return text;
    }

    static void require(bool well_formed) {
        if (!well_formed)
            throw std::invalid_argument("found a damaged task or checkpoint, expected one of fewest's own");
    }

private:
    std::string_view rest_;
};

/// Tells accidents, not forgeries. Checkpoints store it, so it may never change.
inline std::uint64_t fingerprint(std::string_view bytes, std::uint64_t start = 0) noexcept {
    std::uint64_t hash = Random(start ^ bytes.size()).next();
    for (std::size_t first = 0; first < bytes.size(); first += 8) {
        std::uint64_t word = 0;
        for (std::size_t index = first; index < first + 8 && index < bytes.size(); ++index) {
            word = word << 8U | static_cast<unsigned char>(bytes[index]);
        }
        hash = Random(hash ^ word).next();
    }
    return hash;
}

}  // namespace fewest::tasks

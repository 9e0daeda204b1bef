// NumPy arrays in and out.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <stdexcept>
#include <type_traits>

#include "binding.hpp"

namespace fewest::python {
namespace {

constexpr std::uint8_t no_digit = 10;

template <class Number>
std::uint8_t digit_at(const char* place) {
    if constexpr (std::is_same_v<Number, bool>) return *place != 0 ? 1 : 0;  // Pillow stores true as 255.
    std::conditional_t<std::is_same_v<Number, bool>, std::uint8_t, Number> value;
    std::memcpy(&value, place, sizeof value);
    if constexpr (std::is_integral_v<Number>) {
        return static_cast<std::uint8_t>(std::min<std::make_unsigned_t<decltype(value)>>(value, no_digit));
    } else {
        return value >= 0 && value <= 9 && value == std::trunc(value) ? static_cast<std::uint8_t>(value) : no_digit;
    }
}

template <class Number>
void copy_digits(const AnyArray& array, std::uint8_t* digits) {
    const auto rows = static_cast<std::int64_t>(array.shape(0));
    const auto columns = static_cast<std::int64_t>(array.shape(1));
    constexpr auto size = static_cast<std::int64_t>(sizeof(Number));
    const std::int64_t down = array.stride(0) * size;
    const std::int64_t right = array.stride(1) * size;
    const auto* const first = static_cast<const char*>(array.data());
    // A constant step lets the compiler use vectors.
    for (std::int64_t row = 0; row < rows && right == size; ++row) {
        for (std::int64_t column = 0; column < columns; ++column) {
            digits[row * columns + column] = digit_at<Number>(first + row * down + column * size);
        }
    }
    // Other strides are read through a tile, so that each cache line is fetched once however the array is stored.
    constexpr std::int64_t side = 64;
    std::array<std::uint8_t, side * side> tile;
    for (std::int64_t top = 0; top < rows && right != size; top += side) {
        for (std::int64_t left = 0; left < columns; left += side) {
            const std::int64_t height = std::min(side, rows - top);
            const std::int64_t width = std::min(side, columns - left);
            for (std::int64_t column = 0; column < width; ++column) {
                const char* const source = first + top * down + (left + column) * right;
                for (std::int64_t row = 0; row < height; ++row)
                    tile[row * side + column] = digit_at<Number>(source + row * down);
            }
            for (std::int64_t row = 0; row < height; ++row)
                std::memcpy(digits + (top + row) * columns + left, &tile[row * side], width);
        }
    }
}

template <class... Numbers>
bool copy_any_digits(const AnyArray& array, std::uint8_t* digits) {
    return ((array.dtype() == nb::dtype<Numbers>() && (copy_digits<Numbers>(array, digits), true)) || ...);
}

}  // namespace

Size size_of(const AnyArray& array) {
    // The library states each puzzle's own limit. This one only keeps the numbers in range.
    constexpr std::size_t longest_side = 65536;
    if (array.size() == 0 || std::max(array.shape(0), array.shape(1)) > longest_side) {
        throw std::invalid_argument("found an array of " + std::to_string(array.shape(0)) + 'x' +
                                    std::to_string(array.shape(1)) + ", expected sides from 1 to 65536");
    }
    return {static_cast<int>(array.shape(0)), static_cast<int>(array.shape(1))};
}

std::vector<std::uint8_t> digits_in(const AnyArray& array) {
    const auto columns = array.shape(1);
    std::vector<std::uint8_t> digits(array.size());
    if (!copy_any_digits<bool, std::uint8_t, std::int8_t, std::uint16_t, std::int16_t, std::uint32_t, std::int32_t,
                         std::uint64_t, std::int64_t, float, double>(array, digits.data())) {
        throw nb::type_error("found an array of a type that is not read");
    }
    if (const void* stray = std::memchr(digits.data(), no_digit, digits.size())) {
        const auto index = static_cast<std::size_t>(static_cast<const std::uint8_t*>(stray) - digits.data());
        throw std::invalid_argument("found a NaN or a stray value at [" + std::to_string(index / columns) + ", " +
                                    std::to_string(index % columns) +
                                    "] of the array, expected 0, 1 or the digit of a colour");
    }
    return digits;
}

nb::object array_of(const Result& result, const std::vector<Point>& points) {
    const Grid& marks = result.status == Status::unsolvable ? result.witness : result.solution;
    auto cells = std::make_unique<std::vector<std::uint8_t>>(result.digits);
    for (const Point point : points) cells->push_back(marks.at(point.row, point.column) ? 1 : 0);
    const std::size_t rows = points.empty() ? marks.rows() : 1;
    const std::size_t columns = points.empty() ? marks.columns() : points.size();
    if (cells->empty()) {
        cells->resize(std::max<std::size_t>(rows * columns, 1));
        for (std::size_t row = 0; row < rows; ++row) {
            const std::span<const std::uint64_t> bits = marks.row_bits(static_cast<int>(row));
            std::uint8_t* const first = cells->data() + row * columns;
            for (std::size_t column = 0; column < columns; ++column)
                first[column] = (bits[column / 64] >> (column % 64)) & 1U;
        }
    }
    std::uint8_t* const data = cells->data();
    const nb::capsule owner(cells.release(),
                            [](void* owned) noexcept { delete static_cast<std::vector<std::uint8_t>*>(owned); });
    const auto type = result.digits.empty() ? nb::dtype<bool>() : nb::dtype<std::uint8_t>();
    return nb::cast(nb::ndarray<nb::numpy>(data, {rows, columns}, owner, {}, type));
}

}  // namespace fewest::python

// What the parts of the extension module share. The package in ../fewest is its only caller.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include <fewest/fewest.hpp>

namespace fewest::python {

namespace nb = nanobind;

/// A level of either puzzle.
struct AnyLevel {
    std::shared_ptr<const std::variant<taps::Level, removals::Level>> level;

    template <class Board>
    explicit AnyLevel(Level<Board> one)
        : level(std::make_shared<std::variant<taps::Level, removals::Level>>(std::move(one))) {}

    template <class Work>
    auto visit(const Work& work) const {
        return std::visit(work, *level);
    }
};

struct Answer {
    AnyLevel level;
    Result result;
    std::vector<double> marginals{};
};

/// All that `write` gives to its sink.
template <class Write>
std::string text_of(const Write& write) {
    std::string text;
    write([&text](std::string_view piece) { text += piece; });
    return text;
}

inline std::string_view view_of(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }
inline nb::bytes bytes_of(std::string_view text) { return nb::bytes(text.data(), text.size()); }

using AnyArray = nb::ndarray<nb::ro, nb::ndim<2>, nb::device::cpu>;

/// A digit a cell, from any type of number and any strides. Throws std::invalid_argument.
std::vector<std::uint8_t> digits_in(const AnyArray& array);
Size size_of(const AnyArray& array);
/// The solution or witness as a NumPy array: of bool, or with more than two colours of digits.
nb::object array_of(const Result& result, const std::vector<Point>& points);

/// The limits with callbacks that take the GIL: Ctrl-C raises, and `progress`, unless it is None, is told the bounds.
Options attended(Options limits, nb::handle progress);
/// Calls the Python object's slots, share, submit and collect.
std::unique_ptr<Cluster> cluster_of(nb::handle object);

void bind_answers(nb::module_& module);
void bind_requests(nb::module_& module);

}  // namespace fewest::python

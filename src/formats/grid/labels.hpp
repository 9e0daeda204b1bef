// Row and column labels: numbers or letters that count up from the first one or down to it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "formats/text/cells.hpp"

namespace fewest::formats {

struct Label {
    /// Letters count from A = 1, as in a spreadsheet.
    std::int64_t value = 0;
    bool lettered = false;
    /// The letters before a number, as in "row8", folded into one value.
    std::uint64_t prefix = 0;

    /// Whether counting may start here: 0, 1 or A.
    [[nodiscard]] bool first() const noexcept { return value <= 1; }
};

/// Reads "8", "8:", "8.", "row8", "h" and "AB".
std::optional<Label> label_of(std::string_view text) noexcept;

/// Follows labels to see whether they count.
class LabelRun {
public:
    /// False, now and from now on, if `label` does not continue the count.
    bool add(std::optional<Label> label) noexcept;

    [[nodiscard]] bool counts() const noexcept { return !broken_ && size_ > 0; }
    /// Whether it counts, and starts or ends at the first label.
    [[nodiscard]] bool whole() const noexcept { return counts() && (step_ > 0 || last_.first()); }
    [[nodiscard]] bool descends() const noexcept { return step_ < 0; }
    [[nodiscard]] const Label& last() const noexcept { return last_; }

private:
    Label last_;
    std::int64_t step_ = 0;
    std::int64_t size_ = 0;
    bool broken_ = false;
};

struct ColumnLabels {
    std::size_t count = 0;
    bool descending = false;
    bool lettered = false;
};

/// The count is 0 if the fields are no labels. A heading of the corner may come first.
ColumnLabels column_labels_in(std::span<const Cell> fields);

}  // namespace fewest::formats

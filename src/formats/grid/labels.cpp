#include "formats/grid/labels.hpp"

#include <algorithm>

namespace fewest::formats {
namespace {

ColumnLabels labels_of_run(std::span<const Cell> fields) {
    LabelRun run;
    for (std::size_t index = 0; index < fields.size() && run.add(label_of(fields[index].text));) ++index;
    return run.whole() ? ColumnLabels{fields.size(), run.descends(), run.last().lettered} : ColumnLabels{};
}

// "abcdefgh", or "1234567890123".
ColumnLabels labels_of_ruler(std::string_view text) {
    int digit = text.front() - '0';
    if (text.size() > 2 && (digit == 0 || digit == 1)) {
        const auto is_next = [&digit](char byte) { return byte - '0' == digit++ % 10; };
        return {std::all_of(text.begin(), text.end(), is_next) ? text.size() : 0};
    }
    Cells letters;
    for (std::size_t index = 0; index < text.size() && index <= 26; ++index) {
        letters.push_back({word_cell, text.substr(index, 1)});
    }
    return labels_of_run(letters);
}

}  // namespace

std::optional<Label> label_of(std::string_view text) noexcept {
    if (text.ends_with(':') || text.ends_with('.') || text.ends_with(')')) text.remove_suffix(1);
    std::size_t letters = 0;
    while (letters < text.size() && is_ascii_letter(static_cast<unsigned char>(text[letters]))) ++letters;
    if (letters == text.size()) {
        if (letters == 0 || letters > 3) return std::nullopt;
        Label label{0, true};
        for (const char letter : text) label.value = label.value * 26 + (to_upper(letter) - 'A' + 1);
        return label;
    }
    std::uint64_t prefix = 0;
    for (const char letter : text.substr(0, letters)) prefix = prefix * 128 + to_upper(letter);
    text.remove_prefix(letters);
    if (letters > 0 && (text.front() == '_' || text.front() == ' ')) text.remove_prefix(1);
    const std::int64_t number = take_number(text);
    return number >= 0 && text.empty() ? std::optional(Label{number, false, prefix}) : std::nullopt;
}

bool LabelRun::add(std::optional<Label> label) noexcept {
    if (broken_ || !label) {
        broken_ = true;
        return false;
    }
    if (size_ == 1) step_ = label->value > last_.value && last_.first() ? 1 : -1;
    const bool alike = label->lettered == last_.lettered && label->prefix == last_.prefix;
    broken_ = size_ > 0 && (!alike || label->value != last_.value + step_);
    last_ = *label;
    ++size_;
    return !broken_;
}

ColumnLabels column_labels_in(std::span<const Cell> fields) {
    if (fields.size() == 1 && fields.front().word()) return labels_of_ruler(fields.front().text);
    const bool has_corner = fields.size() > 2 && fields.front().word() && !label_of(fields.front().text);
    return labels_of_run(fields.subspan(has_corner ? 1 : 0));
}

}  // namespace fewest::formats

#include "formats/detect/labels.hpp"

#include <algorithm>

#include "formats/text/characters.hpp"

namespace fewest::formats {
namespace {

bool is_whole_run(std::span<const Cell> fields) {
    LabelRun run;
    return std::all_of(fields.begin(), fields.end(),
                       [&run](const Cell& field) { return run.add(label_of(field.text)); }) &&
           run.whole();
}

// "abcdefgh", or a ruler such as "1234567890123".
bool is_ruler(std::string_view text) {
    if (text.size() > 2 && (text.front() == '0' || text.front() == '1')) {
        int expected = text.front() - '0';
        return std::all_of(text.begin(), text.end(),
                           [&expected](char digit) { return digit - '0' == expected++ % 10; });
    }
    LabelRun run;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (!run.add(label_of(text.substr(index, 1)))) return false;
    }
    return run.whole();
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

std::size_t count_column_labels(std::span<const Cell> fields) {
    if (fields.empty()) return 0;
    if (fields.size() == 1 && is_ruler(fields.front().text)) return fields.front().text.size();
    if (is_whole_run(fields)) return fields.size();
    const bool has_corner = fields.size() > 2 && fields.front().word() && !label_of(fields.front().text);
    return has_corner && is_whole_run(fields.subspan(1)) ? fields.size() - 1 : 0;
}

}  // namespace fewest::formats

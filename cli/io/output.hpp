// Buffered writing in which no failure goes unnoticed.
#pragma once

#include <fmt/format.h>

#include <array>
#include <cstddef>
#include <cstring>
#include <string>
#include <string_view>
#include <utility>

#include <fewest/input.hpp>

#include "failure.hpp"

namespace fewest::cli {

/// Every member throws Failure if the bytes cannot be written. The destructor does not flush.
class Output {
public:
    Output(int descriptor, std::string name) : descriptor_(descriptor), name_(std::move(name)) {}

    void write(std::string_view text) {
        if (text.size() > buffer_.size() - used_) {
            write_in_parts(text);
            return;
        }
        std::memcpy(buffer_.data() + used_, text.data(), text.size());
        used_ += text.size();
    }

    template <class... Values>
    void print(fmt::format_string<const Values&...> format, const Values&... values) {
        write(fmt::format(format, values...));
    }

    [[nodiscard]] Sink sink() {
        return [this](std::string_view text) { write(text); };
    }
    void flush();

private:
    void write_in_parts(std::string_view text);

    int descriptor_;
    std::string name_;
    std::size_t used_ = 0;
    std::array<char, std::size_t{1} << 16U> buffer_;
};

Output& standard_output();

/// Best effort: there is nowhere left to report a failure.
void write_to_standard_error(std::string_view text) noexcept;

/// A line on standard error, after the answers so far.
void note(const std::string& message);

/// "cannot ACTION NAME", with the reason that errno holds.
Failure system_failure(std::string_view action, std::string_view name);

}  // namespace fewest::cli

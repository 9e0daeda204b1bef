// The bytes of a file or of standard input, handed over as soon as they arrive.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include <fewest/input.hpp>

#include "failure.hpp"

namespace fewest::cli {

/// Before anything that may block, it flushes standard output, and Ctrl-C then ends the program. Throws Failure.
class Input {
public:
    /// "-" is standard input.
    explicit Input(const std::string& path);
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;
    ~Input();

    /// For messages.
    static std::string name_of(const std::string& path);
    [[nodiscard]] const std::string& name() const noexcept { return name_; }

    /// Fills the start of the buffer and returns the number of bytes, or 0 at the end.
    std::size_t read(std::span<char> buffer);
    /// Whether these bytes come next. It consumes nothing, and waits for no byte past one that differs.
    bool continues_with(std::string_view bytes);
    /// Whether `read` would return without waiting.
    [[nodiscard]] bool ready() const;

    // For the library's readers.
    Source source() {
        return [this](std::span<char> buffer) { return read(buffer); };
    }
    [[nodiscard]] NoteHandler notes() const;
    /// Runs `work`, and puts this input's name on what it refuses.
    template <class Work>
    auto naming_errors(const Work& work) const {
        try {
            return work();
        } catch (const InputError& error) {
            throw Failure(Exit::bad_input, name_ + ':' + error.what());
        }
    }

private:
    std::size_t read_from_system(std::span<char> buffer);

    std::string name_;
    int descriptor_ = 0;
    bool owns_descriptor_ = false;
    bool ended_ = false;
    std::string ahead_;
};

}  // namespace fewest::cli

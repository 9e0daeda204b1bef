// Runs the command as a user would: from a shell line, in a folder of its own, on pipes or a terminal.
#pragma once

#include <gtest/gtest.h>
#include <sys/types.h>

#include <array>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace fewest::testing {

struct Outcome {
    /// The exit code, or minus the signal that ended the process.
    int code = 0;
    std::string out;
    std::string err;
};

/// Which streams go to a terminal of 80 columns. What a terminal receives is reported as `out`.
enum class Terminal : std::uint8_t { none, output, output_and_errors };

/// A bash line with `fewest` on its path. Start the line with `exec` if signals must reach the command.
class Process {
public:
    explicit Process(const std::string& line, Terminal terminal = Terminal::none);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    void send(std::string_view text) const;
    void signal(int number) const;
    /// Waits until the output so far holds `text`. False if it ends first or a minute passes.
    [[nodiscard]] bool prints(std::string_view text);
    /// The most memory that the process has held so far.
    [[nodiscard]] std::int64_t peak_kilobytes() const;
    /// Waits for the end, leaving standard input open.
    Outcome wait();
    /// Ends standard input and waits.
    Outcome finish();

private:
    bool read_more();

    pid_t id_ = -1;
    int input_ = -1;
    std::array<int, 2> outputs_{-1, -1};
    Outcome outcome_;
};

Outcome run(const std::string& line, Terminal terminal = Terminal::none);

/// The standard output of a line that must succeed in silence.
std::string output_of(const std::string& line);

/// Whether the line ends with this code and with these words on standard error.
::testing::AssertionResult fails(const std::string& line, int code, std::string_view words);

::testing::AssertionResult holds(const std::string& text, std::string_view words);

std::string contents_of(const std::filesystem::path& path);
void save(const std::filesystem::path& path, std::string_view bytes);

/// Each test starts in a new folder that holds only a link to `examples`.
class Command : public ::testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

private:
    std::filesystem::path folder_;
};

}  // namespace fewest::testing

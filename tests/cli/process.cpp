#include "cli/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <utility>

namespace fewest::testing {
namespace {

// The end to read from, then the end to write to.
std::array<int, 2> channel(bool terminal) {
    std::array<int, 2> ends{};
    const winsize size{.ws_row = 24, .ws_col = 80, .ws_xpixel = 0, .ws_ypixel = 0};
    if ((terminal ? openpty(&ends[0], &ends[1], nullptr, nullptr, &size) : pipe(ends.data())) != 0) {
        throw std::runtime_error("cannot open a pipe or terminal");
    }
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    return ends;
}

}  // namespace

Process::Process(const std::string& line, Terminal terminal) {
    const auto input = channel(false);
    const auto output = channel(terminal != Terminal::none);
    const auto errors = channel(false);
    const std::string script =
        "export PATH='" FEWEST_PROGRAM_FOLDER "':$PATH TERM=xterm LC_ALL=C; unset NO_COLOR COLUMNS\n" + line;
    id_ = fork();
    if (id_ < 0) throw std::runtime_error("cannot start a process");
    if (id_ == 0) {
        setpgid(0, 0);
        dup2(input[0], STDIN_FILENO);
        dup2(output[1], STDOUT_FILENO);
        dup2(terminal == Terminal::output_and_errors ? output[1] : errors[1], STDERR_FILENO);
        execlp("bash", "bash", "-o", "pipefail", "-c", script.c_str(), nullptr);
        _exit(127);
    }
    for (const int end : {input[0], output[1], errors[1]}) close(end);
    input_ = input[1];
    outputs_ = {output[0], errors[0]};
}

Process::~Process() {
    if (id_ > 0) {
        kill(-id_, SIGKILL);
        kill(id_, SIGKILL);
        waitpid(id_, nullptr, 0);
    }
    for (const int end : {input_, outputs_[0], outputs_[1]}) {
        if (end >= 0) close(end);
    }
}

void Process::send(std::string_view text) const {
    EXPECT_EQ(write(input_, text.data(), text.size()), std::ssize(text));
}

void Process::signal(int number) const {
    if (id_ > 0) kill(id_, number);
}

bool Process::read_more() {
    std::array<pollfd, 2> streams{{{outputs_[0], POLLIN, 0}, {outputs_[1], POLLIN, 0}}};
    if (outputs_[0] < 0 && outputs_[1] < 0) return false;
    if (poll(streams.data(), streams.size(), 60'000) <= 0) {
        ADD_FAILURE() << "the process was silent for a minute";
        signal(SIGKILL);
        return false;
    }
    for (std::size_t stream = 0; stream < streams.size(); ++stream) {
        if (streams[stream].revents == 0) continue;
        std::array<char, 65536> bytes;
        if (const auto size = read(outputs_[stream], bytes.data(), bytes.size()); size > 0) {
            (stream == 0 ? outcome_.out : outcome_.err).append(bytes.data(), size);
        } else {
            close(std::exchange(outputs_[stream], -1));
        }
    }
    return true;
}

bool Process::prints(std::string_view text) {
    for (std::size_t from = 0; outcome_.out.find(text, from) == std::string::npos;) {
        from = outcome_.out.size() - std::min(outcome_.out.size(), text.size());
        if (!read_more()) return false;
    }
    return true;
}

std::int64_t Process::peak_kilobytes() const {
    const std::string status = contents_of("/proc/" + std::to_string(id_) + "/status");
    return std::stoll(status.substr(status.find("VmHWM:") + 6));
}

Outcome Process::wait() {
    while (read_more()) continue;
    int status = 0;
    waitpid(std::exchange(id_, -1), &status, 0);
    outcome_.code = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
    return outcome_;
}

Outcome Process::finish() {
    close(std::exchange(input_, -1));
    return wait();
}

Outcome run(const std::string& line, Terminal terminal) { return Process(line, terminal).finish(); }

std::string output_of(const std::string& line) {
    const Outcome outcome = run(line);
    EXPECT_EQ(outcome.code, 0) << line << '\n' << outcome.out.substr(0, 1000);
    EXPECT_EQ(outcome.err, "") << line;
    return outcome.out;
}

::testing::AssertionResult fails(const std::string& line, int code, std::string_view words) {
    const Outcome outcome = run(line);
    if (outcome.code == code) return holds(outcome.err, words);
    return ::testing::AssertionFailure() << "exit code " << outcome.code << " with: " << outcome.err;
}

::testing::AssertionResult holds(const std::string& text, std::string_view words) {
    if (text.find(words) != std::string::npos) return ::testing::AssertionSuccess();
    return ::testing::AssertionFailure() << '"' << std::string(words) << "\" is not in:\n" << text.substr(0, 3000);
}

std::string contents_of(const std::filesystem::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

void save(const std::filesystem::path& path, std::string_view bytes) { std::ofstream(path, std::ios::binary) << bytes; }

void Command::SetUp() {
    std::string name = std::filesystem::temp_directory_path() / "fewest-test-XXXXXX";
    ASSERT_NE(mkdtemp(name.data()), nullptr);
    folder_ = name;
    std::filesystem::current_path(folder_);
    std::filesystem::create_directory_symlink(FEWEST_SOURCE_DIR "/examples", "examples");
}

void Command::TearDown() {
    std::filesystem::current_path(folder_.parent_path());
    std::filesystem::remove_all(folder_);
}

}  // namespace fewest::testing

// What lets one search outlast its process and leave its machine: the checkpoint and the cluster.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <fewest/result.hpp>
#include <fewest/tasks.hpp>

#include "core/tunable.hpp"
#include "tasks/checkpoint_file.hpp"

namespace fewest::tasks {

/// With the time that the largest checkpoints take to write, under a minute.
inline Tunable<double> seconds_between_saves{50};

class Session {
public:
    /// Takes the checkpoint, if `options` name one, and writes a new one, so that a bad name fails before the search.
    /// Only then is `board` asked for bytes that state the whole problem. `options` must outlive the session.
    Session(const Options& options, const std::function<std::string()>& board);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session() = default;

    /// For the search's watch: polling it then saves the checkpoint when that is due, or if a callback throws.
    [[nodiscard]] const Options& options() const noexcept { return saves() ? saving_options_ : *options_; }
    [[nodiscard]] bool saves() const noexcept { return !options_->checkpoint.empty(); }
    /// Writes the checkpoint, if there is one. Call it when the search has ended.
    void save();

    /// Runs the user's code. If it throws, this saves first, while the search is still as whole as it is at a poll.
    template <class Call>
    auto saving_on_throw(const Call& call) {
        try {
            return call();
        } catch (...) {
            save_in_passing();
            throw;
        }
    }

private:
    friend class Journal;
    friend class OpenPage;
    friend class Dispatch;

    void write();
    void save_in_passing() noexcept;

    const Options* options_;
    Options saving_options_;
    std::optional<CheckpointFile> file_;
    std::chrono::steady_clock::time_point last_save_;
    std::mutex mutex_;
    Pages pages_;
    std::map<std::string, std::function<std::string()>> open_pages_;

    /// The name of the tables that the cluster has, and the number of tasks that it has been given.
    std::uint64_t shared_tables_ = 0;
    std::uint64_t tickets_ = 0;
};

/// One named page of a session's checkpoint. Without a checkpoint it is always empty. Any thread may use it.
class Journal {
public:
    /// Belongs to no session.
    Journal() = default;
    explicit Journal(Session& session) : session_(&session) {}

    /// Another page, whose name extends this one's. Names are stored, so they may never change.
    [[nodiscard]] Journal operator/(std::string_view name) const;

    [[nodiscard]] bool saves() const noexcept { return session_ != nullptr && session_->saves(); }
    [[nodiscard]] Session* session() const noexcept { return session_; }

    [[nodiscard]] bool empty() const;
    [[nodiscard]] std::string read() const;
    /// Empty bytes remove the page.
    void write(std::string bytes) const;

private:
    friend class OpenPage;

    Session* session_ = nullptr;
    std::string name_;
};

/// For a page that changes too often to be written each time. While this lasts, each save asks `describe` for it: on
/// the watch's own thread, within a poll, and before it reads the other pages. So a solution that was written to its
/// page before its task counted as done is never missing from a checkpoint that has the task.
class OpenPage {
public:
    OpenPage(Journal journal, std::function<std::string()> describe);
    OpenPage(const OpenPage&) = delete;
    OpenPage& operator=(const OpenPage&) = delete;
    ~OpenPage();

    /// Writes the page a last time, or removes it if the work is finished.
    void close(bool finished) const;

private:
    Journal journal_;
};

}  // namespace fewest::tasks

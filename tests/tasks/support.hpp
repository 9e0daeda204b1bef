// A checkpoint file that cleans up after itself, and a cluster that does everything wrong that a real one may.
#pragma once

#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <memory>
#include <sstream>
#include <string>
#include <vector>

#include <fewest/tasks.hpp>

#include "core/random.hpp"

namespace fewest::tasks::test {

class ScratchFile {
public:
    ScratchFile() { remove(); }
    ScratchFile(const ScratchFile&) = delete;
    ScratchFile& operator=(const ScratchFile&) = delete;
    ~ScratchFile() { remove(); }

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] static std::string read(const std::string& path) {
        std::ostringstream bytes;
        bytes << std::ifstream(path, std::ios::binary).rdbuf();
        return bytes.str();
    }
    [[nodiscard]] std::string read() const { return read(path_); }
    void write(const std::string& bytes) const { std::ofstream(path_, std::ios::binary) << bytes; }
    void remove() const { (void)std::remove(path_.c_str()); }

private:
    // A search that saves at every poll would wait long for a disk.
    std::string path_ =
        (std::filesystem::is_directory("/dev/shm") ? "/dev/shm" : std::filesystem::temp_directory_path().string()) +
        "/fewest-checkpoint-" + std::to_string(getpid());
};

/// It runs tasks in a random order, loses some, and answers others twice or long after their batch has ended.
class UnrulyCluster final : public Cluster {
public:
    explicit UnrulyCluster(std::uint64_t seed) : random_(seed) {}

    int slots() override { return random_.below(4); }
    void share(const std::string& tables) override {
        worker_ = std::make_shared<Worker>(tables);
        ++shared;
    }
    void submit(std::uint64_t ticket, const std::string& task) override {
        waiting_.push_back({ticket, task, worker_});
        ++submitted;
    }
    std::vector<Reply> collect() override {
        std::vector<Reply> replies;
        for (int count = random_.below(3); count > 0 && !waiting_.empty(); --count) {
            const auto job = waiting_.begin() + random_.below(static_cast<int>(waiting_.size()));
            replies.push_back({job->ticket});
            if (random_.below(4) != 0) replies.back().answer = job->worker->run(job->task);
            if (random_.below(4) != 0) waiting_.erase(job);
        }
        return replies;
    }

    int shared = 0;
    int submitted = 0;

private:
    struct Job {
        std::uint64_t ticket;
        std::string task;
        std::shared_ptr<Worker> worker;
    };

    Random random_;
    std::shared_ptr<Worker> worker_;
    std::vector<Job> waiting_;
};

}  // namespace fewest::tasks::test

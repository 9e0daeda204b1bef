// What a run of a program costs, seen from outside.
#pragma once

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

namespace bench {

using Clock = std::chrono::steady_clock;

inline double seconds_since(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

struct Cost {
    double seconds = HUGE_VAL;
    double megabytes = 0;
};

/// The best time and the worst memory of several runs. A child's memory counts from that of this process.
inline Cost cost_of(std::vector<const char*> command, const std::string& output, int repeats) {
    command.push_back(nullptr);
    Cost cost;
    std::fflush(stdout);
    for (int run = 0; run < repeats; ++run) {
        std::filesystem::remove(output);
        const Clock::time_point start = Clock::now();
        const pid_t child = fork();
        if (child == 0) {
            dup2(creat(output.c_str(), 0600), STDOUT_FILENO);
            execvp(command[0], const_cast<char* const*>(command.data()));
            _exit(127);
        }
        int status = 0;
        rusage usage{};
        if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0) {
            throw std::runtime_error(std::string(command[0]) + " failed");
        }
        cost = {std::min(cost.seconds, seconds_since(start)), std::max(cost.megabytes, usage.ru_maxrss / 1024.0)};
    }
    return cost;
}

}  // namespace bench

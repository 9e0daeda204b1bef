#include <fewest/fewest.h>

#include <algorithm>
#include <array>
#include <string>

#include <fewest/request.hpp>

namespace {

// The one answer that needs no memory, and so is never freed.
std::array<char, 26> no_memory_answer{R"({"error":"out of memory"})"};

}  // namespace

char* fewest_call(const char* request) try {
    const std::string answer = fewest::call(request == nullptr ? "" : request);
    char* const copy = new char[answer.size() + 1];
    std::copy_n(answer.c_str(), answer.size() + 1, copy);
    return copy;
} catch (...) {
    return no_memory_answer.data();
}

void fewest_free(char* answer) {
    if (answer != no_memory_answer.data()) delete[] answer;
}

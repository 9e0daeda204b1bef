// The lines of `--json`. They are written a row at a time, since one line can hold billions of squares.
#pragma once

#include <cstdint>
#include <string>

#include <fewest/result.hpp>

#include "io/output.hpp"

namespace fewest::cli {

class JsonAnswers {
public:
    /// For the boards of this file.
    explicit JsonAnswers(const std::string& path);
    void write(Output& output, std::int64_t number, const Result& result) const;

private:
    std::string file_member_;
};

}  // namespace fewest::cli

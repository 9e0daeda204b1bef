// `--picture`: which file each board goes to, and in which format.
#pragma once

#include <cstdint>
#include <string>

#include <fewest/draw.hpp>

#include "settings.hpp"

namespace fewest::cli {

class Pictures {
public:
    /// Refuses a name that cannot work now, and not after a long search. Throws Failure.
    Pictures(const std::string& path, const Settings& settings);

    /// The same for a board that is too large for the format, and a graph without positions.
    void require_fit(std::int64_t number, const Drawing& drawing) const;
    void write(std::int64_t number, const Drawing& drawing) const;
    /// The number takes the place of %d or %03d. Without one, board 2 goes to NAME-2.svg, and so on.
    [[nodiscard]] std::string path_of(std::int64_t number) const;

private:
    std::string stem_;
    std::string ending_;
    std::string format_;
};

}  // namespace fewest::cli

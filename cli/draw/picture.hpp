// `--picture`: which file each board goes to, and in which format.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "draw/scene.hpp"
#include "io/output.hpp"
#include "settings.hpp"

namespace fewest::cli {

class Pictures {
public:
    /// Refuses a name that cannot work now, and not after a long search. Throws Failure.
    Pictures(const std::string& path, const Settings& settings);

    /// Board 1 goes to the name as given, board 2 to NAME-2.svg, and so on.
    void write(std::int64_t number, const Scene& scene, std::string_view title) const;

private:
    void refuse_if_input(const std::string& path) const;

    std::string stem_;
    std::string ending_;
    std::string format_;
    std::vector<std::string> inputs_;
};

void write_svg(Output& output, const Scene& scene, std::string_view title);
void write_png(Output& output, const Scene& scene);

}  // namespace fewest::cli

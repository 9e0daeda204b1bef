// What the keys of a pack mean, under the names that it gives them.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <fewest/level.hpp>

#include "formats/data/document.hpp"

namespace fewest::formats {

class KeyNames {
public:
    /// Throws std::invalid_argument if `own_names` has a key that levels lack.
    KeyNames(Puzzle puzzle, const std::map<std::string, std::string>& own_names, std::vector<std::string> ignored);

    /// The key as the manual spells it, or nothing.
    [[nodiscard]] std::string_view key_of(std::string_view name) const;
    [[nodiscard]] std::string_view name_of(std::string_view key) const;
    [[nodiscard]] bool is_ignored(std::string_view name) const;
    /// For a name that is no key: throws BadValue if it may have been meant as a rule.
    void require_harmless(std::string_view name, const Json& value) const;

private:
    Puzzle puzzle_;
    /// Each key with its name in the pack.
    std::vector<std::pair<std::string_view, std::string>> names_;
    std::vector<std::string> ignored_;
};

}  // namespace fewest::formats

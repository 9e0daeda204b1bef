// The keys of a level, under the names that a pack gives them.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "formats/build/board_builder.hpp"
#include "formats/levels/level_fields.hpp"

namespace fewest::formats {

class KeyNames {
public:
    /// `own_names` maps our keys to the pack's. Throws std::invalid_argument for one that is not ours.
    KeyNames(Puzzle puzzle, const std::map<std::string, std::string>& own_names);

    /// Our key for a name in the pack, or nothing.
    [[nodiscard]] std::string_view key_of(std::string_view name) const;
    [[nodiscard]] std::string_view name_of(std::string_view key) const;
    /// The note for a name that is none, if it is near a key that the level lacks, or belongs to the other puzzle.
    [[nodiscard]] std::string doubt(std::string_view name, const LevelFields& level) const;

private:
    struct Entry {
        std::string_view key;
        std::string name;
    };

    Puzzle puzzle_;
    std::vector<Entry> entries_;
};

/// Whether at most two letters must be added, dropped or changed, whatever their case.
bool is_near_miss(std::string_view found, std::string_view wanted);

}  // namespace fewest::formats

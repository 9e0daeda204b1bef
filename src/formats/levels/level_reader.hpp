// Makes a level of the members of a JSON object.
#pragma once

#include <map>
#include <optional>
#include <string_view>

#include <fewest/request.hpp>

#include "formats/data/document.hpp"

namespace fewest::formats {

/// The values of a level and those that it inherits, by the names that the manual gives their keys.
struct Fields : std::map<std::string_view, const Json*> {
    /// Null if the key is missing, or states nothing.
    [[nodiscard]] const Json* operator()(std::string_view key) const {
        const auto entry = find(key);
        return entry == end() || entry->second->is_null() ? nullptr : entry->second;
    }
    [[nodiscard]] std::string name() const;
};

/// Both throw std::invalid_argument or BadValue.
void read_level(const Fields& fields, const taps::ReadOptions& options, taps::Level& level);
void read_level(const Fields& fields, const removals::ReadOptions& options, removals::Level& level);

}  // namespace fewest::formats

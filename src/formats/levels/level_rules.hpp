// What the keys of a level mean. Options by name pass through here too.
#pragma once

#include <fewest/removals_text.hpp>
#include <fewest/taps_text.hpp>

#include "formats/levels/level_fields.hpp"

namespace fewest::formats {

/// Both add the rules among the fields to `options.stated`, and refuse one that contradicts what stands there.
void state_rules(const LevelFields& fields, taps::ReadOptions& options);
void state_rules(const LevelFields& fields, removals::ReadOptions& options);

/// Both make the level of fields that have a grid.
void read_level(const LevelFields& fields, const taps::ReadOptions& options, taps::Level& level);
void read_level(const LevelFields& fields, const removals::ReadOptions& options, removals::Level& level);

}  // namespace fewest::formats

// The commands and their options, as tables.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "settings.hpp"

namespace fewest::cli {

// A set of commands has two bits for each: the lower for taps and the higher for removals.
inline constexpr unsigned in_solve = 0x003;
inline constexpr unsigned in_optima = 0x00C;
inline constexpr unsigned in_check = 0x030;
inline constexpr unsigned in_generate = 0x0C0;
inline constexpr unsigned in_size = 0x100;
inline constexpr unsigned in_export = 0xC00;
inline constexpr unsigned for_taps = 0x555;
inline constexpr unsigned for_removals = 0xAAA;

struct CommandSpec {
    /// One word, or a group and a puzzle.
    const char* name;
    const char* puzzle;
    const char* purpose;
    /// Its bit; 0 for a group.
    unsigned scope;
    Exit (*run)(const Settings&);
    const char* examples;
};

enum class Use : std::uint8_t { optional, required, repeated };

struct OptionSpec {
    /// Without dashes, it is the name of a positional argument.
    const char* name;
    /// The name of its value; null for a flag.
    const char* value;
    const char* meaning;
    /// The commands that have it.
    unsigned scope;
    /// Throws std::invalid_argument.
    void (*store)(Settings& settings, const std::string& text);
    Use use = Use::optional;
};

std::span<const CommandSpec> command_specs();
std::span<const OptionSpec> option_specs();

/// Fills in what the line left out, and refuses options that do not go together. Throws Failure.
void settle(Settings& settings);

}  // namespace fewest::cli

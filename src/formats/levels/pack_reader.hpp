// Finds the levels in JSON, one at a time: a level, an array of them, or an object with one such array.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "formats/json/json_reader.hpp"
#include "formats/levels/key_names.hpp"
#include "formats/levels/level_fields.hpp"

namespace fewest::formats {

/// Whether the next line starts a JSON object, or an array of them. It looks ahead.
bool at_levels(TextInput& input, const CellSplitter& splitter);

class PackReader {
public:
    /// Starts on the next line of the input.
    PackReader(TextInput& input, const KeyNames& names)
        : input_(input), names_(names), scanner_(input), json_(scanner_) {}

    /// The next level, which has a grid and lasts until the next call. Null once the JSON is over and the input is at
    /// the start of a line.
    const LevelFields* next();

private:
    enum class State : std::uint8_t { before_value, in_array, in_pack, after_value };

    const LevelFields* read_object();
    bool opens_pack();
    void finish_pack();
    void read_listed_level();
    void read_member(LevelFields& level, const std::string& name);
    const LevelFields* checked(const LevelFields& level);
    void note_rule_of_pack(std::string_view key, std::int64_t line);
    bool finish_line();

    TextInput& input_;
    const KeyNames& names_;
    Scanner scanner_;
    JsonReader json_;
    State state_ = State::before_value;
    /// An object at the top, which may turn out to be a level or a pack, and an object in an array.
    LevelFields outer_;
    LevelFields listed_;
};

}  // namespace fewest::formats

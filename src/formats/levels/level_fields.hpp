// The members of one JSON object, before their meaning is asked for.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/json/json_value.hpp"

namespace fewest::formats {

struct LevelFields {
    struct Member {
        /// The key as the manual spells it, whatever the pack calls it.
        std::string key;
        JsonValue value;
    };
    struct Stranger {
        std::string key;
        std::int64_t line;
    };

    Position position;
    JsonTape tape;
    std::vector<Member> members;
    /// The first keys that mean nothing here.
    std::vector<Stranger> strangers;

    LevelFields() = default;
    LevelFields(const LevelFields&) = delete;
    LevelFields& operator=(const LevelFields&) = delete;
    ~LevelFields() = default;

    void begin(Position start) {
        position = start;
        tape.clear();
        members.clear();
        strangers.clear();
    }

    [[nodiscard]] std::optional<JsonValue> find(std::string_view key) const {
        for (const Member& member : members) {
            if (member.key == key) return member.value;
        }
        return std::nullopt;
    }

    /// The same, but a null states nothing.
    [[nodiscard]] std::optional<JsonValue> stated(std::string_view key) const {
        const std::optional<JsonValue> value = find(key);
        return value && !value->is(JsonKind::null) ? value : std::nullopt;
    }

    [[nodiscard]] std::string name() const {
        const std::optional<JsonValue> value = stated("name");
        if (!value || value->kind() >= JsonKind::array) return "";
        return value->is(JsonKind::string) ? std::string(value->text()) : value->describe();
    }

    /// Runs `work`, and adds the level's name to what it refuses.
    template <class Work>
    auto naming_errors(const Work& work) const {
        try {
            return blame(position, work);
        } catch (const InputError& error) {
            fail_in_level(error);
        }
    }

private:
    [[noreturn]] void fail_in_level(const InputError& error) const;
};

}  // namespace fewest::formats

// The value of a key, as the type and in the range that its setter asks for. All throw BadValue.
#pragma once

#include <charconv>
#include <cmath>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "keys/table.hpp"

namespace fewest::keys {

struct Value {
    const Json& json;
    const Entry& entry;

    [[noreturn]] void refuse(std::string_view expected) const { formats::refuse(json, entry.key.name, expected); }
    [[nodiscard]] Value part(const Json& item) const { return {item, entry}; }

    [[nodiscard]] bool flag() const {
        if (!json.is_boolean()) refuse("true or false");
        return json.get<bool>();
    }

    template <class Number = std::int64_t>
    [[nodiscard]] Number whole() const {
        return static_cast<Number>(formats::whole_in(json, entry.key.name, entry.least, entry.most));
    }

    [[nodiscard]] double number() const {
        if (!json.is_number() || json.get<double>() < 0) refuse("a number from 0 up, such as 2 or 0.5");
        return json.get<double>();
    }

    [[nodiscard]] const std::string& text() const { return formats::text_in(json, entry.key.name, "a string"); }

    /// The place of the text among the names.
    template <class Enum>
    [[nodiscard]] Enum choice(std::initializer_list<std::string_view> names) const {
        for (const std::string_view& name : names) {
            if (json == name) return static_cast<Enum>(&name - names.begin());
        }
        refuse(fmt::format("one of {}", fmt::join(names, ", ")));
    }

    /// A double holds too few digits for every seed, so a string will do.
    [[nodiscard]] std::uint64_t seed() const {
        const std::string digits = json.is_string()         ? text()
                                   : json.is_number_float() ? std::to_string(whole())
                                                            : json.dump();
        std::uint64_t seed = 0;
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), seed);
        if (error != std::errc{} || end != digits.data() + digits.size()) refuse("a whole number from 0 to 2^64 - 1");
        return seed;
    }

    [[nodiscard]] bool is_pair() const { return json.is_array() && json.size() == 2; }

    [[nodiscard]] Size size() const {
        if (!is_pair()) refuse("rows and columns, such as 5x8");
        return {part(json[0]).whole<int>(), part(json[1]).whole<int>()};
    }

    /// A name may come again with the same value.
    void add_pairs(std::map<std::string, std::string>& pairs) const {
        if (!json.is_object()) refuse(fmt::format("pairs: {}", entry.key.value));
        for (const auto& [name, item] : json.get_ref<const Json::object_t&>()) {
            const std::string& meant = part(item).text();
            if (pairs.try_emplace(name, meant).first->second != meant) part(item).refuse("one value for each name");
        }
    }

    /// Options state their rules first, and a level may only repeat them.
    void require_agreement(bool agrees) const {
        const std::string_view option = entry.key.name == "buttons" ? "pattern" : entry.key.name;
        if (!agrees) refuse(fmt::format("it to agree with --{}; leave that option out", option));
    }

    template <class Rule>
    void state(std::optional<Rule>& slot, Rule rule) const {
        require_agreement(!slot || *slot == rule);
        slot = std::move(rule);
    }
};

}  // namespace fewest::keys

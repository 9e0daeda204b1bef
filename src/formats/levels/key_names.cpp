#include "formats/levels/key_names.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "keys/table.hpp"

namespace fewest::formats {
namespace {

// One letter added, left out or changed, or two neighbours swapped.
bool is_slip(std::string_view found, std::string_view wanted) {
    const auto same = [](unsigned char one, unsigned char other) { return to_upper(one) == to_upper(other); };
    while (!found.empty() && !wanted.empty() && same(found.front(), wanted.front())) {
        found.remove_prefix(1);
        wanted.remove_prefix(1);
    }
    while (!found.empty() && !wanted.empty() && same(found.back(), wanted.back())) {
        found.remove_suffix(1);
        wanted.remove_suffix(1);
    }
    if (found.size() == 2 && wanted.size() == 2) return same(found[0], wanted[1]) && same(found[1], wanted[0]);
    return found.size() <= 1 && wanted.size() <= 1;
}

}  // namespace

KeyNames::KeyNames(Puzzle puzzle, const std::map<std::string, std::string>& own_names, std::vector<std::string> ignored)
    : puzzle_(puzzle), ignored_(std::move(ignored)) {
    std::vector<std::string_view> known;
    for (const keys::Entry& entry : keys::table()) {
        if (entry.key.group <= KeyGroup::rule && entry.key.puzzle.value_or(puzzle) == puzzle)
            known.push_back(entry.key.name);
    }
    // A name that the pack gives to one of our keys comes before our own use of it.
    for (const auto& [key, name] : own_names) {
        const auto found = std::find(known.begin(), known.end(), keys::spelled_as_key(key));
        if (found == known.end()) {
            throw std::invalid_argument(
                fmt::format("found {} in --keys, expected one of {}", quote(key), fmt::join(known, ", ")));
        }
        names_.emplace_back(*found, name);
        known.erase(found);
    }
    for (const std::string_view key : known) names_.emplace_back(key, key);
}

std::string_view KeyNames::key_of(std::string_view name) const {
    if (is_ignored(name)) return {};
    for (const auto& [key, own] : names_) {
        if (is_word(name, own) || (own == "colours" && is_word(name, "colors"))) return key;
    }
    return {};
}

std::string_view KeyNames::name_of(std::string_view key) const {
    const auto found =
        std::find_if(names_.begin(), names_.end(), [key](const auto& pair) { return pair.first == key; });
    return found == names_.end() ? key : found->second;
}

bool KeyNames::is_ignored(std::string_view name) const {
    return std::any_of(ignored_.begin(), ignored_.end(), [name](const std::string& one) { return is_word(name, one); });
}

void KeyNames::require_harmless(std::string_view name, const Json& value) const {
    std::string letters(name);
    std::erase_if(letters, [](char byte) { return byte == '_' || byte == '-' || byte == ' '; });
    const auto refuse_as = [&](std::string_view what, std::string_view advice) {
        throw BadValue(value,
                       fmt::format("found the key {0}, which {1}, expected {2}, or --ignore {3} if it means nothing",
                                   quote(name), what, advice, printable(name)));
    };
    if (is_one_of(letters, "litonly maxtaps"))
        refuse_as("may be a rule that fewest lacks", "only rules that --keys can name");
    for (const keys::Entry& entry : keys::table()) {
        const std::string_view key = entry.key.name;
        // Under --keys, our own name for a key is just another word.
        if (entry.key.group != KeyGroup::rule || (name_of(key) != key && is_word(name, key))) continue;
        const bool is_ours = entry.key.puzzle.value_or(puzzle_) == puzzle_;
        const bool is_near = is_slip(name, key) || (key == "colours" && is_slip(name, "colors"));
        if (is_one_of(letters, entry.other_words) || (is_ours ? is_near : keys::spelled_as_key(name) == key)) {
            is_ours
                ? refuse_as(fmt::format("may be meant as '{}'", key), fmt::format("--keys {}={}", key, printable(name)))
                : refuse_as("is a rule of the other puzzle", "that puzzle's command, --keys with a rule of this one");
        }
    }
}

}  // namespace fewest::formats

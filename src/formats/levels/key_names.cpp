#include "formats/levels/key_names.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <stdexcept>
#include <utility>

#include "formats/text/characters.hpp"

namespace fewest::formats {
namespace {

struct KnownKey {
    std::string_view key;
    /// Both if neither.
    std::optional<Puzzle> only_for = std::nullopt;
};

constexpr std::array<KnownKey, 12> known_keys = {{{"grid"},
                                                  {"name"},
                                                  {"par"},
                                                  {"wrap"},
                                                  {"weights"},
                                                  {"pattern", Puzzle::taps},
                                                  {"goal", Puzzle::taps},
                                                  {"colours", Puzzle::taps},
                                                  {"locked", Puzzle::taps},
                                                  {"buttons", Puzzle::taps},
                                                  {"define", Puzzle::removals},
                                                  {"radius", Puzzle::removals}}};

std::string_view british(std::string_view key) { return key == "colors" ? "colours" : key; }

}  // namespace

KeyNames::KeyNames(Puzzle puzzle, const std::map<std::string, std::string>& own_names) : puzzle_(puzzle) {
    for (const KnownKey& known : known_keys) {
        if (known.only_for.value_or(puzzle) == puzzle) entries_.push_back({known.key, std::string(known.key)});
    }
    for (const auto& own : own_names) {
        const auto entry = std::find_if(entries_.begin(), entries_.end(),
                                        [&own](const Entry& known) { return known.key == british(own.first); });
        if (entry == entries_.end()) {
            std::string keys;
            for (const Entry& known : entries_) keys += (keys.empty() ? "" : ", ") + std::string(known.key);
            throw std::invalid_argument("found " + quote(own.first) + " in --keys, expected one of " + keys);
        }
        entry->name = own.second;
    }
    // A name that the pack gives to one of our keys comes before our own use of it.
    std::stable_partition(entries_.begin(), entries_.end(), [](const Entry& entry) { return entry.key != entry.name; });
}

std::string_view KeyNames::key_of(std::string_view name) const {
    for (const Entry& entry : entries_) {
        if (entry.name == name || (entry.name == entry.key && entry.key == british(name))) return entry.key;
    }
    return {};
}

std::string_view KeyNames::name_of(std::string_view key) const {
    for (const Entry& entry : entries_) {
        if (entry.key == key) return entry.name;
    }
    return key;
}

std::string KeyNames::doubt(std::string_view name, const LevelFields& level) const {
    for (const KnownKey& known : known_keys) {
        if (known.key != british(name) || known.only_for.value_or(puzzle_) == puzzle_) continue;
        return "ignored the key " + quote(name) + ", which is a rule of " +
               (puzzle_ == Puzzle::taps ? "removals" : "taps");
    }
    for (const Entry& entry : entries_) {
        const bool near = is_near_miss(name, entry.name) || (entry.name == "colours" && is_near_miss(name, "colors"));
        if (near && !level.find(entry.key)) {
            return "ignored the key " + quote(name) + ", which is close to " + quote(entry.name);
        }
    }
    return "";
}

// Levenshtein's distance, a row of its table at a time.
bool is_near_miss(std::string_view found, std::string_view wanted) {
    constexpr std::size_t most_edits = 2;
    if (std::max(found.size(), wanted.size()) - std::min(found.size(), wanted.size()) > most_edits) return false;
    std::vector<std::size_t> edits(wanted.size() + 1);
    std::iota(edits.begin(), edits.end(), 0);
    for (const unsigned char letter : found) {
        std::size_t diagonal = edits[0]++;
        for (std::size_t index = 1; index < edits.size(); ++index) {
            const std::size_t changed = diagonal + (to_upper(letter) == to_upper(wanted[index - 1]) ? 0 : 1);
            diagonal = std::exchange(edits[index], std::min({changed, edits[index] + 1, edits[index - 1] + 1}));
        }
    }
    return edits.back() <= most_edits;
}

}  // namespace fewest::formats

// A JSON value with the place in the input of each of its parts.
#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "formats/text/scanner.hpp"

namespace fewest::formats {

using Json = nlohmann::ordered_json;

/// A value that cannot be taken. The document that holds it knows where it stands.
class BadValue : public std::invalid_argument {
public:
    /// `characters` leads from its start to the fault inside a string.
    BadValue(const Json& value, const std::string& message, std::int64_t characters = 0)
        : std::invalid_argument(message), place(&value), offset(characters) {}

    const Json* place;
    std::int64_t offset;
};

std::string describe_value(const Json& value);
[[noreturn]] void refuse(const Json& value, std::string_view key, std::string_view expected);
/// 3.0 is whole. Both throw BadValue.
std::int64_t whole_in(const Json& value, std::string_view key, std::int64_t least, std::int64_t most);
const std::string& text_in(const Json& value, std::string_view key, std::string_view expected);

/// Where an object stands in its input. The offsets count bytes.
struct Extent {
    Position position;
    std::uint64_t start = 0;
    std::uint64_t end = 0;
};

class Document {
public:
    /// Reads one value of JSON, with comments allowed, and nothing after it.
    void read_json(Scanner& scanner, std::uint64_t most_bytes = 1'000'000'000);

    // For a reader of another syntax. An array or object takes what is added until it is closed.
    void clear(std::int64_t first_line);
    void add(Json value, Position position);
    void close() { open_.pop_back(); }
    [[nodiscard]] Json& innermost() { return *open_.back(); }

    [[nodiscard]] const Json& root() const { return root_.front(); }
    [[nodiscard]] const Extent& extent_of(const Json& object);

    /// Runs `work`, and reports what it refuses as bad input: at the value to blame, or else at `fallback`.
    template <class Work>
    auto placing(const Json& fallback, const Work& work) const {
        try {
            return work();
        } catch (const InputError&) {
            throw;
        } catch (const std::invalid_argument& refusal) {
            fail(position_of(refusal, fallback), refusal.what());
        }
    }

private:
    class Events;
    [[nodiscard]] Position position_of(const std::invalid_argument& refusal, const Json& fallback) const;

    /// A list of the one value.
    Json root_ = Json::array();
    std::vector<Json*> open_;
    std::string key_;
    std::int64_t first_line_ = 1;
    /// In the order of the text: the line after the first and the column of each value, and the extent of each object.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> places_;
    std::vector<Extent> extents_;
    std::unordered_map<const Json*, std::size_t> object_numbers_;
};

/// Whether the next line, which has this start, opens an object or an array of them. C's {"X.", ".X"} has no colon.
bool at_json_object(TextInput& input, std::string_view start);

}  // namespace fewest::formats

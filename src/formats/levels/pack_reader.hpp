// Finds the levels in JSON: one, one a line, an array of them, or any nesting of worlds around them.
// Lines and the items of an outermost array stream. An object is read whole, since its rules may follow its levels.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "formats/levels/key_names.hpp"
#include "formats/levels/level_reader.hpp"

namespace fewest::formats {

class PackReader {
public:
    PackReader(TextInput& input, KeyNames names) : input_(input), scanner_(input), names_(std::move(names)) {}

    /// Starts on the next line of the input.
    void open();
    /// Moves to the next level. False once the JSON is over and the input is at the start of a line.
    bool next();
    [[nodiscard]] const Extent& extent() { return document_.extent_of(*found_.front().object); }

    /// Throws InputError for a fault of this level alone, so `next` may follow.
    template <class Options, class Board>
    void read(const Options& options, Level<Board>& level) {
        const Found& found = found_.front();
        try {
            document_.placing(*found.object, [&] {
                if (found.fault) throw BadValue(*found.fault);
                read_level(found.fields, options, level);
            });
        } catch (const InputError& error) {
            const std::string name = found.fields.name();
            fail({error.line(), error.column()}, "{}{}", cause_of(error),
                 name.empty() ? "" : " (in the level " + quote(name) + ')');
        }
        level.line = extent().position.line;
    }

    /// Gives the one note on all the keys that meant nothing.
    void finish_notes();

private:
    struct Found {
        const Json* object = nullptr;
        Fields fields;
        std::optional<BadValue> fault;
    };

    bool read_document();
    [[nodiscard]] bool has_key(const Json& object, std::string_view keys) const;
    [[nodiscard]] bool holds_levels(const Json& value) const;
    void find_levels(const Json& value, Found around);
    void add_member(const std::string& name, const Json& value, Fields& own);
    void note_stranger(const std::string& name);
    [[nodiscard]] BadValue lacks_board(const Json& object) const;

    TextInput& input_;
    Scanner scanner_;
    KeyNames names_;
    Document document_;
    std::deque<Found> found_;
    bool started_ = false;
    bool in_array_ = false;
    std::vector<std::string> strangers_;
    std::int64_t first_stranger_line_ = 0;
};

}  // namespace fewest::formats
